"""Released names that the bot itself no longer uses. A row of `RENAMED` leads here from each old place."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.ai.merit import Merit
from bot.ai.weights import weights_for
from bot.engine import card_effect
from bot.engine.bans import Banned
from bot.engine.card_effect import Effects
from bot.engine.cards import WILD, WILD_DRAW_FOUR, Card, Seat
from bot.engine.jokers.joker import Joker
from bot.engine.mutable_round import MutableRound
from bot.engine.round import Casting
from bot.engine.ruleset import Ruleset
from bot.engine.view import View
from bot.ui.editors.rules_draft import SWITCHES, RulesDraft

NAMES_COLOUR = (WILD, WILD_DRAW_FOUR)
"""The Classic cards whose colour is named as part of the play. `Card.names_colour` answers for any deck."""
CAUGHT_DRAWS = Ruleset.catch_draws
"""Under the official rules. A table's own number is in its ruleset."""


@dataclass(frozen=True, slots=True)
class Ban:
    """A round now keeps a ban as a `Lasting`."""

    what: Banned
    seat: Seat | None
    turns: int = 1

    def forbids(self, seat: Seat, card: Card) -> bool:
        return self.seat in (None, seat) and self.what.covers(card)


def cast(mat: MutableRound, joker: Joker) -> None:
    """Begin the Joker just played."""
    card_effect.begin(mat, joker.effects, Casting())


def resume(mat: MutableRound, joker: Joker) -> None:
    """Go on until a prompt is asked or the Joker is spent."""
    card_effect.carry_on(mat, joker.effects)


def effects_of(view: View, card: Card) -> Effects:
    return view.effects_of(card)


def worth(view: View, merits: Iterable[tuple[Merit, float]]) -> float:
    weights = weights_for(view)
    return float(sum(amount * weights[merit] for merit, amount in merits))


def with_switches(self: RulesDraft, on: Collection[str]) -> RulesDraft:
    return self.with_rules(self.switched(on, SWITCHES))
