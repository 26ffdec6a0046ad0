"""The `hard` level counts the cards, weighs every move by its merits, bluffs and challenges."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from bot.ai import easy, merits, normal
from bot.ai.card_kinds import DRAWN_TO_A_COLOUR, SUITS, cards_dealt_out, never_last
from bot.ai.counting import CardCount
from bot.ai.lookahead import WON, Lookahead
from bot.ai.rivals import beside
from bot.ai.weights import Merit, Weights, weights_for
from bot.engine.actions import ACCEPT, CHALLENGE, Action, Verb
from bot.engine.cards import Card, Face
from bot.engine.decks.no_mercy import DrawFaceUp
from bot.engine.events import Event, EventKind
from bot.engine.penalties import LOST_CHALLENGE
from bot.engine.prompts import Choose, NameColour, NameNumber, Penalty, Ways
from bot.engine.view import View

_BELIEVABLE_HAND = 5
"""A larger hand so seldom lacks a colour that a bluff from it invites a challenge."""

_BLUFFS_UNTRIED = 0.07
_BLUFFS_AFTER = {EventKind.BLUFF_FOUND: 0.5, EventKind.NO_BLUFF: 0.02}
"""How often a player who could bluff is taken to do so, by the last verdict on them."""


class Option(NamedTuple):
    action: Action
    merits: dict[Merit, float]

    def worth(self, weights: Weights) -> float:
        return sum([amount * weights[merit] for merit, amount in self.merits.items()])


def answer(view: View, history: Sequence[Event], rng: Random) -> Action:
    def best(options: list[Option]) -> Action:
        rng.shuffle(options)  # so that a tie gives nothing away
        return ranked(view, options)[0].action

    return answer_by(best, view, history, rng)


def ranked(view: View, options: list[Option]) -> list[Option]:
    """The options, best first."""
    weights = weights_for(view)
    return sorted(options, key=lambda option: (not clears_the_finish(view, option), -option.worth(weights)))


def clears_the_finish(view: View, option: Option) -> bool:
    """Whether, of two last cards, it plays the one that may not be last. This is too rare to be fitted."""
    if len(view.hand) != 2 or Merit.CLEARS_THE_FINISH not in option.merits:
        return False
    return not never_last(view.ruleset).issuperset(view.hand)


def answer_by(
    choose: Callable[[list[Option]], Action], view: View, history: Sequence[Event], rng: Random
) -> Action:
    """Answer the prompt, letting `choose` decide where several moves are left. One may be listed twice."""
    prompt, actions = view.prompt, _worth_a_look(view, history)
    if len(actions) == 1 and not isinstance(prompt, Penalty):
        return actions[0]
    if not (actions or isinstance(prompt, Penalty | Choose | Ways | NameNumber)):
        return normal.answer(view, rng)
    lookahead = Lookahead(view, history)
    if isinstance(prompt, Choose | Ways | NameNumber):
        return lookahead.best_answers()[0]
    if normal.colour_matters(view):
        actions = lookahead.best(actions)
    if isinstance(prompt, Penalty):
        actions = [play for play in actions if not _worse_than_paying(view, lookahead, play)]
        if not actions:
            return CHALLENGE if _suspects(prompt, lookahead.count, history) else ACCEPT
    actions = _without_blunders(view, lookahead, actions)
    if len(actions) == 1:
        return actions[0]
    return choose([option for action in actions for option in _options(view, lookahead, action)])


def wins_at_once(view: View, history: Sequence[Event], play: Action) -> bool:
    """Whether the play goes out or knocks out the last rival, unless it is answered."""
    assert play.card
    if not view.ruleset.left_after(play.card, view.hand):
        return True
    lookahead = Lookahead(view, history)
    return (
        _may_end_the_round(view, play.card)
        and lookahead.outcome(lookahead.play_of(play.card)).standing == WON
    )


def _worth_a_look(view: View, history: Sequence[Event]) -> list[Action]:
    """The plays or colours to weigh, and the way to hold back. Empty if there is no play and no colour."""
    if isinstance(view.prompt, NameColour):
        return [action for action in view.actions if action.verb is Verb.COLOUR]
    plays = [action for action in view.actions if action.verb is Verb.PLAY]
    honest = easy.honest_plays(view)
    if len(plays) != len(honest) and not _dares_bluff(view, history):
        plays = honest
    if winning := [play for play in plays if play.card and not view.ruleset.left_after(play.card, view.hand)]:
        return winning[:1]
    holding_back = plays and normal.holding_back(view)
    return [*plays, holding_back] if holding_back else plays


def _worse_than_paying(view: View, lookahead: Lookahead, play: Action) -> bool:
    assert play.card
    return normal.may_backfire(view, play.card) and lookahead.worse_than_paying(play.card)


def _without_blunders(view: View, lookahead: Lookahead, actions: list[Action]) -> list[Action]:
    """A play that ends the round is not weighed: it is made if it wins, and avoided if it loses."""
    ends = {
        action: lookahead.outcome(lookahead.play_of(action.card)).standing
        for action in actions
        if action.card and _may_end_the_round(view, action.card)
    }
    wins = [action for action, standing in ends.items() if standing == WON]
    return wins[:1] or [action for action in actions if ends.get(action) != -WON] or actions[:1]


def _may_end_the_round(view: View, card: Card) -> bool:
    if card.face is Face.NUMBER:
        return view.ruleset.runs and all(other.symbol == card.symbol for other in view.hand)
    return bool(view.ruleset.hand_limit and (cards_dealt_out(card) or isinstance(view.prompt, Penalty)))


def _options(view: View, lookahead: Lookahead, action: Action) -> list[Option]:
    card, colour, count = action.card, action.colour, lookahead.count
    if card:
        # A card whose colour is named afterwards is weighed with each.
        colours = [named] if (named := card.colour or colour) else view.palette
        return [_option(action, merits.of_playing(view, lookahead, card, each)) for each in colours]
    if colour:
        follower = beside(view, 0 if view.prompt == NameColour(then_plays=True) else 1)
        option = _option(action, merits.of_leaving(view, count, view.hand, view.top, colour, follower))
        if any(isinstance(effect, DrawFaceUp) for effect in view.effects_of(view.top)) and view.casting:
            option.merits[Merit.COLOUR_COMES_SOON] = count.plenty(colour)
        return [option]
    assert view.colour
    return [_option(action, merits.of_holding_back(view, count, view.colour))]


def _option(action: Action, found: merits.Merits) -> Option:
    amounts: dict[Merit, float] = {}
    for merit, amount in found:
        if amount:
            amounts[merit] = amounts.get(merit, 0) + amount
    return Option(action, amounts)


def _dares_bluff(view: View, history: Sequence[Event]) -> bool:
    """Whether to risk a wild draw card that would lose a challenge."""
    victim = beside(view, 1)
    challenges = any(event.did in _BLUFFS_AFTER and event.seat == victim for event in history)
    return len(view.hand) <= _BELIEVABLE_HAND and not challenges and view.seat not in dict(view.open_hands)


def _suspects(penalty: Penalty, count: CardCount, history: Sequence[Event]) -> bool:
    """Whether a challenge is likely to save more cards than it costs."""
    if penalty.at_issue is None:
        return False
    verdicts = [
        event.did for event in history if event.did in _BLUFFS_AFTER and event.target == penalty.source
    ]
    honest = count.lacks(penalty.source, SUITS[penalty.at_issue])
    bluffing = (1 - honest) * (_BLUFFS_AFTER[verdicts[-1]] if verdicts else _BLUFFS_UNTRIED)
    # A challenge won moves the cards from this hand to theirs, so they count twice.
    return bluffing * 2 * (DRAWN_TO_A_COLOUR if penalty.until else penalty.amount) > honest * LOST_CHALLENGE
