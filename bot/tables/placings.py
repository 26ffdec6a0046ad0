"""Where everyone stands in a match."""

from bot.engine.cards import Seat
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.lasting import multiplier
from bot.engine.match import Match
from bot.engine.round import Exit, Out
from bot.engine.ruleset import ruleset_of
from bot.store.results.counting import Counts, Placing
from bot.store.results.recording import RoundRow
from bot.tables import conduct
from bot.tables.fairness import who_counts
from bot.tables.player import Presence
from bot.tables.rated import ruled_out
from bot.tables.table import Act, Table


def places(table: Table) -> dict[Seat, int]:
    """Each seat's place, best first. Equals share a place, and those who left come after those who stayed.

    Whoever left or was eliminated later is placed higher. An eliminated player who leaves keeps their place.
    """
    match = table.game
    best_is_high = not ruleset_of(match.round.rules).losers_tally
    eliminated, exits = match.eliminated, _exits(match)
    quitters = list(conduct.of(table, Act.QUIT))[::-1]
    last_scored = match.results[-1].players if match.results else range(len(match.totals))

    def badness(seat: Seat) -> tuple[bool, int, int, int]:
        player, total = table.players[seat], match.totals[seat]
        # A kick is no fault of theirs, but a low total that has sat rounds out is not earned.
        excused = player.user_id in table.barred and (best_is_high or seat in last_scored)
        walked_out = player.presence is not Presence.SEATED and not (excused or seat in eliminated)
        won = seat in match.winners
        gone = 2 + quitters.index(seat) if seat in quitters else walked_out
        return not won, gone, exits.get(seat, 0), 0 if won else -total if best_is_high else total

    by_seat = [badness(seat) for seat in range(len(match.totals))]
    ranking = sorted(by_seat)
    seats = sorted(range(len(by_seat)), key=by_seat.__getitem__)
    return {seat: ranking.index(by_seat[seat]) + 1 for seat in seats}


def _exits(match: Match) -> dict[Seat, int]:
    """A rank that outweighs totals: below 0 for those who finished, and above 0 for those knocked out."""
    if match.round.rules.target != SINGLE_ROUND:
        return {seat: len(match.results) + 1 - number for seat, number in match.eliminated.items()}
    return exit_ranks(match.results[-1].out if match.results else ())


def exit_ranks(outs: tuple[Out, ...]) -> dict[Seat, int]:
    """Lower is better: the first to finish is furthest below 0, and the first knocked out furthest above."""
    return {
        out.seat: (len(outs) - order) * (-1 if out.how is Exit.FINISHED else 1)
        for order, out in enumerate(outs)
    }


def earnings(match: Match) -> dict[Seat, int]:
    """What the round that has just ended was worth to its winners, and to each who went out after them."""
    result, times = match.results[-1], multiplier(match.round.lasting)
    winners = match.round.rules.side(result.winner)
    return {out.seat: out.earned * times for out in result.out} | dict.fromkeys(winners, result.points)


def last_round_rows(table: Table) -> list[RoundRow]:
    result = table.game.results[-1]
    winners, earned = table.setup.rules.side(result.winner), earnings(table.game)
    return [
        RoundRow(seat, table.players[seat].user_id, seat in winners, earned.get(seat, 0), result.totals[seat])
        for seat in result.players
    ]


def placings(table: Table) -> list[Placing]:
    match, side, placed = table.game, table.setup.rules.side, places(table)
    counts = who_counts(table, placed)
    return [
        Placing(
            seat=seat,
            side=min(side(seat)),
            user_id=table.players[seat].user_id,
            name=table.players[seat].name,
            place=place,
            total=match.totals[seat],
            rounds=0
            if counts.get(seat) is Counts.FORFEITED
            else sum(seat in each.players for each in match.results),
            rounds_won=tuple(result.points for result in match.results if seat in side(result.winner)),
            tally=table.players[seat].tally,
            counts=counts.get(seat, Counts.FULLY),
        )
        for seat, place in placed.items()
    ]


def is_rated(table: Table) -> bool:
    """Whether a finished match bears on anyone's record."""
    counts = [each for each in who_counts(table, places(table)).values() if each is not Counts.LEFT_OUT]
    return not ruled_out(table) and len(counts) > 1 and set(counts) != {Counts.AS_OPPONENT}
