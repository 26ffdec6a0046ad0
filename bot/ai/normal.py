"""The `normal` level keeps its wilds, stays in its longest colour, and attacks whoever is about to win."""

from collections import Counter
from functools import cached_property
from random import Random

from bot.ai import easy
from bot.ai.card_kinds import attackers, bouncers, cards_dealt_out, followers_for, never_last, risky
from bot.ai.lookahead import Lookahead
from bot.ai.rivals import beside, leader, own_seat, trade_gain
from bot.engine import prompts
from bot.engine.actions import ACCEPT, DRAW, PASS, Action, Verb
from bot.engine.cards import Card, Face, most_held, without
from bot.engine.jokers.effects.hands import Swap
from bot.engine.jokers.who import Who
from bot.engine.prompts import Choose, NameColour, Penalty, Pick, Picks, Pointing, Run
from bot.engine.resolution import effects_of
from bot.engine.view import View

_GOOD_TRADE = 0.5
_BACKFIRES = -0.15
"""A card that lowers its player's standing by more than this is kept, like a bad trade."""
_NEARLY_OUT = 2
_NEAR_THE_LIMIT = 5
_SHORT_HAND = 3
_ORDINARY = 0, False
"""The verdict on a card that is played neither first nor last."""


def answer(view: View, rng: Random) -> Action:
    match view.prompt:
        case NameColour():
            return _name_colour(view)
        case prompts.Swap():
            return Action(Verb.SWAP, seat=leader(view))
        case Choose() | Pointing():
            return _choose(view)
        case Picks() as picks if pick := picks.of(view.seat):
            return pick_card(view, pick)
    plays = easy.honest_plays(view)
    return _Turn(view).play(plays) if plays else easy.answer(view, rng)


def jump_in(view: View) -> Action | None:
    """Play out of turn if possible, unless that would trade the hand for a worse one."""
    plays = easy.honest_plays(view)
    return next((play for play in plays if play.card and (trade_gain(view, play.card) or 0) >= 0), None)


def holding_back(view: View) -> Action | None:
    """The draw or pass that avoids playing, where that costs one card at most."""
    if PASS in view.actions:
        return None if isinstance(view.prompt, Run) else PASS
    ruleset = view.ruleset
    costly = (
        ruleset.draw_until_playable
        or 0 < ruleset.hand_limit <= len(view.hand) + _NEAR_THE_LIMIT
        or any(rule.behaviour.after_draw for rule in view.lasting)
    )
    # With the draw pile empty, two seats that both held back would never finish.
    return DRAW if DRAW in view.actions and view.draw_count and not costly else None


def may_backfire(view: View, card: Card) -> bool:
    """Whether only looking ahead can tell if the card helps its player."""
    if card.face is Face.JOKER:
        return bool(view.effects_of(card)) or isinstance(view.prompt, Penalty)
    return card in bouncers(view.ruleset)


