"""The house rules that a table has chosen, as one frozen value. The defaults are the official rules.

`bot/engine/rules.py` says what each rule with a `Group` does.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

FEWEST_PLAYERS = 2
MOST_PLAYERS = 25
SEATS_A_BOX = 10
"""One box of cards is for this many players, and a table with more is a big one."""
MOST_COMPUTERS = 9
PARTNERS_PLAYERS = 4
SINGLE_ROUND = 0
LOWEST_TARGET = 50
HIGHEST_TARGET = 1000
HAND_SIZES = range(3, 11)
CATCH_DRAWS = range(1, 7)
MERCY_LIMITS = range(15, 41)


def check_target(target: int) -> int:
    if target != SINGLE_ROUND and not LOWEST_TARGET <= target <= HIGHEST_TARGET:
        raise ValueError(f"must be {LOWEST_TARGET} to {HIGHEST_TARGET}, or 0 for a single round")
    return target


def _check_mercy(limit: int) -> int:
    if limit and limit not in MERCY_LIMITS:
        raise ValueError(f"must be {MERCY_LIMITS[0]} to {MERCY_LIMITS[-1]}, or 0 for no limit")
    return limit


class Group(StrEnum):
    """Where the editor shows a rule."""

    ANSWERING = auto()
    PLAYING = auto()
    DRAWING = auto()
    ENDING = auto()


class HouseRules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    __slots__ = ("_ruleset",)  # `ruleset_of` keeps its answer here. A slot is not copied, compared or stored.

    stacking: Annotated[Literal["off", "same", "upward", "mixed"], Group.ANSWERING] = "off"
    reverse_returns: Annotated[bool, Group.ANSWERING] = False
    skip_passes: Annotated[bool, Group.ANSWERING] = False
    penalty_keeps_turn: Annotated[bool, Group.ANSWERING] = False
    seven_zero: Annotated[bool, Group.PLAYING] = False
    seven_swaps: Annotated[bool, Group.PLAYING] = False
    zero_rotates: Annotated[bool, Group.PLAYING] = False
    jump_in: Annotated[bool, Group.PLAYING] = False
    runs: Annotated[bool, Group.PLAYING] = False
    open_on_number: Annotated[bool, Group.PLAYING] = False
    draw_until_playable: Annotated[bool, Group.DRAWING] = False
    draw_ends_turn: Annotated[bool, Group.DRAWING] = False
    forced_play: Annotated[bool, Group.DRAWING] = False
    no_bluff: Annotated[bool, Group.ANSWERING] = False
    free_draw_four: Annotated[bool, Group.ANSWERING] = False
    uno_call: Annotated[bool, Group.ENDING] = True
    catch_draws: Annotated[int, Field(ge=CATCH_DRAWS[0], le=CATCH_DRAWS[-1]), Group.DRAWING] = 2
    finish: Annotated[Literal["any", "no_wild", "number"], Group.ENDING] = "any"
    play_on: Annotated[bool, Group.ENDING] = False
    mercy: Annotated[int, AfterValidator(_check_mercy), Group.ENDING] = 0
    target: Annotated[int, AfterValidator(check_target)] = 500
    hand_size: Annotated[int, Field(ge=HAND_SIZES[0], le=HAND_SIZES[-1]), Group.DRAWING] = 7
    scoring: Annotated[Literal["winner", "lowest", "knockout"], Group.ENDING] = "winner"
    partners: Annotated[bool, Group.ENDING] = False
    deck: Literal["classic", "no_mercy", "flip"] = "classic"

    @model_validator(mode="after")
    def _compatible(self) -> Self:
        for one, other in clashes(dict(self)):
            raise PydanticCustomError(
                "clash",
                "{one} and {other} exclude each other",
                {"keys": (one, other), "one": _named(one), "other": _named(other)},
            )
        return self

    def seats(self, players: int) -> bool:
        """Whether that many can play under these rules."""
        return players == PARTNERS_PLAYERS if self.partners else FEWEST_PLAYERS <= players <= MOST_PLAYERS

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat, then its partner if it has one."""
        return (seat, (seat + 2) % PARTNERS_PLAYERS) if self.partners else (seat,)


_EXCLUSIONS = {
    "partners": ("play_on", "mercy", "scoring", "deck"),
    "play_on": ("mercy", "deck"),
}
_EXCLUDED_VALUE = {"scoring": "knockout", "deck": "no_mercy"}
"""These rules clash only when they have this value."""


def clashes(values: Mapping[str, object]) -> list[tuple[str, str]]:
    """The pairs of keys that cannot be played together, given every key's value."""

    def on(key: str) -> bool:
        return values[key] == _EXCLUDED_VALUE[key] if key in _EXCLUDED_VALUE else bool(values[key])

    return [(one, other) for one, others in _EXCLUSIONS.items() if on(one) for other in others if on(other)]


def _named(key: str) -> str:
    return f"{key} {_EXCLUDED_VALUE[key]}" if key in _EXCLUDED_VALUE else key


def group_of(key: str) -> Group | None:
    """The rule's group, or `None` for the deck and the target, which the lobby itself offers."""
    return next((note for note in HouseRules.model_fields[key].metadata if isinstance(note, Group)), None)
