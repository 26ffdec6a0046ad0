"""What a hand tells someone who comes back to it: why the match is paused, and the results they missed."""

from bot.screens.render_context import RenderContext
from bot.tables.table import Phase
from bot.ui.text import lines, unbroken

_RESULTS_SHOWN = 3


def while_away(ctx: RenderContext) -> str:
    table = ctx.table
    if ctx.seat not in table.present or table.phase is Phase.OVER:
        return ""
    return lines(*_unseen_results(ctx), _why_paused(ctx))


def _why_paused(ctx: RenderContext) -> str | None:
    table, words = ctx.table, ctx.words
    if not table.paused:
        return None
    why = f"{words(f'paused-{table.pause_reason}')} " if table.pause_reason else ""
    return why + words("paused-how-to-go-on")


def _unseen_results(ctx: RenderContext) -> list[str]:
    first = None if ctx.seat is None else ctx.table.players[ctx.seat].unseen_from
    if first is None:
        return []
    unseen = list(enumerate(ctx.table.game.results, 1))[first - 1 :]
    return [
        ctx.words(
            "unseen-result",
            number=number,
            name=ctx.name(result.winner),
            totals=" · ".join(
                unbroken(f"{ctx.name(seat)} {total}")
                for seat, total in enumerate(result.totals)
                if seat in ctx.table.present
            ),
        )
        for number, result in unseen[-_RESULTS_SHOWN:]
    ]