class _Turn:
    """The choice of a card to play."""

    def __init__(self, view: View) -> None:
        self._view = view

    @cached_property
    def _lookahead(self) -> Lookahead:
        return Lookahead(self._view)

    def play(self, honest: list[Action]) -> Action:
        view = self._view
        plays = {play.card: play for play in honest if play.card}
        if len(plays) < len(honest):  # a wild is listed with each colour
            colour = most_held(view.hand, view.palette)
            plays = {play.card: play for play in honest if play.card and play.colour in (None, colour)}
        cards = sorted(plays, key=self._merit, reverse=True) if len(plays) > 1 else list(plays)
        card, refrain = self._best(cards)
        instead = refrain and (ACCEPT if ACCEPT in view.actions else holding_back(view))
        return instead or plays[card]

    def _best(self, cards: list[Card]) -> tuple[Card, bool]:
        """The first of the cards with the best verdict, and whether not to play at all is better.

        Looking ahead is slow and can only count against a card, so it is left until the card would be chosen.
        """
        if risky(self._view.ruleset).isdisjoint(cards):
            return cards[0], False
        doubtful = {card for card in cards if self._is_doubtful(card)}
        verdicts = {card: _ORDINARY if card in doubtful else self._verdict(card) for card in cards}
        while (best := max(cards, key=lambda card: verdicts[card][0])) in doubtful:
            doubtful.remove(best)
            if self._backfires(best):
                verdicts[best] = -1, True
        return best, verdicts[best][1]

    def _is_doubtful(self, card: Card) -> bool:
        view = self._view
        if not may_backfire(view, card):
            return False
        if isinstance(view.prompt, Penalty):
            return True
        only_trades = trade_gain(view, card) is not None and len(view.effects_of(card)) == 1
        return len(view.hand) > 1 and not only_trades

    def _backfires(self, card: Card) -> bool:
        if isinstance(self._view.prompt, Penalty):
            return self._lookahead.worse_than_paying(card)
        return self._lookahead.gain(card) < _BACKFIRES

    def _verdict(self, card: Card) -> tuple[int, bool]:
        """Whether to play the card first (1) or last (-1), and whether not to play at all is better."""
        gain = None if isinstance(self._view.prompt, Penalty) else trade_gain(self._view, card)
        return _ORDINARY if gain is None else (1 if gain > _GOOD_TRADE else -1, gain < 0)

    def _merit(self, card: Card) -> tuple[int, ...]:
        """A key to sort plays by, the best highest."""
        view, ruleset, following = self._view, self._view.ruleset, beside(self._view, 1)
        size = view.counts[following]
        near_the_limit = 0 < ruleset.hand_limit <= size + _NEAR_THE_LIMIT
        pressing = len(view.order) == 2 or size <= _NEARLY_OUT or near_the_limit
        attacks = card in attackers(ruleset)
        in_the_way = len(view.hand) <= _SHORT_HAND and card in never_last(ruleset)
        leaves_stuck = False
        if view.open_hands and (face_up := dict(view.open_hands).get(following)):
            colour = card.colour or most_held(view.hand, view.palette)
            leaves_stuck = followers_for(view, following, card, colour).isdisjoint(face_up)
        sheds = len(view.hand) - ruleset.left_after(card, view.hand)
        if ruleset.runs and card.face is Face.NUMBER and not view.effects_of(card):
            sheds = sum(other.symbol == card.symbol for other in view.hand)
        length = [held.colour for held in view.hand].count(card.colour)
        return (
            in_the_way,
            card.colour is not None,
            near_the_limit and cards_dealt_out(card),
            pressing and attacks,
            sheds,
            leaves_stuck,
            -length if isinstance(view.prompt, Run) else length,  # a run ends on the longest colour
            attacks,
            card.points,
        )


def _name_colour(view: View) -> Action:
    if not colour_matters(view):
        return Action(Verb.COLOUR, colour=most_held(view.hand, view.palette))
    held = [card.colour for card in view.hand]
    best = Lookahead(view).best_answers()
    return max(best, key=lambda action: held.count(action.colour))


def _choose(view: View) -> Action:
    """A hand is swapped for the smallest rival's. Any other choice is tried out."""
    side = view.rules.side(own_seat(view))
    choices = [action for action in view.actions if action.verb is Verb.CHOOSE]
    if not (isinstance(view.effect, Swap) and Who.ME in view.effect.whos):
        choices = Lookahead(view).best(choices)
    return min(choices, key=lambda action: (action.seat in side, view.counts[action.seat or 0]))


def colour_matters(view: View) -> bool:
    """Whether a colour is being named for effects that depend on it."""
    if not (isinstance(view.prompt, NameColour) and view.casting and view.casting.done == 0):
        return False
    effects = effects_of(view.ruleset, view.jokers, view.top, answering=bool(view.casting.total))
    return any(effect.needs_colour for effect in effects)


def wants_the_best(view: View, pick: Pick) -> bool:
    """Whether the card picked stays with this seat's side, comes to it, or is taken from a rival."""
    side = view.rules.side(own_seat(view))
    from_elsewhere = pick.from_discards or (pick.owner is not None and pick.owner not in side)
    return from_elsewhere != pick.keeps


def pick_card(view: View, pick: Pick) -> Action:
    """The best card is a wild, and the worst is the dearest of the shortest colour."""
    hand = view.hand if pick.owner is not None or pick.from_discards else without(view.hand, pick.cards)
    lengths = Counter(card.colour for card in hand)

    def worth(card: Card) -> tuple[int, ...]:
        return not card.colour, lengths[card.colour], -card.points

    prefers = max if wants_the_best(view, pick) else min
    return Action(Verb.PICK, prefers(pick.choices(view.hand), key=worth))
