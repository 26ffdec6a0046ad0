"""Each round's points as a table, cut into parts that are narrow enough for a phone."""

from collections.abc import Sequence

from bot.engine.cards import Seat
from bot.screens.names import crowd_labels
from bot.screens.render_context import RenderContext
from bot.ui.text import length, lines, verbatim

_ROUNDS_A_PART = 3
_COLUMN = 5


def score_table(ctx: RenderContext, seats: Sequence[Seat], room: int) -> str:
    """A row for each seat and a column for each round. The earliest rounds give way to fit `room`."""
    words, rounds = ctx.words, range(len(ctx.table.game.results))
    if not rounds:
        return f"-# {words('sheet-empty')}"
    parts = [_part(ctx, seats, rounds[n : n + _ROUNDS_A_PART]) for n in rounds[::_ROUNDS_A_PART]]
    dropped = 0
    while len(parts) > 1 and sum(map(length, parts)) > room:
        del parts[0]
        dropped += _ROUNDS_A_PART
    missing = f"-# {words('sheet-left-out', count=dropped)}" if dropped else None
    return lines(f"-# {words('sheet-key')}", missing, *parts)


def _part(ctx: RenderContext, seats: Sequence[Seat], rounds: range) -> str:
    """Names come last, where their width cannot push a column out of line."""
    words, labels = ctx.words, crowd_labels(ctx.table.players, ctx.labels)
    rows = [([f"{words('sheet-round', number=n + 1)} " for n in rounds], words("sheet-player"))]
    rows += [
        ([_cell(ctx, seat, n) for n in rounds], words("you") if seat == ctx.seat else labels[seat])
        for seat in seats
    ]
    text = ("".join(cell.rjust(_COLUMN) for cell in cells) + f" {verbatim(name)}" for cells, name in rows)
    return lines("```", *text, "```")


def _cell(ctx: RenderContext, seat: Seat, index: int) -> str:
    results = ctx.table.game.results
    result, earlier = results[index], results[index - 1].totals if index else ()
    added = sum(result.totals[seat : seat + 1]) - sum(earlier[seat : seat + 1])
    if seat not in result.players and not added:
        return "- "
    return f"{added}{'*' if seat == result.winner else ' '}"
