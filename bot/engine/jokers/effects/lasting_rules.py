"""Effects that leave a rule in force for a while."""

from dataclasses import replace
from itertools import product
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError

from bot.engine.card_effect import Seats
from bot.engine.cards import Card, Colour, Seat
from bot.engine.colours import Side
from bot.engine.events import Event, EventKind
from bot.engine.jokers.amounts import Count, Turns
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, BaseEffect, Everyday, OnPlayers
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, Lasting, Until, define, multiplier
from bot.engine.mutable_round import MutableRound
from bot.engine.which import Banned

MOST_LASTING = 30
"""The most rules in force at once. Shields and usual bans cannot pile up, so they are exempt."""

Briefly = Turns | Literal["lap", "my_turn"]
"""A rule lasts for some of its holder's turns, for one lap, or until the Joker's player is next up."""
Lasts = Briefly | Literal["wild", "colour", "round"]
LastsOrOnce = Lasts | Literal["use"]
OneColour = Literal["named_colour", "red", "yellow", "green", "blue"]


class LastingEffect(OnPlayers):
    """An effect that leaves a rule in force. Each subclass declares its own `who` and `lasts` fields."""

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
    """Put a rule in force. One that already is has its time renewed, unless it counts cards or points."""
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
    return state.colour if colour == "named_colour" else Colour[colour.upper()].on(state.side)


def _covers(rule: Lasting, card: Card) -> bool:
    return bool(rule.what and rule.what.covers(card))


BAN = define("ban", Behaviour(forbids=_covers))
"""It lasts a turn or a lap. It is never refused for want of room, and never in force twice on one holder."""
LONG_BAN = define("long_ban", Behaviour(forbids=_covers, spares_a_stuck_hand=True))

_KINDS_OF_CARD = (Banned.ACTIONS, Banned.WILDS, Banned.JOKERS)
_OPEN_ENDED = ("wild", "colour", "round")


class Ban(LastingEffect):
    """Some cards cannot be played, by some players or by anyone, for a while."""

    effect: Literal["ban"] = "ban"
    who: Who = Who.NEXT
    what: Banned | Literal["named_colour"] = Banned.ACTIONS
    lasts: Literal["usual"] | Lasts = "usual"
    """`usual` is a player's next turn, or a lap for everyone."""

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "what": (*Banned, "named_colour")}

    @model_validator(mode="after")
    def _lets_play_go_on(self) -> Self:
        """While the colour in force is banned, there may be no card to play in the whole deck."""
        if self.lasts in _OPEN_ENDED and self.what not in _KINDS_OF_CARD:
            raise PydanticCustomError(
                "clash",
                "what can be a colour only if lasts is some turns or a lap",
                {"keys": ("what", "lasts")},
            )
        return self

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        what = Banned(
            state.colour.on(Side.LIGHT).name.lower()
            if self.what == "named_colour" and state.colour
            else self.what
        )
        if self.lasts != "usual":
            self.impose(state, LONG_BAN, groups[0], what=what)
        elif self.who is Who.EVERYONE:
            _renew(state, Lasting(BAN, None, Until.TURNS, len(state.order), what))
            state.tell(Event(EventKind.BANNED_ALL, banned=what))
        else:
            for seat in groups[0]:
                _renew(state, Lasting(BAN, seat, Until.TURNS, 1, what))
                state.tell(Event(EventKind.BANNED, seat, banned=what))


def _renew(state: MutableRound, ban: Lasting) -> None:
    alike = [old for old in state.lasting if replace(old, turns=ban.turns) == ban]
    longest = max([ban, *alike], key=lambda rule: rule.turns)
    state.lasting = (*(old for old in state.lasting if old not in alike), longest)


SAFE = define("safe", Behaviour(protects=True))


class Safe(LastingEffect):
    """No card can make someone draw for a while. A catch and a lost challenge still do."""

    effect: Literal["safe"] = "safe"
    who: Who = Who.ME
    lasts: LastsOrOnce = "lap"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, SAFE, groups[0])


class Shield(BaseEffect):
    """The Joker's player is safe from the next draw."""

    effect: Literal["shield"] = "shield"

    everyday: ClassVar[Everyday] = {}

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if (shield := Lasting(SAFE, state.turn, Until.USE)) not in state.lasting:
            state.lasting += (shield,)
        state.tell(Event(EventKind.SHIELDED, state.turn))


