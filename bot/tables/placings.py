"""Where everyone stands in a match."""

from bot.engine.cards import Seat
from bot.store.results import Placing, RoundRow
from bot.tables.player import Presence
from bot.tables.table import Table


def places(table: Table) -> dict[Seat, int]:
    """Each seat's place, best first. Equals share a place, and those who left come after those who stayed."""
    match = table.game
    best_is_high = match.round.rules.scoring == "winner"
    last_scored = match.results[-1].players if match.results else range(len(match.totals))

    def badness(seat: Seat) -> tuple[bool, bool, int]:
        player, total = table.players[seat], match.totals[seat]
        # A kick is no fault of theirs, but a low total that has sat rounds out is not earned.
        excused = player.user_id in table.barred and (best_is_high or seat in last_scored)
        walked_out = player.presence is not Presence.SEATED and not excused
        won = seat in match.winners
        return not won, walked_out, 0 if won else -total if best_is_high else total

    seats = sorted(range(len(match.totals)), key=badness)
    ranking = [badness(seat) for seat in seats]
    return {seat: ranking.index(badness(seat)) + 1 for seat in seats}


def last_round_rows(table: Table) -> list[RoundRow]:
    result = table.game.results[-1]
    winners = table.setup.rules.side(result.winner)
    return [
        RoundRow(
            seat,
            table.players[seat].user_id,
            seat in winners,
            result.points * (seat in winners),
            result.totals[seat],
        )
        for seat in result.players
    ]


def placings(table: Table) -> list[Placing]:
    match, side = table.game, table.setup.rules.side
    return [
        Placing(
            seat=seat,
            side=min(side(seat)),
            user_id=table.players[seat].user_id,
            name=table.players[seat].name,
            place=place,
            total=match.totals[seat],
            rounds=sum(seat in result.players for result in match.results),
            rounds_won=tuple(result.points for result in match.results if seat in side(result.winner)),
            tally=table.players[seat].tally,
        )
        for seat, place in places(table).items()
    ]
