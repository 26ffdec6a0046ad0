"""What the effects that leave a lasting rule have in common: whom it holds for, and how long."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.engine.card_effect import Seats
from bot.engine.cards import Colour, Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import OnPlayers
from bot.engine.jokers.who import Who
from bot.engine.lasting import Lasting, Until
from bot.engine.mutable_round import MutableRound

MOST_LASTING = 30
"""In force at once. Past this, `add` does nothing. Shields and usual bans cannot pile up, and go on."""

Turns = Annotated[int, Field(ge=1, le=5, strict=True)]
Briefly = Turns | Literal["lap", "my_turn"]
"""So many of the holder's own turns; a turn for everyone; or until the Joker's player is next up."""
Lasts = Briefly | Literal["wild", "colour", "round"]
LastsOrOnce = Lasts | Literal["use"]
OneColour = Literal["named_colour", "red", "yellow", "green", "blue"]


class LastingEffect(OnPlayers):
    """Its subclasses have the fields `who` and `lasts`, each with the values that suit it."""

    @property
    def needs_colour(self) -> bool:
        return super().needs_colour or self.choices.get("lasts") == "colour"

    def impose(self, state: MutableRound, kind: str, seats: Seats, **details: Any) -> None:
        """Put a rule on each seat, or one on the table if it is for everyone and ends for all at once."""
        lasts = self.choices["lasts"]
        on_table = self.whos[0] is Who.EVERYONE and not isinstance(lasts, int)
        holders: tuple[Seat | None, ...] = (None,) if on_table else seats
        for holder in holders:
            add(state, Lasting(kind, holder, **_end(state, lasts), **details))


def add(state: MutableRound, rule: Lasting) -> None:
    """A rule that is in force already only has its time again, unless it counts cards or points."""
    adds_up = rule.amount and not rule.text
    kept = tuple(
        old for old in state.lasting if adds_up or _timeless(old) != _timeless(rule) or old.turns > rule.turns
    )
    if len(kept) < MOST_LASTING:
        state.lasting = (*kept, rule)
        state.tell(Event(EventKind.IMPOSED, rule.holder, lasting=rule))


def _timeless(rule: Lasting) -> Lasting:
    return replace(rule, turns=0, number=0)


def _end(state: MutableRound, lasts: object) -> dict[str, Any]:
    match lasts:
        case int():
            return {"until": Until.TURNS, "turns": lasts}
        case "lap":
            return {"until": Until.LAP, "turns": len(state.order)}
        case "my_turn":
            return {"until": Until.OWNERS_TURN, "owner": state.turn}
        case "colour":
            return {"until": Until.COLOUR, "since": state.colour}
    return {"until": Until(str(lasts))}


def colour_meant(state: MutableRound, colour: OneColour) -> Colour | None:
    return state.colour if colour == "named_colour" else Colour[colour.upper()]
