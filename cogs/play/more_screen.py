"""The pages behind `More` and `Details`. `More` opens on the rules, so those are one tap from the hand."""

from typing import Literal, get_args

from bot.interactions.drafts import cancel_route
from bot.screens import (
    deck_jokers,
    joker_texts,
    last_round,
    lasting_rules,
    log,
    news,
    rated,
    results,
    round_status,
)
from bot.screens.render_context import RenderContext
from bot.screens.setup import chosen_by_table, describe_deck_rules, describe_pace, describe_rule
from bot.store.preferences import PersonSettings
from bot.tables.table import LOGGED_MOVES, Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import MOST_TEXT, Message
from bot.ui.text import countdown, escape, length, lines
from cogs.settings import personal
from cogs.settings.help import cards_page

Page = Literal["rules", "cards", "moves", "scores", "settings"]
_BUTTONS_IN_A_ROW = 3
"""As many as a phone fits side by side."""


def more(ctx: RenderContext, page: Page, settings: PersonSettings, now: float) -> Message:
    """A page is never updated, so one that can go stale says that it was drawn at `now`, a Unix time."""

    def draw(ctx: RenderContext) -> Message:
        dated = page in ("moves", "scores") and ctx.table.phase is not Phase.OVER
        age = [blocks.text(f"-# {ctx.words('more-as-of', when=countdown(now))}")] if dated else []
        return Message(*_content(ctx, page, settings), *age, *_buttons(ctx, page))

    return ctx.fitted(draw)


def _content(ctx: RenderContext, page: Page, settings: PersonSettings) -> list[Block]:
    words, table = ctx.words, ctx.table
    match page:
        case "rules":
            return [_rules(words, table, brief=ctx.brief)]
        case "cards":
            return [_cards(words, table)]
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
    return blocks.rows(pages, _BUTTONS_IN_A_ROW) + blocks.rows([*exits, close])


def leave_question(ctx: RenderContext, *, from_more: bool) -> Message:
    """Stay goes back to the `More` page if the question came from there, and else only closes it."""
    asked = ctx.words(
        "more-ask-leave",
        place=f"<#{ctx.table.channel_id}>" if ctx.table.guest else escape(ctx.table.place),
        progress=round_status.progress(ctx),
        names=ctx.names(ctx.table.present),
    )
    if ctx.table.kind.personal:
        asked = ctx.words("practice-ask-leave")
    back = blocks.route("more-page", ctx.table.id, "rules") if from_more else cancel_route()
    buttons = [
        ctx.button("more-leave", "more-left", style=Style.DANGER),
        blocks.button(ctx.words("label-more-stay"), back),
    ]
    return Message(
        blocks.card(blocks.text(lines(asked, rated.before_leaving(ctx.words, ctx.table)))),
        *blocks.rows(buttons),
    )


def _rules(words: Localizer, table: Table, *, brief: bool) -> Block:
    setup = table.setup
    chosen = [f"- {describe_rule(words, *rule, setup.rules.deck)}" for rule in chosen_by_table(setup.rules)]
    brought = [f"- {line}" for line in describe_deck_rules(words, setup.rules)]
    chosen += [f"- {line}" for line in deck_jokers.house_rules(words, setup, brief=brief)]
    jokers = list(dict.fromkeys(deck_jokers.of_table(words, table)))
    parts = [
        lines(
            f"## {words('table-rules-title')}",
            describe_pace(words, setup, table),
            *chosen or [words("setup-official")],
        ),
        lines(f"### {words('table-rules-deck')}", *brought) if brought else "",
        lines(f"### {words('setup-jokers')}", deck_jokers.listed(words, jokers)) if jokers else "",
    ]
    reading = blocks.rows(deck_jokers.read_button(words, jokers, route("deck-read", table.id)))
    return blocks.card(*map(blocks.text, filter(None, parts)), *reading)


def _cards(words: Localizer, table: Table) -> Block:
    """The help for the cards of the table's deck."""
    text = lines(words(f"help-{cards_page(table.setup.rules.deck)}"), f"-# {words('table-rules-come-first')}")
    return blocks.card(blocks.text(text))


def details(ctx: RenderContext) -> list[Message]:
    """Everything that a crowded hand or table leaves out, in as many messages as that takes."""
    words = ctx.words
    parts = [
        f"### {words('label-details')}",
        words("on-top", card=round_status.top_card(ctx)),
        round_status.top_joker_in_full(ctx),
        *lasting_rules.in_force(ctx),
        *lasting_rules.open_hands(ctx),
        *news.in_full(ctx),
        *joker_texts.shown_hands(ctx),
        *joker_texts.held_jokers(ctx),
        *(sentence for move in ctx.table.log[-LOGGED_MOVES:] for sentence in log.sentences(ctx, move)),
    ]
    pages = [""]
    for part in filter(None, parts):
        if length(pages[-1]) + length(part) >= MOST_TEXT:
            pages.append("")
        pages[-1] += f"{part}\n"
    close = blocks.rows([blocks.button(words("label-close"), blocks.route("table-rules-close"))])
    return [Message(blocks.card(blocks.text(page.rstrip())), *close) for page in pages]
