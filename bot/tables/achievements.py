"""The achievements, and who has reached which when a round or a match ends. None bears on a rating or title.

Each has the messages `achievement-<name>` and `achievement-<name>-how`. Its name is stored, so keep it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bot.ai.level import Level
from bot.engine.cards import Seat
from bot.engine.house_rules import SINGLE_ROUND
from bot.store.db.database import Transaction
from bot.store.results.achievements import grant
from bot.tables import evening
from bot.tables.awards import deficit
from bot.tables.feats import Counts, Feat, counts_of
from bot.tables.player import Presence
from bot.tables.table import Ending, Table


@dataclass(frozen=True, slots=True)
class _Showing:
    """How one seat has done in the match so far."""

    table: Table
    seat: Seat
    counts: Counts

    def count(self, feat: Feat) -> int:
        return self.counts[self.seat, feat]

    @property
    def side(self) -> tuple[Seat, ...]:
        return self.table.setup.rules.side(self.seat)

    def won_last(self, rounds: int = 1) -> bool:
        results = self.table.game.results[-rounds:]
        return len(results) == rounds and all(result.winner in self.side for result in results)

    @property
    def won_match(self) -> bool:
        return self.table.ending is Ending.WON and self.seat in self.table.game.winners

    @property
    def beat_hard(self) -> bool:
        rivals = (seat for seat in self.table.game.results[-1].players if seat not in self.side)
        return self.won_last() and any(self.table.players[seat].level is Level.HARD for seat in rivals)


ACHIEVEMENTS: dict[str, Callable[[_Showing], bool]] = {
    "round": lambda s: s.won_last(),
    "match": lambda s: s.won_match and s.table.setup.rules.target != SINGLE_ROUND,
    "streak": lambda s: s.won_last(3),
    "haul": lambda s: s.won_last() and s.table.game.results[-1].points >= 200,
    "clean": lambda s: s.count(Feat.CLEAN_WINS) > 0,
    "wild": lambda s: s.count(Feat.WILD_WINS) > 0,
    "recovery": lambda s: s.count(Feat.RECOVERY) >= 15,
    "comeback": lambda s: s.won_match and deficit(s.table.game, s.seat) >= 200,
    "crowd": lambda s: s.won_last() and len(s.table.game.results[-1].players) >= 6,
    "hard": lambda s: s.beat_hard,
    "mercy": lambda s: s.won_last() and s.table.setup.rules.deck == "no_mercy",
    "hit": lambda s: s.count(Feat.HIT) >= 8,
    "blow": lambda s: s.count(Feat.BLOW) >= 10,
    "hoard": lambda s: s.count(Feat.PEAK) >= 20,
    "bluff": lambda s: s.count(Feat.BLUFFS) > 0,
    "detective": lambda s: s.count(Feat.BLUFFS_FOUND) > 0,
    "catch": lambda s: s.count(Feat.CATCHES) > 0,
    "jump": lambda s: s.count(Feat.JUMP_INS) > 0,
    "joker": lambda s: s.count(Feat.JOKERS) >= 3,
    "evening": lambda s: s.won_match and evening.wins(s.table)[s.seat] >= 3,
}


def _reached(table: Table) -> dict[int, list[str]]:
    """By user id. Only those who are playing their own cards reach any, and only while no card is hidden."""
    if not (table.game.round.over and table.game.results and table.ending in (None, Ending.WON)):
        return {}
    counts = counts_of(table.feats)
    return {
        player.user_id: [name for name, test in ACHIEVEMENTS.items() if test(_Showing(table, seat, counts))]
        for seat in table.game.results[-1].players
        if (player := table.players[seat]).user_id and player.presence is Presence.SEATED and not player.away
    }


async def record(transaction: Transaction, table: Table) -> Table:
    """Store what people have reached. The table that it returns holds what is new to each, to announce."""
    reached = _reached(table)
    for seat, player in enumerate(table.players):
        names = reached.get(player.user_id or 0)
        new = await grant(transaction, player.user_id, names) if names and player.user_id else ()
        if new != player.unlocked:
            table = table.with_player(seat, unlocked=new)
    return table
