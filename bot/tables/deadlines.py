"""A table's timed events, such as timeouts and computers' moves, and when each is due."""

import asyncio
from dataclasses import replace
from enum import IntEnum, auto

from bot.engine.actions import UNO
from bot.engine.cards import Seat
from bot.engine.prompts import Ballot, Drawn, Extra, NameColour, NameNumber, Reason, Run, Swap, Ways
from bot.engine.view import View
from bot.tables import computers, gameplay, last_round, pausing, seats
from bot.tables.kinds import DAY
from bot.tables.moments import moment_of
from bot.tables.news import News
from bot.tables.table import Ending, LastRoundCause, Noted, PauseReason, Phase, Table

COMPUTER_SECONDS = 1.5
"""The usual delay before a computer moves."""
MOMENT_SECONDS = 3.5
"""The delay after a big moment, which the computer's move would otherwise wipe off before it was read."""
SAME_PROMPT_SECONDS = 0.3
"""The delay between computers that answer the same prompt."""
HURRIED_SECONDS = 0.5
"""The delay between moves when only computers are left in the round."""
BALLOT_SECONDS = 90
"""A ballot's time limit when the turn timer is off. Not voting is abstaining, so a ballot always closes."""
IDLE_SECONDS = DAY
"""With the turn timer off, a match that nobody moves in pauses, so that it cannot block its channel."""
UNREAD_RESULT_SECONDS = 7 * DAY
"""A slow match that has waited this long between rounds pauses, for the same reason."""
PAUSED_SECONDS = 30 * DAY
"""A paused match, or an untimed one that nobody moves in, ends after this long."""
MOST_UNATTENDED_STEPS = 400
"""A match pauses after this many timed events with no tap. It is a count, since a turn may last a day."""


class Due(IntEnum):
    """A kind of timed event. Of two that are due together, the one listed first goes first."""

    OUT_OF_TURN = auto()
    HELD_MOVE = auto()
    COMPUTER = auto()
    MATCH_CLOCK = auto()
    ROUND_CLOCK = auto()
    TIMEOUT = auto()
    NEXT_ROUND = auto()
    CLOSE = auto()
    NEW_HOST = auto()
    IDLE = auto()


def deadline(table: Table) -> float | None:
    """The deadline that players are shown, if there is one."""
    if table.phase is Phase.OVER:
        return None
    if table.paused:
        return table.active_at + PAUSED_SECONDS
    if not table.kind.timed:
        return None
    if table.phase is Phase.LOBBY:
        return table.active_at + table.pace.lobby_seconds
    round, seconds = table.game.round, table.setup.turn_seconds
    if round.over:
        seconds = table.pace.result_seconds
    elif gameplay.in_call_out(round):  # `asked_at` is kept for the turn, and `active_at` for the vote
        return max(table.active_at, table.asked_at) + (seconds or BALLOT_SECONDS)
    elif isinstance(round.prompt, Ballot):
        seconds = seconds or BALLOT_SECONDS
    return seconds and table.asked_at + seconds


def next_due(table: Table) -> tuple[float, Due] | None:
    """What the table does next by itself, and when."""
    last, dues = deadline(table), _clocks(table)
    if _next_host(table):
        dues.append((table.asked_at + table.pace.host_seconds, Due.NEW_HOST))
    if table.phase is Phase.PLAYING and not table.game.round.over:
        dues, due = dues + _dues_in_a_round(table), Due.TIMEOUT
        if computers.awaited(table):  # however late they are, they move before any time runs out
            return min(dues)
    elif table.phase is Phase.PLAYING and not table.pace.live:
        return table.active_at + UNREAD_RESULT_SECONDS, Due.IDLE
    else:
        due = Due.NEXT_ROUND if table.phase is Phase.PLAYING else Due.CLOSE
    if last:
        dues.append((last, due))
    elif not table.kind.timed and table.phase is Phase.PLAYING:
        dues.append((table.active_at + PAUSED_SECONDS, Due.CLOSE))
    elif table.phase is Phase.PLAYING:
        dues.append((table.active_at + IDLE_SECONDS, Due.IDLE))
    return min(dues, default=None)


def _clocks(table: Table) -> list[tuple[float, Due]]:
    """When the match's and the round's clocks run out. The round's waits for any held move."""
    limits, dues = table.time_limits, []
    if table.phase is not Phase.PLAYING or limits.stopped_at is not None:
        return []
    if limits.match_ends and not table.game.last_round:
        dues.append((limits.match_ends, Due.MATCH_CLOCK))
    if limits.round_ends and not (table.game.round.over or table.held):
        dues.append((limits.round_ends, Due.ROUND_CLOCK))
    return dues


def _next_host(table: Table) -> int | None:
    """Who replaces a silent host who holds everyone up, when no turn timer will move the game on."""
    people = list(table.people)
    if table.phase is Phase.LOBBY and len(people) > 1:
        return people[(people.index(table.host_id or 0) + 1) % len(people)]
    if table.phase is not Phase.PLAYING or deadline(table):
        return None
    kept_waiting = [user_id for user_id in people if table.seat_of(user_id) not in table.game.round.awaited]
    return kept_waiting[0] if kept_waiting and table.host_id not in kept_waiting else None


