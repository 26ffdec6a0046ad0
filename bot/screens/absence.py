"""What a hand tells someone who comes back to it: why the match is paused, and the results they missed."""

from bot.screens.render_context import RenderContext
from bot.tables.table import Phase
from bot.ui.text import lines, unbroken

_RESULTS_SHOWN = 3


def while_away(scene: RenderContext) -> str:
    table = scene.table
    if scene.seat not in table.present or table.phase is Phase.OVER:
        return ""
    return lines(*_unseen_results(scene), _why_paused(scene))


def _why_paused(scene: RenderContext) -> str | None:
    table, words = scene.table, scene.words
    if not table.paused:
        return None
    why = f"{words(f'paused-{table.pause_reason}')} " if table.pause_reason else ""
    return why + words("paused-how-to-go-on")


def _unseen_results(scene: RenderContext) -> list[str]:
    first = None if scene.seat is None else scene.table.players[scene.seat].unseen_from
    if first is None:
        return []
    unseen = list(enumerate(scene.table.game.results, 1))[first - 1 :]
    return [
        scene.words(
            "unseen-result",
            number=number,
            name=scene.name(result.winner),
            totals=" · ".join(
                unbroken(f"{scene.name(seat)} {total}")
                for seat, total in enumerate(result.totals)
                if seat in scene.table.present
            ),
        )
        for number, result in unseen[-_RESULTS_SHOWN:]
    ]
