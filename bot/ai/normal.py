"""Rules of thumb: keep the wilds, stay in the longest colour, and go after whoever is nearest to winning."""

from collections import Counter
from random import Random

from bot.ai import easy
from bot.ai.rivals import beside, leader, own_seat, trade_gain
from bot.engine.actions import DRAW, PASS, Action, Verb
from bot.engine.cards import Card, Cards, Colour, Face, most_held, without
from bot.engine.jokers import effects
from bot.engine.prompts import Choose, NameColour, Picks, Swap
from bot.engine.view import View

_GOOD_TRADE = 0.5
_NEARLY_OUT = 2


def answer(view: View, rng: Random) -> Action:
    match view.prompt:
        case NameColour():
            return Action(Verb.COLOUR, colour=most_held(view.hand))
        case Swap():
            return Action(Verb.SWAP, seat=leader(view))
        case Choose():
            return _choose(view)
        case Picks() as picks if pick := picks.of(view.seat):
            return _part_with(without(view.hand, pick.cards))
    return _play(view) or easy.answer(view, rng)


def jump_in(view: View) -> Action | None:
    """A free card off the hand, unless it would trade the hand for a worse one."""
    return next((play for play in easy.honest_plays(view) if not _bad_trade(view, play.card)), None)


def holding_back(view: View) -> Action | None:
    """The way not to play, where that costs a card at most."""
    if PASS in view.actions:
        return PASS
    # With the draw pile empty, two seats that both held back would never finish.
    return DRAW if DRAW in view.actions and view.draw_count and not view.rules.draw_until_playable else None


def _play(view: View) -> Action | None:
    colour, lengths = most_held(view.hand), Counter(card.colour for card in view.hand)
    plays = {
        play.card: play for play in easy.honest_plays(view) if play.card and play.colour in (None, colour)
    }
    if not plays:
        return None
    card = max(plays, key=lambda card: _merit(view, card, lengths))
    return (holding_back(view) if _bad_trade(view, card) else None) or plays[card]


def _merit(view: View, card: Card, lengths: Counter[Colour | None]) -> tuple[int, ...]:
    """Earlier places outrank later ones."""
    gain = trade_gain(view, card)
    trade = 0 if gain is None else 1 if gain > _GOOD_TRADE else -1
    pressing = len(view.order) == 2 or view.counts[beside(view, 1)] <= _NEARLY_OUT
    attacks = card.penalty > 0 or card.face in (Face.SKIP, Face.REVERSE)
    return trade, card.colour is not None, pressing and attacks, lengths[card.colour], attacks, card.points


def _bad_trade(view: View, card: Card | None) -> bool:
    return card is not None and (trade_gain(view, card) or 0) < 0


def _choose(view: View) -> Action:
    """Harm goes to the rival with the fewest cards; help to a partner, or else to the one with most."""
    side = view.rules.side(own_seat(view))
    seats = [action.seat for action in view.actions if action.seat is not None]
    pick = max if isinstance(view.effect, effects.Discard | effects.Take) else min
    return Action(Verb.CHOOSE, seat=pick(seats, key=lambda seat: (seat in side, view.counts[seat])))


def _part_with(hand: Cards) -> Action:
    """The dearest card of the shortest colour. Wilds go last."""
    lengths = Counter(card.colour for card in hand)
    return Action(
        Verb.PICK, min(hand, key=lambda card: (not card.colour, lengths[card.colour], -card.points))
    )
