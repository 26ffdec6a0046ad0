"""What each house rule does to the ruleset, once a table sets it to anything but its official value.

A rule's function has the name of its field in `HouseRules`. A rule with no function here is simply copied to
the field of that name in `Ruleset`.
"""

from dataclasses import replace

from bot.engine import prompts
from bot.engine.card_effect import Seats
from bot.engine.cards import Card, Cards, Colour, Face
from bot.engine.jokers.effects.hands import Pass, Swap
from bot.engine.mutable_round import MutableRound
from bot.engine.penalties import PassTotal
from bot.engine.ruleset import Answer, Offer, Ruleset


def _same(offer: Offer) -> bool:
    return offer.card.face is offer.last.face


def upward(offer: Offer) -> bool:
    """Whether the card makes the next player draw at least as many as the last one did."""
    return offer.card.penalty >= offer.last.penalty


def _mixed(offer: Offer) -> bool:
    return upward(offer) or (offer.card.penalty > 0 and offer.card.colour is offer.colour)


def stacking(ruleset: Ruleset, mode: str) -> Ruleset:
    """A player who faces a draw card may answer with another, and pass the total on."""
    return ruleset.answering(Answer({"same": _same, "upward": upward, "mixed": _mixed}[mode]))


def reverse_returns(ruleset: Ruleset, on: bool) -> Ruleset:
    """A Reverse that fits answers a draw card: play turns round, and the total faces whoever is next."""
    returns = Answer(lambda offer: offer.fits and offer.card.face is Face.REVERSE, (PassTotal(flips=True),))
    return ruleset.answering(returns)


def skip_passes(ruleset: Ruleset, on: bool) -> Ruleset:
    """A Skip that fits answers a draw card: the total faces the next player, who is not skipped."""
    passes = Answer(lambda offer: offer.fits and offer.card.face is Face.SKIP, (PassTotal(),))
    return ruleset.answering(passes)


def no_bluff(ruleset: Ruleset, on: bool) -> Ruleset:
    """A wild draw card that would be a bluff cannot be played, so there are no challenges."""
    return replace(ruleset, challenges=False).barring(Ruleset.is_bluff)


def free_draw_four(ruleset: Ruleset, on: bool) -> Ruleset:
    """A wild draw card is never a bluff and cannot be challenged, so `no_bluff` bars nothing."""
    return replace(ruleset, bluffs=False, challenges=False)


def seven_zero(ruleset: Ruleset, on: bool) -> Ruleset:
    """This is both `seven_swaps` and `zero_rotates`."""
    return zero_rotates(seven_swaps(ruleset, on), on)


class SevenSwap(Swap):
    """The Joker's effect, asked with a prompt and a verb of its own."""

    def groups(self, state: MutableRound) -> list[Seats]:
        return [(state.turn,), state.others(state.turn, state.direction)]

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if len(groups[1]) > 1:
            state.ask(prompts.Swap())
        else:
            super().apply(state, *groups)


def seven_swaps(ruleset: Ruleset, on: bool) -> Ruleset:
    """A 7 swaps its player's hand with a player they then choose."""
    return ruleset.with_effects(ruleset.deck.numbered(7), SevenSwap())


class Rotate(Pass):
    """The Joker's effect, except that hands always move in the direction of play."""

    def pass_direction(self, direction_of_play: int) -> int:
        return direction_of_play


def zero_rotates(ruleset: Ruleset, on: bool) -> Ruleset:
    """A 0 passes every hand one seat in the direction of play."""
    return ruleset.with_effects(ruleset.deck.numbered(0), Rotate())


def open_on_number(ruleset: Ruleset, on: bool) -> Ruleset:
    """The first card of a round is a number. Any other goes under the draw pile."""
    return replace(ruleset, opens_on=lambda card: card.face is Face.NUMBER, deals_again=True)


def finish(ruleset: Ruleset, mode: str) -> Ruleset:
    """Nobody may go out on a wild card (`no_wild`), or on anything but a number (`number`)."""

    def bars(ruleset: Ruleset, card: Card, hand: Cards, colour: Colour | None) -> bool:
        unfit = card.colour is None if mode == "no_wild" else card.face is not Face.NUMBER
        return unfit and ruleset.left_after(card, hand) == 0

    return ruleset.barring(bars)


def mercy(ruleset: Ruleset, limit: int) -> Ruleset:
    """A player whose hand reaches the limit is out of the round."""
    return replace(ruleset, hand_limit=limit)


def scoring(ruleset: Ruleset, mode: str) -> Ruleset:
    """Each loser tallies their own cards. Under `knockout`, reaching the target ends their match."""
    return replace(ruleset, losers_tally=True, target_knocks_out=mode == "knockout")
