"""The awards of a finished match. They are worked out when shown, and count for nothing."""

from typing import NamedTuple

from bot.engine.cards import Seat
from bot.engine.match import Match
from bot.engine.ruleset import ruleset_of
from bot.tables.feats import Feat, counts_of
from bot.tables.table import Table

MOST_AWARDS = 3
_LEAST_DEFICIT = 100
_FOR_FEATS = (
    ("hit", Feat.HIT, 4),
    ("bluff", Feat.BLUFFS, 1),
    ("recovery", Feat.RECOVERY, 12),
    ("detective", Feat.BLUFFS_FOUND, 1),
    ("catcher", Feat.CATCHES, 1),
    ("jumper", Feat.JUMP_INS, 1),
    ("close", Feat.LAST_CARDS, 1),
    ("magnet", Feat.DRAWN, 3),
)
"""Each award, the feat whose leader gets it, and the least that is worth telling. The best stories lead."""


class Award(NamedTuple):
    name: str
    seat: Seat
    figure: int
    target: Seat | None = None


def deficit(match: Match, seat: Seat) -> int:
    """The most points by which the seat trailed the leader after any round."""
    sign = -1 if ruleset_of(match.round.rules).losers_tally else 1
    return max(
        (
            sign * (result.totals[rival] - result.totals[seat])
            for result in match.results
            if seat in result.players
            for rival in result.players
        ),
        default=0,
    )


def _deserved(table: Table) -> list[Award]:
    """Every award that someone has earned, once for each who shares the lead in it."""
    match, counts = table.game, counts_of(table.feats)
    behind = (Award("comeback", seat, deficit(match, seat)) for seat in match.winners)
    awards = [award for award in behind if award.figure >= _LEAST_DEFICIT]
    for name, feat, least in _FOR_FEATS:
        seats = [seat for seat in range(len(match.totals)) if name != "close" or seat not in match.winners]
        best = max((least, *(counts[seat, feat] for seat in seats)))
        awards += [
            Award(name, seat, best, counts[seat, Feat.VICTIM] if feat is Feat.HIT else None)
            for seat in seats
            if counts[seat, feat] == best
        ]
    return awards


def awards(table: Table) -> list[Award]:
    """The winners get one at most. People come before computers, and nobody gets two while another waits."""
    if not (table.match and table.match.winners and table.match.results):
        return []
    winners, players = table.match.winners, table.players
    deserved = [each for each in _deserved(table) if players[each.seat].user_id or players[each.seat].level]
    given: list[Award] = []

    def is_free(award: Award) -> bool:
        return not any(
            each.name == award.name or (each.seat in winners and award.seat in winners) for each in given
        )

    def claim(award: Award) -> tuple[int, bool]:
        return sum(each.seat == award.seat for each in given), players[award.seat].level is not None

    while len(given) < MOST_AWARDS and (free := list(filter(is_free, deserved))):
        given.append(min(free, key=claim))
    return sorted(given, key=deserved.index)
