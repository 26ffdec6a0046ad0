"""How a table is to be played: what a lobby shows for approval, and what a preset holds."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from bot.engine.cards import ALL_JOKER_CARDS
from bot.engine.house_rules import SINGLE_ROUND, HouseRules
from bot.engine.jokers.gallery import BLANK, DEFAULT_JOKERS, is_ready_made
from bot.engine.jokers.joker import Joker

MOST_JOKERS = len(ALL_JOKER_CARDS)
SLOW_TURN_SECONDS = 60 * 60


class Origin(BaseModel):
    """Which Joker a card in the deck is. Two cards that read the same may be different Jokers."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    joker_id: int | None = None
    """The saved Joker. `None` for a ready-made card, or one that an imported preset brought along."""
    revision: int = 0
    """That Joker's revision when this copy was taken."""
    withheld: Joker | None = None
    """The card that a blank stands in for while dares are off."""


NO_ORIGIN = Origin()


class Place(NamedTuple):
    """One of the deck's places for a Joker."""

    joker: Joker
    origin: Origin = NO_ORIGIN

    @property
    def ready_made(self) -> bool:
        return self.origin.joker_id is None and is_ready_made(self.joker)

    @property
    def unlinked(self) -> bool:
        """Whether it is neither a saved Joker nor a ready-made one."""
        return self.origin.joker_id is None and not self.ready_made


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    rules: HouseRules = HouseRules()
    jokers: tuple[Joker, ...] = Field(DEFAULT_JOKERS, max_length=MOST_JOKERS)
    turn_seconds: int | None = Field(90, ge=15, le=86_400)
    """`None` turns the timer off."""
    origins: tuple[Origin, ...] = ()
    """Each Joker's origin, without the empty ones at the end. Edit both lists through `with_places`."""
    bring_one: bool = False
    """Whether each player may add a Joker of their own. Those are the players', and no setup holds them."""
    match_minutes: int | None = Field(None, ge=5, le=1440)
    """The round in play when these are up is the last, unless the target has ended the match before."""
    round_minutes: int | None = Field(None, ge=1, le=1440)
    """A round that lasts this long is stopped and scored as it stands."""

    @property
    def slow(self) -> bool:
        """Whether a turn lasts an hour or more. No clock runs then: it could end before anyone had looked."""
        return (self.turn_seconds or 0) >= SLOW_TURN_SECONDS

    @property
    def match_seconds(self) -> int | None:
        """The match's clock as played. A single round is the last anyway, so it has none."""
        if self.slow or self.rules.target == SINGLE_ROUND:
            return None
        return self.match_minutes and self.match_minutes * 60

    @property
    def round_seconds(self) -> int | None:
        return None if self.slow else self.round_minutes and self.round_minutes * 60

    def with_rules(self, **changes: object) -> "Setup":
        return self.model_copy(update={"rules": HouseRules.model_validate(self.rules.model_dump() | changes)})

    @property
    def places(self) -> list[Place]:
        return [Place(joker, *self.origins[index : index + 1]) for index, joker in enumerate(self.jokers)]

    def with_places(self, places: Iterable[Place]) -> "Setup":
        deck = list(places)
        origins = [place.origin for place in deck]
        while origins and origins[-1] == NO_ORIGIN:
            origins.pop()
        return self.model_copy(update={"jokers": tuple(p.joker for p in deck), "origins": tuple(origins)})

    def without_origins(self) -> "Setup":
        """The cards alone, for a file: ids mean nothing on another server."""
        return self.with_places(Place(joker) for joker in self.with_dares().jokers)

    def replacing(self, old: Joker, new: Joker | None) -> "Setup":
        """Replace the unlinked copies of a card. `None` takes them out of the deck."""
        places = ((Place(new) if new else None) if p.unlinked and p.joker == old else p for p in self.places)
        return self.with_places(filter(None, places))

    @property
    def has_dare(self) -> bool:
        return any(joker.has_dare for joker in self.jokers)

    def without_dares(self) -> "Setup":
        """The setup with each Joker that has a dare left blank, for a server that has turned dares off."""
        return self.with_places(
            Place(BLANK, origin.model_copy(update={"withheld": joker}))
            if joker.has_dare
            else Place(joker, origin)
            for joker, origin in self.places
        )

    def with_dares(self) -> "Setup":
        """Undo `without_dares`."""
        return self.with_places(
            Place(origin.withheld or joker, origin.model_copy(update={"withheld": None}))
            for joker, origin in self.places
        )
