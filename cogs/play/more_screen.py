"""The pages behind the hand's `More` button. It opens on the rules, so those are one tap from the hand."""

from typing import Literal, get_args

from bot.screens import last_round, log, rated, results, round_status
from bot.screens.render_context import RenderContext
from bot.store.preferences import PersonSettings
from bot.tables.table import Phase
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.message import Message
from bot.ui.text import countdown, escape, lines
from cogs.play import table_rules
from cogs.settings import personal

Page = Literal["rules", "cards", "moves", "scores", "settings"]
_A_ROW = 3
"""As many as a phone fits side by side."""


def more(ctx: RenderContext, page: Page, settings: PersonSettings, now: float) -> Message:
    """`now` is the date. A page does not follow the game, so one that can go stale says when it was drawn."""

    def draw(ctx: RenderContext) -> Message:
        dated = page in ("moves", "scores") and ctx.table.phase is not Phase.OVER
        age = [blocks.text(f"-# {ctx.words('more-as-of', when=countdown(now))}")] if dated else []
        return Message(*_content(ctx, page, settings), *age, *_buttons(ctx, page))

    return ctx.fitted(draw)


def _content(ctx: RenderContext, page: Page, settings: PersonSettings) -> list[Block]:
    words, table = ctx.words, ctx.table
    match page:
        case "rules":
            return [table_rules.in_force(words, table, brief=ctx.brief)]
        case "cards":
            return [table_rules.cards(words, table)]
        case "moves":
            moves = log.lap(ctx) or words("more-no-moves")
            return [blocks.card(blocks.text(lines(f"### {words('more-moves-title')}", moves)))]
        case "scores":
            return results.score_sheet(ctx).blocks
        case "settings":
            return personal.settings(words, settings, ("more-setting", table.id)).blocks


def _buttons(ctx: RenderContext, shown: Page) -> list[Block]:
    pages = [
        ctx.button(f"page-{page}", "more-page", page, style=Style.PRIMARY if page == shown else Style.PLAIN)
        for page in get_args(Page)
    ]
    playing = ctx.seat in ctx.table.present and ctx.table.phase is not Phase.OVER
    exits = [*last_round.button(ctx), ctx.button("leave", "more-leave")] if playing else []
    close = blocks.button(ctx.words("label-close"), route("table-rules-close"))
    return blocks.rows(pages, _A_ROW) + blocks.rows([*exits, close])


def leave_question(ctx: RenderContext) -> Message:
    asked = ctx.words(
        "more-ask-leave",
        place=escape(ctx.table.place),
        progress=round_status.progress(ctx),
        names=ctx.names(ctx.table.present),
    )
    if ctx.table.kind.personal:
        asked = ctx.words("practice-ask-leave")
    buttons = [
        ctx.button("more-leave", "more-left", style=Style.DANGER),
        ctx.button("more-stay", "more-page", "rules"),
    ]
    return Message(
        blocks.card(blocks.text(lines(asked, rated.before_leaving(ctx.words, ctx.table)))),
        *blocks.rows(buttons),
    )
