"""A player at a table, and the caller behind a tap or a command."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.ai.level import Level
from bot.engine.events import Events
from bot.engine.jokers.joker import Joker
from bot.store.results.counting import Tally
from bot.tables.news import News

TIMEOUTS_UNTIL_AWAY = 2
_NOTHING_YET = Tally()


@dataclass(frozen=True, slots=True)
class Caller:
    """The person behind a tap or a command, with the rights they have at that moment."""

    id: int
    name: str
    locale: str = ""
    moderator: bool = False
    """Whether they moderate this channel, which gives them rights only over its tables."""
    manager: bool = False
    role_ids: frozenset[int] = frozenset()
    avatar: str = ""


class Presence(StrEnum):
    SEATED = auto()
    WAITING = auto()
    """Joins at the next round."""
    LEFT = auto()


class Vote(StrEnum):
    AGREED = auto()
    WITHDREW = auto()


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int | None
    """`None` for a computer, and for a person who asked to be forgotten."""
    name: str
    """The display name, or a computer's number."""
    locale: str = ""
    level: Level | None = None
    presence: Presence = Presence.SEATED
    queued: int = 0
    """Among those who wait, the lowest is dealt in first. Between equals it is the earlier seat."""
    approved: bool = True
    unread: tuple[str, ...] = ()
    """The keys of others' Jokers, if those are all that they have yet to approve."""
    ready: bool = False
    timeouts: int = 0
    """Consecutive timeouts."""
    shown: Events = ()
    """Hands revealed to this player since their last tap."""
    tally: Tally = _NOTHING_YET
    rating: tuple[int, int] | None = None
    """The rating before and after the match, once the match has been recorded."""
    newcomer: bool = False
    """Whether they have too few rated matches for the result to show that rating."""
    unlocked: tuple[str, ...] = ()
    """The achievements that the latest result brought them."""
    news: tuple[News, ...] = ()
    """What has been done to them since their last move, call or catch."""
    brought: Joker | None = None
    """In a lobby, the Joker that they add to the deck. From the deal on, the match has it."""
    last_round: Vote | None = None
    """Their say on making this round the last. It lapses at the next deal."""
    unseen_from: int | None = None
    """At a slow table, the first round whose result they have not seen."""
    moves_made_for: int = 0
    """Forced moves made for them since their last own move."""
    has_laid: bool = False
    """Whether they have played a card by their own tap."""
    banned: bool = False
    """Whether it was a ban from the server that took them off the table."""
    avatar: str = ""
    """The address of their picture, if they have chosen one."""

    @staticmethod
    def of(caller: Caller, presence: Presence = Presence.SEATED) -> "Player":
        return Player(caller.id, caller.name, caller.locale, presence=presence, avatar=caller.avatar)

    @property
    def away(self) -> bool:
        return self.timeouts >= TIMEOUTS_UNTIL_AWAY

    @property
    def played_by(self) -> Level | None:
        """The computer that makes this seat's moves, if one does."""
        return self.level or (Level.NORMAL if self.away else None)
