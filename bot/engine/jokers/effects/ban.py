"""Some cards cannot be played: on a player's next turn, or by anyone for a lap."""

from typing import ClassVar, Literal

from bot.engine.bans import Banned
from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import EVERYDAY_WHOS, Everyday, OnPlayers, Seats
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, Lasting, Until, define
from bot.engine.mutable_round import MutableRound

BAN = define("ban", Behaviour(forbids=lambda rule, card: bool(rule.what and rule.what.covers(card))))


class Ban(OnPlayers):
    effect: Literal["ban"] = "ban"
    who: Who = Who.NEXT
    what: Banned | Literal["named_colour"] = Banned.ACTIONS

    everyday: ClassVar[Everyday] = {"who": EVERYDAY_WHOS, "what": (*Banned, "named_colour")}

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        what = Banned(mat.colour.name.lower() if self.what == "named_colour" and mat.colour else self.what)
        if self.who is Who.EVERYONE:
            mat.lasting += (Lasting(BAN, None, Until.TURNS, len(mat.order), what),)
            mat.tell(Event(EventKind.BANNED_ALL, banned=what))
            return
        for seat in groups[0]:
            mat.lasting += (Lasting(BAN, seat, Until.TURNS, 1, what),)
            mat.tell(Event(EventKind.BANNED, seat, banned=what))
