"""A night's tables: their rules, dealing one, and what its opening and its end do to the night."""

from dataclasses import replace

from bot.ai.level import Level
from bot.engine.cards import Seat, points
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.refusal import Refused
from bot.store.setup import Setup
from bot.tables import lobby, lost_time
from bot.tables.placings import exit_ranks, places
from bot.tables.player import Caller, Player
from bot.tables.scorecard import Score, Scorecard, Sequel
from bot.tables.table import Ending, Phase, Table
from bot.tournament import entries, progress
from bot.tournament.night import Attendance, Night, Outcome, Sitting
from bot.tournament.points import finishes, standings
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
    return next((each for each in night.under_way if each.table_id is None), None)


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
    return replace(table, night_id=night.id)


def carried_on(lost: Table, new: Table, now: float) -> Table:
    """Move the game of a table that lost its thread to a new table, so that deleting it changes no card."""
    players = (  # someone who was forgotten meanwhile could not leave a finished table
        player if player.user_id or player.level else replace(player, name=str(seat + 1), level=Level.NORMAL)
        for seat, player in enumerate(lost.players)
    )
    table = replace(
        lost, id=new.id, channel_id=new.channel_id, players=tuple(players), phase=Phase.PLAYING, ending=None
    )
    return lost_time.given_back(lost_time.as_loaded(table), now, 0)


def opened(night: Night, now: float, table: Table) -> Night:
    """Record a new table. One that the night is not waiting for is refused, so nobody is seated twice."""
    sitting = to_open(night)
    if sitting is None or table.channel_id in night.lost_threads:
        raise Refused("stale")
    if not sitting.moved_from and {player.id for player in players_of(night, sitting)} != set(table.people):
        raise Refused("stale")
    dealt_at = sitting.dealt_at if sitting.moved_from else now
    return replace(night.with_sitting(sitting, table_id=table.id, dealt_at=dealt_at), blocked=False, due=None)


def closed(night: Night, now: float, table: Table) -> Night:
    """Score a table that has ended. A referee earns nothing from a game that was disturbed."""
    if (sitting := _under_way(night, table.id)) is None:
        return night
    if table.ending in (Ending.CHANNEL_GONE, Ending.BOT_REMOVED):
        night = night.without_thread(table.channel_id)
        return night.with_sitting(sitting, table_id=None, moved_from=table.id)
    ranks, idle = {}, []
    for seat, player in enumerate(table.players):
        entrant = night.entrant(player.user_id) if player.user_id else None
        if not (entrant and entrant.attendance is Attendance.HERE and entrant.number in sitting.entrants):
            continue
        if seat in table.present and not player.away:
            if not (entrant.interfered and sitting.disturbed):
                ranks[entrant.number] = _rank(table, seat)
            if _sat_idle(table, seat):
                idle.append(entrant.number)
        elif entrant.signed_at <= sitting.dealt_at:  # or else they have since asked to play on
            night = entries.drop(night, now, entrant.user_id or 0, table.channel_id)
    scored = night.with_sitting(
        sitting,
        finishes=finishes(ranks, len(table.players)),
        walkover=table.ending is not Ending.WON or len(ranks) < progress.FEWEST_TO_GO_ON,
        idle=tuple(idle),
    )
    return progress.after_a_table(scored, now)


def _sat_idle(table: Table, seat: Seat) -> bool:
    """Whether the player laid no card, though the game went beyond its first few moves."""
    return table.game.round.step >= SMALLEST_TABLE and not table.players[seat].has_laid


def broken_off(night: Night, now: float, table_id: int) -> Night:
    """Have a table whose snapshot cannot be read dealt afresh."""
    sitting = _under_way(night, table_id)
    return night.with_sitting(sitting, table_id=None, moved_from=None) if sitting else night


def scorecard(night: Night, table: Table) -> Scorecard:
    """Where a table's players stand, in a night that has recorded the table's opening or its end."""
    sitting = next((each for each in night.sittings if each.table_id == table.id), None)
    ranked, scores, champion = standings(night), [], None
    for rank, standing in enumerate(ranked, start=1):
        entrant = standing.entrant
        if entrant.user_id is None or (seat := table.seat_of(entrant.user_id)) is None:
            continue
        finish = sitting.finish_of(entrant.number) if sitting else None
        place, earned = (finish.place, finish.points) if finish else (None, 0)
        dropped = entrant.attendance is Attendance.GONE
        scores.append(Score(seat, standing.points, rank, place, earned, dropped))
        champion = seat if entrant.number == night.champion else champion
    others_playing = any(each.finishes is None for each in night.current)
    sequel = _sequel(night, table) if table.phase is Phase.OVER else None
    return Scorecard(
        night.game, night.plan.games, len(ranked), tuple(scores), others_playing, sequel, champion
    )


def _sequel(night: Night, table: Table) -> Sequel:
    if night.outcome is Outcome.PLAYED:
        return Sequel.CHAMPION if night.champion else Sequel.NO_CHAMPION
    if night.outcome:
        return Sequel.CALLED_OFF
    if any(each.moved_from == table.id for each in night.current):
        return Sequel.NEW_THREAD
    return Sequel.FINAL if night.game == night.plan.games else Sequel.NEXT_GAME


def _under_way(night: Night, table_id: int) -> Sitting | None:
    """The table's sitting, if the night is still waiting for its result."""
    return next((each for each in night.under_way if each.table_id == table_id), None)


def _rank(table: Table, seat: Seat) -> tuple[int, int, int]:
    """The table's own place, which a single round leaves level for all who lost; then the points in hand.

    A stopped game has no places, and an empty hand may be that of someone who was knocked out.
    """
    round = table.game.round
    return places(table)[seat], exit_ranks(round.out).get(seat, 0), points(round.hands[seat])
