"""Everything that a crowded hand or table leaves out, in as many messages as that takes."""

from bot.screens import joker_texts, lasting_rules, log, news, round_status
from bot.screens.render_context import RenderContext
from bot.tables.table import LOGGED_MOVES
from bot.ui import blocks
from bot.ui.message import MOST_TEXT, Message
from bot.ui.text import length


def details(ctx: RenderContext) -> list[Message]:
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
