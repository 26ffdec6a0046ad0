"""What a lobby and a result say about being rated."""

from bot.screens.render_context import RenderContext
from bot.tables.fairness import played_to_its_end
from bot.tables.last_round import undecided
from bot.tables.rated import at_stake, leaving_is_final, left_for_good, why_unrated
from bot.tables.table import Phase, Table, Unrated
from bot.ui.blocks import Block, option
from bot.ui.localizer import Localizer
from bot.ui.text import lines

CHOICES = {"casual": True, "rated": False}
"""Whether the table is to be casual, by the value in the lobby's menu."""


def in_lobby(words: Localizer, table: Table) -> str:
    reason = why_unrated(table)
    if reason is Unrated.TOO_FEW_PEOPLE:
        return words("lobby-rated-from-two")
    return words(f"unrated-{reason}" if reason else "rated")


def options(words: Localizer, table: Table) -> list[Block]:
    """The lobby menu's switch between rated and casual. Empty if the server never rates this table."""
    if table.excluded:
        return []
    value = "rated" if table.casual else "casual"
    return [option(words(f"label-play-{value}"), value, words(f"play-{value}-means"))]


def in_result(ctx: RenderContext) -> str | None:
    table, words = ctx.table, ctx.words
    if table.match is None or not table.kind.recorded:
        return None
    if reason := why_unrated(table):
        return f"-# {words(f'unrated-{reason}')}"
    dealt = table.players[: len(table.match.totals)]
    spared = any(player.user_id and not player.rating for player in dealt)
    how = "rated-as-a-loss" if not played_to_its_end(table) else "rated-in-part" if spared else "rated"
    shown = any(player.rating and not player.newcomer for player in dealt)
    return f"-# {words(how)}" + (f" · {words('ratings-are-all-time')}" if shown else "")


def before_stopping(words: Localizer, table: Table) -> str | None:
    fairer = words("stop-or-last-round") if undecided(table) and not table.paused else None
    return lines(words("stopping-costs"), fairer) if at_stake(table) else None


def before_leaving(words: Localizer, table: Table) -> str | None:
    return f"**{words('leaving-is-final')}**" if leaving_is_final(table) else None


def after_leaving(words: Localizer, table: Table, user_id: int) -> str:
    if table.called_off:
        return words("challenge-off")
    final = (
        table.phase is not Phase.OVER and table.seat_of(user_id) is not None and left_for_good(table, user_id)
    )
    return lines(words("you-left"), words("leaving-is-final") if final else None)
