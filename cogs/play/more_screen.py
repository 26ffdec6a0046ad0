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
from cogs.settings import personal_screen

Page = Literal["rules", "cards", "moves", "scores", "settings"]
_A_ROW = 3
"""As many as a phone fits side by side."""


def more(scene: RenderContext, page: Page, settings: PersonSettings, now: float) -> Message:
    """`now` is the date. A page does not follow the game, so one that can go stale says when it was drawn."""

    def draw(scene: RenderContext) -> Message:
        dated = page in ("moves", "scores") and scene.table.phase is not Phase.OVER
        age = [blocks.text(f"-# {scene.words('more-as-of', when=countdown(now))}")] if dated else []
        return Message(*_content(scene, page, settings), *age, *_buttons(scene, page))

    return scene.fitted(draw)


def _content(scene: RenderContext, page: Page, settings: PersonSettings) -> list[Block]:
    words, table = scene.words, scene.table
    match page:
        case "rules":
            return [table_rules.in_force(words, table, brief=scene.brief)]
        case "cards":
            return [table_rules.cards(words, table)]
        case "moves":
            moves = log.lap(scene) or words("more-no-moves")
            return [blocks.card(blocks.text(lines(f"### {words('more-moves-title')}", moves)))]
        case "scores":
            return results.score_sheet(scene).blocks
        case "settings":
            return personal_screen.settings(words, settings, ("more-setting", table.id)).blocks


def _buttons(scene: RenderContext, shown: Page) -> list[Block]:
    pages = [
        scene.button(f"page-{page}", "more-page", page, style=Style.PRIMARY if page == shown else Style.PLAIN)
        for page in get_args(Page)
    ]
    playing = scene.seat in scene.table.present and scene.table.phase is not Phase.OVER
    exits = [*last_round.button(scene), scene.button("leave", "more-leave")] if playing else []
    close = blocks.button(scene.words("label-close"), route("table-rules-close"))
    return blocks.rows(pages, _A_ROW) + blocks.rows([*exits, close])


def leave_question(scene: RenderContext) -> Message:
    asked = scene.words(
        "more-ask-leave",
        place=escape(scene.table.place),
        progress=round_status.progress(scene),
        names=scene.names(scene.table.present),
    )
    if scene.table.practice:
        asked = scene.words("practice-ask-leave")
    buttons = [
        scene.button("more-leave", "more-left", style=Style.DANGER),
        scene.button("more-stay", "more-page", "rules"),
    ]
    return Message(
        blocks.card(blocks.text(lines(asked, rated.before_leaving(scene.words, scene.table)))),
        *blocks.rows(buttons),
    )
