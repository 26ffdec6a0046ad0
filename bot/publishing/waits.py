"""Whom a table is waiting for, and when each is due a reminder, a warning or an automatic move."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.engine.refusal import Refused
from bot.publishing.table_messages import TrackedMessage, TrackedTable
from bot.store.messages import Posted, UntrackedMessage
from bot.store.preferences import PersonSettings
from bot.tables import forced_moves
from bot.tables.clock import Timer
from bot.tables.deadlines import deadline
from bot.tables.open_tables import OpenTables
from bot.tables.player import Presence
from bot.tables.table import Phase, Table

THINKING_SECONDS = 25
"""The time before a reminder for someone who seems to be looking."""
USUAL_SECONDS = 10
CROWD_SECONDS = 5
"""The same for someone who has looked away: usually, and at a table of `CROWD` or more."""
CROWD = 5
AT_ONCE_SECONDS = 0.5
"""The delay of an immediate reminder: long enough for the hand to arrive first."""
SLOW_THINKING_SECONDS = 2 * 60
"""The wait at a slow table for someone whose own move has led to this one."""
_TAP_SECONDS = 3
_LONGEST_UNTIMED_PAUSE = 60 * 60


@dataclass(eq=False, slots=True)
class Wait:
    """A table's wait for one person's answer to one prompt."""

    tracked: TrackedTable
    user_id: int
    prompt: str
    began: float
    follows_on: bool = False
    """Whether their own tap has led to this prompt, as when they have drawn a card."""
    tapped_at: float | None = None
    reminded: bool = False
    warned: bool = False
    """Whether they have had a slow table's warning, which takes the reminder's place."""
    posted: Posted | None = None
    timer: Timer | None = None
    sending: bool = False
    over: bool = False
    failures: int = 0
    unanswered: UntrackedMessage | None = None
    """A reminder whose sending failed. It may have arrived all the same."""

    @property
    def hand(self) -> TrackedMessage:
        return self.tracked.screen(self.user_id)

    def just_tapped(self, now: float) -> bool:
        return self.tapped_at is not None and now - self.tapped_at < _TAP_SECONDS

    def by_dm(self, settings: PersonSettings) -> bool:
        """Whether a reminder would go by DM. If not it is a mention, which the others see."""
        hand = self.hand
        reachable = hand.where.posted and not (hand.where.ephemeral or hand.faults.blocked)
        return settings.hand == "dm" and bool(reachable)


def prompt_of(table: Table) -> str:
    """A name for what the table is asking, which a restart does not change."""
    return f"{table.match.round_number}.{table.match.round.step}" if table.match else ""


def awaited_people(table: Table) -> set[int]:
    """Those who are to move, or at a slow table to read a round's result."""
    if table.phase is not Phase.PLAYING or table.held:
        return set()
    players = [table.players[seat] for seat in table.game.round.awaited]
    if table.game.round.over and not table.pace.live:
        contenders = table.contenders.values()
        players = [player for player in contenders if player.presence is Presence.SEATED and not player.ready]
    return {player.user_id for player in players if player.user_id and not player.away}


def last_call(table: Table) -> float | None:
    """The latest moment to remind someone so that they can still answer in time."""
    if (ends := deadline(table)) is None:
        return None
    return ends - (ends - table.asked_at) * table.pace.warning_share


def reminder_at(wait: Wait, settings: PersonSettings) -> float | None:
    """When the person's next reminder or warning is due, if one is."""
    table = wait.tracked.table
    if settings.reminders == "never" or wait.warned or not table.kind.reminds:
        return None
    if wait.reminded:
        return None if table.pace.live else last_call(table)
    when = _reminder_due(wait, settings)
    return min(when, last_call(table) or when)


def _reminder_due(wait: Wait, settings: PersonSettings) -> float:
    table, hand = wait.tracked.table, wait.hand
    patience = THINKING_SECONDS if table.pace.live else SLOW_THINKING_SECONDS
    if wait.follows_on or wait.tapped_at is not None:
        return max(wait.began, wait.tapped_at or 0) + patience
    if not table.pace.live:
        return wait.began + AT_ONCE_SECONDS
    if settings.forced_moves == "auto" and not wait.by_dm(settings):
        return wait.began + patience  # or the lack of an early mention would give a forced move away
    if settings.reminders == "at_once":
        return wait.began + AT_ONCE_SECONDS
    timed_out = table.people[wait.user_id].timeouts
    if timed_out or hand.drawn is None or hand.attention.looked_away(wait.began):
        return wait.began + (CROWD_SECONDS if len(table.present) >= CROWD else USUAL_SECONDS)
    return wait.began + patience


def moves_at(wait: Wait, settings: PersonSettings) -> float | None:
    """When to make a forced move for a person who has asked for that in their settings.

    It comes before a mention would be due, since a missing mention would show that the move was forced.
    """
    table = wait.tracked.table
    seat = table.seat_of(wait.user_id)
    if settings.forced_moves != "auto" or seat is None or not forced_moves.forced_move(table, seat):
        return None
    start = max(wait.began, table.active_at)
    latest = last_call(table) or start + _LONGEST_UNTIMED_PAUSE
    if settings.reminders != "never" and not wait.by_dm(settings):
        if not table.pace.live:
            return None
        latest = min(latest, wait.began + THINKING_SECONDS)
    if latest - start < 2 * forced_moves.SHORTEST_PAUSE:
        return None
    return start + forced_moves.pause(table, seat, wait.hand.attention.thinks, latest - start)


async def move_for(open_tables: OpenTables, wait: Wait) -> None:
    """Make the move, unless the table is cut off or changes first."""
    table = wait.tracked.table
    seat = table.seat_of(wait.user_id)
    if seat is None or (open_tables.connection and open_tables.connection.cuts_off(table)):
        return
    if action := forced_moves.forced_move(table, seat):
        make = partial(forced_moves.make, seat=seat, action=action)
        with suppress(Refused):
            await open_tables.change(
                table.id,
                f"{seat} {action}",
                lambda current, now: make(current, now) if current is table else current,
            )
