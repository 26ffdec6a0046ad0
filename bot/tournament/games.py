"""A night's tables: their rules, dealing one, and what its opening and its end do to the night."""

from dataclasses import replace

from bot.ai.level import Level
from bot.engine.cards import Seat, points
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.refusal import Refused
from bot.store.setup import Setup
from bot.tables import conduct, lobby
from bot.tables.interruptions import Act, stage_of
from bot.tables.interruptions import Stage as MatchStage
from bot.tables.placings import exit_ranks, places
from bot.tables.player import Caller, Player
from bot.tables.table import Ending, Table
from bot.tournament import progress
from bot.tournament.night import Attendance, Night, Sitting, Stage
from bot.tournament.points import finishes
from bot.tournament.seating import SMALLEST_TABLE

TURN_SECONDS = 30


def game_setup(setup: Setup, minutes: int) -> Setup:
    """One timed round in which everyone plays for themselves, and that needs no lobby."""
    turn_seconds = min(setup.turn_seconds or TURN_SECONDS, TURN_SECONDS)
    timed = {
        "turn_seconds": turn_seconds,
        "round_minutes": minutes,
        "match_minutes": None,
        "bring_one": False,
    }
    return setup.with_rules(target=SINGLE_ROUND, partners=False).model_copy(update=timed)


def to_open(night: Night) -> Sitting | None:
    """The next sitting that has no table yet."""
    waiting = (each for each in night.current if each.table_id is None and each.finishes is None)
    return next(waiting, None) if night.stage is Stage.PLAYING else None


def players_of(night: Night, sitting: Sitting) -> list[Caller]:
    """Those who were given a seat and are still here."""
    here = (entrant for entrant in night.who(Attendance.HERE) if entrant.number in sitting.entrants)
    return [Caller(entrant.user_id, entrant.name, entrant.locale) for entrant in here if entrant.user_id]


def skip_if_empty(night: Night, now: float) -> Night:
    sitting = to_open(night)
    if sitting is None or players_of(night, sitting):
        return night
    return progress.after_a_table(night.with_sitting(sitting, finishes=()), now)


def dealt(night: Night, sitting: Sitting, thread_id: int, setup: Setup, now: float) -> Table:
    """The sitting's table, with its cards dealt. Computers fill one that would be too small."""
    plan, (first, *others) = night.plan, players_of(night, sitting)
    table = lobby.new_table(now, first, plan.guild_id, thread_id, plan.place, setup)
    people = (*table.players, *map(Player.of, others))
    computers = (Player(None, str(n + 1), level=Level.NORMAL) for n in range(SMALLEST_TABLE - len(people)))
    table = lobby.start(replace(table, players=(*people, *computers), parent_id=plan.channel_id), now, first)
    return replace(table, event_id=night.id)


def opened(night: Night, now: float, table: Table) -> Night:
    """Record a new table. One that the night is not waiting for is refused, so nobody is seated twice."""
    sitting = to_open(night)
    if sitting is None or {player.id for player in players_of(night, sitting)} != set(table.people):
        raise Refused("stale")
    return replace(night.with_sitting(sitting, table_id=table.id, dealt_at=now), blocked=False, due=None)


def closed(night: Night, now: float, table: Table) -> Night:
    """Score a table that has ended. One that lost its thread is dealt again, once.

    A player who kicked an opponent or stopped the game earns nothing from it, and cannot win the night.
    """
    if (sitting := _under_way(night, table.id)) is None:
        return night
    seats = {seat: night.entrant(p.user_id) for seat, p in enumerate(table.players) if p.user_id}
    ranks, interfered = {}, conduct.of(table, Act.KICKED) | conduct.of(table, Act.STOPPED)
    for seat, entrant in seats.items():
        if entrant and seat in interfered:
            night = night.with_entrant(entrant, interfered=True)
        if entrant is None or entrant.attendance is not Attendance.HERE:
            continue
        if seat in table.present and not table.players[seat].away:
            if seat not in interfered:
                ranks[entrant.number] = _rank(table, seat)
        elif entrant.signed_at <= sitting.dealt_at:  # or else they have since asked to play on
            night = night.with_entrant(entrant, attendance=Attendance.GONE)
    if table.ending in (Ending.CHANNEL_GONE, Ending.BOT_REMOVED):
        return broken_off(night.without_thread(table.channel_id), now, table.id)
    walkover = table.ending is Ending.FORFEIT and stage_of(table.game) is MatchStage.DEALT
    scored = night.with_sitting(sitting, finishes=finishes(ranks, len(table.players)), walkover=walkover)
    return progress.after_a_table(scored, now)


def broken_off(night: Night, now: float, table_id: int) -> Night:
    """Have a table that was lost dealt again, or the second time, close it with no result."""
    if (sitting := _under_way(night, table_id)) is None:
        return night
    if sitting.dealt_again:
        return progress.after_a_table(night.with_sitting(sitting, finishes=()), now)
    return night.with_sitting(sitting, table_id=None, dealt_again=True)


def _under_way(night: Night, table_id: int) -> Sitting | None:
    """The table's sitting, if the night is still waiting for its result."""
    waiting = (each for each in night.current if each.table_id == table_id and each.finishes is None)
    return next(waiting, None) if night.stage is Stage.PLAYING else None


def _rank(table: Table, seat: Seat) -> tuple[int, int, int]:
    """The table's own place, which a single round leaves level for all who lost; then the points in hand.

    A stopped game has no places, and an empty hand may be that of someone who was knocked out.
    """
    round = table.game.round
    return places(table)[seat], exit_ranks(round.out).get(seat, 0), points(round.hands[seat])
