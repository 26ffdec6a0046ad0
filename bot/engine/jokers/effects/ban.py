"""Some cards cannot be played: on a player's next turn, by anyone for a lap, or for a time that is chosen."""

from dataclasses import replace
from typing import ClassVar, Literal, Self

from pydantic import model_validator
from pydantic_core import PydanticCustomError

from bot.engine.bans import Banned
from bot.engine.cards import Card
from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, Seats
from bot.engine.jokers.lasting_effect import LastingEffect, Lasts
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, Lasting, Until, define
from bot.engine.mutable_round import MutableRound


def _covers(rule: Lasting, card: Card) -> bool:
    return bool(rule.what and rule.what.covers(card))


BAN = define("ban", Behaviour(forbids=_covers))
"""It lasts a turn or a lap. It is never refused for want of room, and never in force twice on one holder."""
LONG_BAN = define("long_ban", Behaviour(forbids=_covers, spares_a_stuck_hand=True))

_KINDS_OF_CARD = (Banned.ACTIONS, Banned.WILDS, Banned.JOKERS)
_OPEN_ENDED = ("wild", "colour", "round")


class Ban(LastingEffect):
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
            state.colour.name.lower() if self.what == "named_colour" and state.colour else self.what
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
