"""What the screens add at a table whose messages stop updating unless they are tapped."""

from collections.abc import Sequence

from bot.engine.cards import Seat
from bot.screens.render_context import RenderContext
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message


def table_button(words: Localizer, table: Table) -> Message:
    """What a new table shows until its id is saved. It needs no edit to stay useful."""
    button = blocks.button(words("label-show-table"), route("show-table", table.id), Style.PRIMARY)
    return Message(*blocks.rows([button]))


def lapsed_table(words: Localizer, table: Table) -> Message:
    return Message(blocks.text(words("table-lapsed")), *table_button(words, table).blocks)


def waiting_line(ctx: RenderContext, seats: Sequence[Seat]) -> str:
    return ctx.words("waiting-for-hand", name=ctx.names(seats))


def with_wait(ctx: RenderContext, table: Message, seats: Sequence[Seat]) -> Message:
    """The table, with whose hand it waits for and a way to go on without them."""
    onward = blocks.rows([ctx.button("play-on", "play-on")])
    return Message(*table.blocks, blocks.text(waiting_line(ctx, seats)), *onward, files=table.files)


def private_only(words: Localizer) -> Message:
    """In place of a table that nobody else would see."""
    practise = blocks.button(words("label-practice"), route("practice"), Style.GO)
    return Message(blocks.text(words("refused-private-only")), *blocks.rows([practise]))
