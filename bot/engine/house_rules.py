"""House rules are one frozen value, so that any of them combine. The defaults are the official rules."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10
PARTNERS_PLAYERS = 4
SINGLE_ROUND = 0
LOWEST_TARGET = 50
HIGHEST_TARGET = 1000
HAND_SIZES = range(3, 11)


def check_target(target: int) -> int:
    if target != SINGLE_ROUND and not LOWEST_TARGET <= target <= HIGHEST_TARGET:
        raise ValueError(f"must be {LOWEST_TARGET} to {HIGHEST_TARGET}, or 0 for a single round")
    return target


class HouseRules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    stacking: Literal["off", "same", "mixed"] = "off"
    seven_zero: bool = False
    jump_in: bool = False
    draw_until_playable: bool = False
    forced_play: bool = False
    no_bluff: bool = False
    uno_call: bool = True
    target: Annotated[int, AfterValidator(check_target)] = 500
    hand_size: int = Field(7, ge=HAND_SIZES[0], le=HAND_SIZES[-1])
    scoring: Literal["winner", "lowest"] = "winner"
    partners: bool = False

    def seats(self, players: int) -> bool:
        """Whether that many can play under these rules."""
        return players == PARTNERS_PLAYERS if self.partners else FEWEST_PLAYERS <= players <= MOST_PLAYERS

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat, then its partner if it has one."""
        return (seat, (seat + 2) % PARTNERS_PLAYERS) if self.partners else (seat,)
