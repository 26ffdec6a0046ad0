"""How urgently a message must be sent or drawn again, and how busy the tables keep the bot."""

from collections import Counter
from enum import IntEnum, auto

from bot.engine.cards import Seat
from bot.engine.prompts import Ballot
from bot.tables.clock import Clock
from bot.tables.table import Phase, Table

CALM_A_SECOND = 30
"""Up to this many changes a second, which is about 150 tables in play, no edit is delayed."""
BUSY_A_SECOND = 55
"""From this many on, about 275 tables, the less urgent edits are delayed for as long as they may be."""
WINDOW_SECONDS = 5


class Priority(IntEnum):
    """The order of counted requests, most urgent first. The answer to a tap never waits for them."""

    ACT = auto()
    """A hand that must or may act, or whose cards have changed."""
    REMINDER = auto()
    TABLE = auto()
    WATCH = auto()
    """A hand that only follows the game, or a table whose news can wait for the next move."""


def is_routine(before: Table | None, after: Table) -> bool:
    """Whether the change is a plain move in mid-round, which gives onlookers nothing to do or stop doing."""
    if not (before and before.phase is after.phase is Phase.PLAYING):
        return False
    old, new = before.game.round, after.game.round
    return (
        new.moves > old.moves
        and len(old.awaited) == 1
        and (old.order, old.lasting) == (new.order, new.lasting)
        and not new.rules.jump_in
        and not any(
            each.over or each.exposed is not None or isinstance(each.prompt, Ballot) for each in (old, new)
        )
    )


def priority_of_table(before: Table | None, after: Table) -> Priority:
    """The public message's priority. An early UNO or a tap on Next round can wait for the next edit."""
    if not (before and before.match and before.phase is after.phase):
        return Priority.TABLE
    old, new = before.match.round, after.game.round
    early_call = old.step == new.step and old.exposed is None and old.called != new.called
    return Priority.WATCH if early_call or (old.over and new.over) else Priority.TABLE


def priority_of(before: Table | None, after: Table, seat: Seat | None) -> Priority:
    """A hand's priority after a change. `before` is `None` for a table that has just been loaded."""
    if seat is None or after.match is None:
        return Priority.ACT
    new, player = after.match.round, after.players[seat]
    if seat in new.awaited and not player.away:
        return Priority.ACT
    if before is None:
        return Priority.WATCH
    if not after.kind.public:  # the hand is all there is to follow the game on
        return Priority.ACT
    if (
        before.match is None
        or before.phase is not after.phase
        or before.players[seat : seat + 1] != (player,)
    ):
        return Priority.ACT
    old = before.match.round
    if player.away or seat not in new.seated:
        return Priority.WATCH
    may_jump = new.rules.jump_in and new.top in new.hands[seat]
    exposure = seat in new.order and new.exposed is not None and new.exposed != old.exposed
    changed = old.over != new.over or old.hands[seat : seat + 1] != new.hands[seat : seat + 1]
    return Priority.ACT if may_jump or exposure or changed else Priority.WATCH


class Load:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._changes: Counter[int] = Counter()
        """The changes in each server since the window began."""
        self._began = clock.now()
        self._busiest: int | None = None
        self._at_busiest = self._elsewhere = 0.0

    def note_change(self, server: int) -> None:
        self._close_window()
        self._changes[server] += 1

    def strain(self, server: int | None = None) -> float:
        """From 0 when calm to 1 when busy, going by the last whole window.

        The busiest server's changes count only for that server, so that it cannot slow the others.
        """
        self._close_window()
        return self._at_busiest if server == self._busiest else self._elsewhere

    def _close_window(self) -> None:
        now = self._clock.now()
        if (seconds := now - self._began) >= WINDOW_SECONDS:
            [(self._busiest, most)] = self._changes.most_common(1) or [(0, 0)]
            total = self._changes.total()
            self._at_busiest, self._elsewhere = _strain(total / seconds), _strain((total - most) / seconds)
            self._changes.clear()
            self._began = now


def _strain(changes_a_second: float) -> float:
    return min(max((changes_a_second - CALM_A_SECOND) / (BUSY_A_SECOND - CALM_A_SECOND), 0), 1)
