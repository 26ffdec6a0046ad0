"""The four principles of fair results, for matches, nights and seasons alike.

1. Only what people played to its end has a winner.
2. Whoever walks away loses.
3. The same opponents can be beaten only five times a day.
4. What is decided stays decided, and nobody wins a title by their own ruling.

A match is judged here once, when it ends. Its verdict is stored with the result, and a recount reads that
verdict, so no later change to these rules reaches back. `bot/tournament/points.py` applies the principles
to a night's title, and `bot/store/results/seasons.py` to a season's.
"""

from collections.abc import Collection, Mapping

from bot.engine.cards import Seat
from bot.store.quotas import Quota
from bot.store.results.counting import Counts
from bot.tables import conduct
from bot.tables.table import Act, Ending, Interruption, PauseReason, Stage, Table

FREE_EXITS = Quota("free-exits", 2)
"""How often in an hour a person may walk away from a fresh deal without a loss."""
WINS_A_DAY = 5

Wins = Mapping[tuple[int, int], int]
"""The rated wins of the last 24 hours, by winner and opponent."""


def really_played(table: Table) -> bool:
    """Whether the match got under way, and not by computers and clocks alone."""
    match = table.game
    went_out = any(not match.round.hands[seat] for seat in match.round.seated)
    return not table.no_human_play and (match.round.plays >= len(match.totals) or went_out)


def played_to_its_end(table: Table) -> bool:
    """Its end is the target, the last round, or a forfeit after a finished round.

    Kicking the leader breaks a match off, even if the others play on.
    """
    ended = table.ending in (Ending.WON, Ending.FORFEIT) or _last_opponent_was_away(table)
    lost_its_leader = any(
        not kicked.behind and kicked.stage is not Stage.DEALT
        for kicked in conduct.of(table, Act.REMOVED).values()
    )
    return ended and bool(table.game.results) and really_played(table) and not lost_its_leader


def who_counts(table: Table, places: Mapping[Seat, int]) -> dict[Seat, Counts]:
    """How each person's result in a finished match counts."""
    finished, exits = played_to_its_end(table), _exits(table)
    walkers, kicked = {each.seat for each in exits}, conduct.of(table, Act.REMOVED)

    def verdict(seat: Seat) -> Counts:
        own, side = [each for each in exits if each.seat == seat], table.setup.rules.side(seat)
        if own:
            return max((_penalty(table, each, finished) for each in own), key=_MILDEST_FIRST.index)
        if seat in kicked:
            return Counts.LEFT_OUT if finished else Counts.AS_OPPONENT
        return Counts.FULLY if finished and walkers.isdisjoint(side) else Counts.AS_OPPONENT

    counts = {seat: verdict(seat) for seat in places if table.players[seat].user_id is not None}
    beatable = {seat for seat, each in counts.items() if each not in (Counts.LEFT_OUT, Counts.FORFEITED)}
    unopposed = (seat for seat in beatable if beatable <= set(table.setup.rules.side(seat)))
    return counts | {seat: Counts.AS_OPPONENT for seat in unopposed if counts[seat] is Counts.FULLY}


_MILDEST_FIRST = (Counts.AS_OPPONENT, Counts.AGAINST_ONLY, Counts.LEFT_OUT, Counts.FORFEITED)


def _penalty(table: Table, walk: Interruption, finished: bool) -> Counts:
    """What one act of walking away costs. It never earns anything."""
    if walk.alone:
        return Counts.AS_OPPONENT
    if walk.act is Act.KICKED and finished:
        return Counts.FORFEITED if walk.behind or walk.charged else Counts.AGAINST_ONLY
    if walk.stage is Stage.DEALT and not walk.charged:
        return Counts.LEFT_OUT if walk.act is Act.QUIT else Counts.AS_OPPONENT
    # Only someone who finished a round is an opponent whom the others can gain from.
    beaten = finished and walk.act is Act.QUIT and walk.stage is Stage.SCORED
    return Counts.AGAINST_ONLY if beaten else Counts.FORFEITED


def _exits(table: Table) -> list[Interruption]:
    """Walking away: leaving, stopping, kicking an active player, or pausing for good while behind."""
    for_good = table.ending is Ending.NEVER_RESUMED and table.pause_reason is PauseReason.ASKED
    return [
        *(each for act in (Act.QUIT, Act.KICKED, Act.STOPPED) for each in conduct.of(table, act).values()),
        *(each for each in conduct.of(table, Act.PAUSED).values() if for_good and each.behind),
    ]


def _last_opponent_was_away(table: Table) -> bool:
    """Whether the match ended with the kick of someone who was away, which is their forfeit."""
    here = [user_id for user_id, player in table.people.items() if not player.away]
    kicked = [user_id for user_id in table.people if user_id in table.barred]
    stopped = table.ending is not Ending.STOPPED or conduct.of(table, Act.STOPPED)
    return bool(kicked) and kicked[0] not in here and len(here) <= 1 and not stopped


def needs_a_free_exit(walk: Interruption) -> bool:
    acts = (Act.QUIT, Act.KICKED, Act.STOPPED)
    return walk.act in acts and walk.stage is Stage.DEALT and not (walk.alone or walk.charged)


def has_won_enough(user_id: int, people: Collection[int], wins: Wins) -> bool:
    """Whether someone has had the day's wins against all the other people."""
    rivals = [other for other in people if other != user_id]
    return bool(rivals) and all(wins.get((user_id, other), 0) >= WINS_A_DAY for other in rivals)
