"""Everything that a crowded hand or table leaves out, in as many messages as that takes."""

from bot.screens import joker_texts, lasting_rules, log, news, round_status
from bot.screens.render_context import RenderContext
from bot.tables.table import LOGGED_MOVES
from bot.ui import blocks
from bot.ui.message import MOST_TEXT, Message
from bot.ui.text import length


def details(scene: RenderContext) -> list[Message]:
    words = scene.words
    parts = [
        f"### {words('label-details')}",
        words("on-top", card=round_status.top_card(scene)),
        round_status.top_joker_in_full(scene),
        *lasting_rules.in_force(scene),
        *lasting_rules.open_hands(scene),
        *news.in_full(scene),
        *joker_texts.shown(scene),
        *joker_texts.held(scene),
        *(sentence for move in scene.table.log[-LOGGED_MOVES:] for sentence in log.sentences(scene, move)),
    ]
    pages = [""]
    for part in filter(None, parts):
        if length(pages[-1]) + length(part) >= MOST_TEXT:
            pages.append("")
        pages[-1] += f"{part}\n"
    close = blocks.rows([blocks.button(words("label-close"), blocks.route("table-rules-close"))])
    return [Message(blocks.card(blocks.text(page.rstrip())), *close) for page in pages]
