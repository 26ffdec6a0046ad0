"""Whose result counts in a finished match, so that leaving, stopping and kicking never pay."""

from collections.abc import Mapping

from bot.engine.cards import Seat
from bot.store.counting import Counts
from bot.tables import conduct
from bot.tables.interruptions import Act, Interruption, Stage
from bot.tables.table import Ending, PauseReason, Table


def who_counts(table: Table, places: Mapping[Seat, int]) -> dict[Seat, Counts]:
    """How each person's result counts."""
    people = {seat: place for seat, place in places.items() if table.players[seat].user_id is not None}
    side, removed = table.setup.rules.side, conduct.of(table, Act.REMOVED)
    stopper = _stopper(table)
    actors = {
        *conduct.of(table, Act.QUIT),
        *conduct.of(table, Act.KICKED),
        *([stopper.seat] if stopper else []),
    }
    leaders = {seat for seat, place in places.items() if place == 1}

    def for_playing(seat: Seat) -> Counts:
        if not table.game.results or actors.intersection(side(seat)):
            return Counts.AS_OPPONENT
        if leaders == set(side(seat)) or seat in table.game.eliminated:
            return Counts.FULLY
        could_have_caught_up = _was_stopped(table) or removed.keys() & side(seat)
        return Counts.AS_OPPONENT if could_have_caught_up else Counts.FULLY

    counts = {seat: for_playing(seat) for seat in people}
    for seat in removed.keys() & people.keys():
        if any(counts[other] is Counts.FULLY for other in people if other not in side(seat)):
            counts[seat] = counts[seat] if leaders == set(side(seat)) else Counts.LEFT_OUT
    for seat in actors & people.keys():
        rivals = [other for other in people if other not in side(seat)]
        counts[seat] = _for_acting(table, seat, rivals, places, counts)
    return counts


def _for_acting(
    table: Table, seat: Seat, rivals: list[Seat], places: Mapping[Seat, int], counts: Mapping[Seat, Counts]
) -> Counts:
    """For someone who quit, kicked or stopped. They gain nothing, and take any loss that was coming."""
    quits, kick, stop = conduct.of(table, Act.QUIT), conduct.of(table, Act.KICKED).get(seat), _stopper(table)
    if kick and kick.behind:
        removed = [other for other in conduct.of(table, Act.REMOVED) if other in rivals]
        beaten = all(
            counts[other] is not Counts.LEFT_OUT and places[other] < places[seat] for other in removed
        )
        if not beaten:
            return Counts.FORFEITED
    if quit := quits.get(seat):
        if rivals and set(rivals) <= set(list(quits)[: list(quits).index(seat)]):
            return Counts.AS_OPPONENT  # only computers were left to play against
        if quit.stage is not Stage.SCORED:
            return Counts.FORFEITED if quit.stage is Stage.UNDER_WAY else Counts.LEFT_OUT
    elif (
        stop and stop.seat == seat and stop.behind and all(places[other] >= places[seat] for other in rivals)
    ):
        return Counts.FORFEITED
    return Counts.AGAINST_ONLY if table.game.results else Counts.AS_OPPONENT


def _stopper(table: Table) -> Interruption | None:
    """A player's pause that nobody resumed was a stop by another name."""
    act = Act.PAUSED if table.ending is Ending.NEVER_RESUMED else Act.STOPPED
    return next(iter(conduct.of(table, act).values()), None) if _was_stopped(table) else None


def _was_stopped(table: Table) -> bool:
    paused_for_good = table.ending is Ending.NEVER_RESUMED and table.pause_reason is PauseReason.ASKED
    return paused_for_good or (table.ending is Ending.STOPPED and not _kicked_for_being_away(table))


def _kicked_for_being_away(table: Table) -> bool:
    """Whether the match ended with the kick of a last opponent who was away. It counts as it stands."""
    here = [user_id for user_id, player in table.people.items() if not player.away]
    kicked = [user_id for user_id in table.people if user_id in table.barred]
    return bool(kicked) and kicked[0] not in here and len(here) <= 1 and not conduct.of(table, Act.STOPPED)