FACE_UP = define("face_up", Behaviour(shows_hand=True))


class FaceUp(LastingEffect):
    """A hand lies open for everyone to see."""

    effect: Literal["face_up"] = "face_up"
    who: Who = Who.NEXT
    lasts: Lasts = "lap"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, FACE_UP, groups[0])


ONLY_COLOUR = define(
    "only_colour",
    Behaviour(
        forbids=lambda rule, card: card.colour is not rule.colour,
        frees=lambda rule, card: card.colour is rule.colour,
    ),
)
"""That colour plays on anything. Otherwise, with another colour in force, no card might be playable."""


class OnlyColour(LastingEffect):
    """Only cards of one colour may be played. It is brief, since nothing else could end it."""

    effect: Literal["only_colour"] = "only_colour"
    who: Who = Who.EVERYONE
    colour: OneColour = "named_colour"
    lasts: Briefly = "my_turn"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, ONLY_COLOUR, groups[0], colour=colour_meant(state, self.colour))


WILD_COLOUR = define("wild_colour", Behaviour(frees=lambda rule, card: card.colour is rule.colour))


class WildColour(LastingEffect):
    """Cards of one colour may be played on anything."""

    effect: Literal["wild_colour"] = "wild_colour"
    who: Who = Who.EVERYONE
    colour: OneColour = "named_colour"
    lasts: Lasts = "lap"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, WILD_COLOUR, groups[0], colour=colour_meant(state, self.colour))


def _the_other(rule: Lasting, seat: Seat, count: int) -> tuple[Seat, int] | None:
    partner = {rule.holder: rule.other, rule.other: rule.holder}.get(seat)
    return None if partner is None else (partner, count)


LINKED = define("linked", Behaviour(after_draw=_the_other))


class Linked(LastingEffect):
    """Whenever one of two players draws, the other draws as many."""

    effect: Literal["linked"] = "linked"
    who: Who = Who.CHOSEN
    other: Who = Who.CHOSEN
    lasts: Literal["lap", "my_turn", "use", "wild", "colour", "round"] = "wild"

    @model_validator(mode="after")
    def _two_players(self) -> Self:
        if self.who.several or self.other.several:
            raise PydanticCustomError("one_player", "a link is between two single players")
        return self

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        for one, other in product(groups[0][:1], groups[1][:1]):
            if one != other:
                self.impose(state, LINKED, (min(one, other),), other=max(one, other))


def _more(rule: Lasting, seat: Seat, count: int) -> tuple[Seat, int] | None:
    return (seat, rule.amount) if rule.holds_for(seat) else None


EXTRA_DRAWS = define("extra_draws", Behaviour(after_draw=_more))


class ExtraDraws(LastingEffect):
    """Whoever draws, for any reason, takes some more."""

    effect: Literal["extra_draws"] = "extra_draws"
    who: Who = Who.EVERYONE
    amount: Count = 2
    lasts: LastsOrOnce = "use"

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        self.impose(state, EXTRA_DRAWS, groups[0], amount=self.amount)


DEBT = define("debt", Behaviour())


class Debt(OnPlayers):
    """Someone draws at the start of a later turn of theirs, so that it can never undo a win."""

    effect: Literal["debt"] = "debt"
    who: Who = Who.ME
    amount: Count = 4
    due: Turns = 3

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        for seat in groups[0]:
            add(state, Lasting(DEBT, seat, Until.DUE, self.due, amount=self.amount))


MULTIPLY = define("multiply", Behaviour(multiplies=True))
MOST_MULTIPLIED = 10
"""A Joker that would take a round past this does nothing."""


class Multiply(BaseEffect):
    """This round's points are multiplied."""

    effect: Literal["multiply"] = "multiply"
    factor: Annotated[int, Field(ge=2, le=5, strict=True)] = 2

    def apply(self, state: MutableRound, *groups: Seats) -> None:
        if multiplier(state.lasting) * self.factor <= MOST_MULTIPLIED:
            add(state, Lasting(MULTIPLY, None, Until.ROUND, amount=self.factor))