def _dues_in_a_round(table: Table) -> list[tuple[float, Due]]:
    round, dues = table.game.round, []
    closes = 0 if round.exposed is None else table.exposed_at + gameplay.WINDOW_SECONDS
    same_prompt = len(round.awaited) > 1 and table.active_at > table.asked_at
    pause = (MOMENT_SECONDS if _would_wipe_a_moment(table) else COMPUTER_SECONDS) / table.kind.computer_speed
    computers_move = max(closes, table.active_at + (SAME_PROMPT_SECONDS if same_prompt else pause))
    if table.only_computers_in_round:
        computers_move = max(closes, table.active_at + HURRIED_SECONDS)
    if computers.with_a_chance(table):
        dues.append((closes or computers_move, Due.OUT_OF_TURN))
    if table.held:
        dues.append((closes, Due.HELD_MOVE))
    elif computers.awaited(table):
        dues.append((computers_move, Due.COMPUTER))
    return dues


def _would_wipe_a_moment(table: Table) -> bool:
    """A call or a Joker is no reason to wait: the first has its window, and the second its questions."""
    moment = moment_of(table) if computers.awaited(table) else None
    return moment is not None and moment.name not in ("uno", "joker")


async def plan_for(table: Table, due: Due) -> computers.Plan:
    """Choose the computers' actions. This is done before the table is locked."""
    if due is Due.TIMEOUT and table.game.jokers:
        await asyncio.to_thread(_time_out, table, table.active_at + DAY)  # fills a cache for `carry_out`
    if due is Due.OUT_OF_TURN:
        return await computers.act_out_of_turn(table)
    return await computers.answer(table) if due is Due.COMPUTER else []


def carry_out(table: Table, now: float, due: Due, plan: computers.Plan) -> Table:
    """The table after the timed event. `plan` comes from `plan_for`."""
    match due:
        case Due.OUT_OF_TURN | Due.COMPUTER:
            return _computers_move(table, now, plan)
        case Due.HELD_MOVE:
            return gameplay.release(table, now)
        case Due.MATCH_CLOCK:
            return last_round.declare(table, LastRoundCause.CLOCK)
        case Due.ROUND_CLOCK:
            return _call_round(table, now)
        case Due.TIMEOUT:
            return _time_out(table, now)
        case Due.NEXT_ROUND:
            return gameplay.deal(table, now)
        case Due.CLOSE:
            return table.ended(Ending.NEVER_RESUMED if table.match else Ending.NEVER_STARTED)
        case Due.NEW_HOST:
            return seats.hand_hosting_to(table, now, _next_host(table) or 0)
        case Due.IDLE:
            return pausing.halt(table, now, PauseReason.IDLE)


def left_unattended(table: Table, now: float) -> Table:
    """Pause the match, or call the round if its people are all out of it, since none could move it on."""
    someone_is_out = any(table.players[out.seat].user_id for out in table.game.round.out)
    if table.only_computers_in_round and (someone_is_out or table.eliminated):
        return gameplay.advance(table, now, *table.game.call_round(Reason.MOVES))
    return pausing.halt(table, now, PauseReason.UNATTENDED)


def _call_round(table: Table, now: float) -> Table:
    """End the round when its clock runs out.

    Spending half of it on one turn counts as a timeout, or a deserted match would play itself.
    """
    if now - table.asked_at >= (table.setup.round_seconds or 0) / 2:
        for seat in table.game.round.awaited:
            if not table.players[seat].level:
                table = table.with_player(seat, timeouts=table.players[seat].timeouts + 1)
    table = gameplay.advance(table, now, *table.game.call_round(Reason.CLOCK))
    return seats.pass_host_or_pause(table, now)


def _computers_move(table: Table, now: float, plan: computers.Plan) -> Table:
    if not plan:
        return replace(table, computers_declined=True)
    seat = plan[0][0]
    forgets = computers.forgets_uno(table, seat)
    for _, action in plan:
        if not (forgets and action == UNO):
            table = gameplay.attempt(table, now, seat, action)
    # Nobody can call before a jump-in, so a computer calls straight after.
    return (
        gameplay.attempt(table, now, seat, UNO) if table.game.round.exposed == seat and not forgets else table
    )


def _time_out(table: Table, now: float) -> Table:
    round = table.game.round
    for seat in round.awaited:
        player = table.players[seat]
        if not (isinstance(round.prompt, Ballot) or player.level):
            table = table.with_player(seat, timeouts=player.timeouts + 1)
            noted = Noted.AWAY if table.players[seat].away else Noted.TIMED_OUT
            table = table.noting(noted, player.name, player.user_id)
            table = gameplay.telling(table, seat, News((), timed_out=True))
        while table.phase is Phase.PLAYING and _turn_goes_on(table, seat, round.step):
            table = gameplay.attempt(table, now, seat, computers.on_timeout(View.of(table.game, seat)))
    return seats.pass_host_or_pause(table, now)


def _turn_goes_on(table: Table, seat: Seat, step: int) -> bool:
    """One timeout finishes the turn: the draw and the pass, or the card and all that it asks."""
    round = table.game.round
    follows_on = isinstance(round.prompt, Drawn | NameColour | Run | Swap | Extra | NameNumber | Ways)
    return seat in round.awaited and (round.step == step or follows_on) and not table.held
