"""The message in the channel: the lobby, then the table, then the results."""

from collections.abc import Sequence
from functools import partial

from bot.engine.cards import Seat
from bot.screens import abridged, log, results, round_status
from bot.screens.lobby import lobby
from bot.screens.render_context import RenderContext
from bot.tables.table import LOGGED_MOVES, Phase
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.message import Message
from bot.ui.text import lines


def public(ctx: RenderContext, without_dm: Sequence[Seat] = (), chart: bytes | None = None) -> Message:
    assert ctx.seat is None
    return ctx.fitted(partial(_draw, without_dm=without_dm, chart=chart))


def _draw(ctx: RenderContext, without_dm: Sequence[Seat], chart: bytes | None) -> Message:
    table = ctx.table
    if table.phase is Phase.LOBBY:
        return lobby(ctx)
    if table.phase is Phase.OVER:
        return results.match_over(ctx, chart)
    if table.game.round.over:
        card = blocks.card(*results.round_over(ctx), accent=results.GOLD)
        return Message(card, *_buttons(ctx, [results.next_round_button(ctx)]))
    return _in_play(ctx, without_dm)


def _in_play(ctx: RenderContext, without_dm: Sequence[Seat]) -> Message:
    """From the top: whose move it is and the top card, the players, the last moves and the buttons."""
    head = lines(
        f"## {round_status.whose_move(ctx)}",
        ctx.words("on-top", card=round_status.top_card(ctx)),
        round_status.top_joker(ctx),
        round_status.small_print(ctx),
        round_status.ongoing(ctx),
    )
    foot = lines(
        log.recent(ctx, LOGGED_MOVES),
        f"-# {ctx.words('dms-closed-public', name=ctx.names(without_dm))}" if without_dm else None,
    )
    card = blocks.card(
        round_status.beside_top_card(ctx, head),
        blocks.text(round_status.roster(ctx)),
        *([blocks.separator(), blocks.text(foot)] if foot else []),
        accent=ctx.accent,
    )
    calls = [ctx.button("uno", "call", "uno"), ctx.button("catch", "call", "catch")]
    return Message(card, *_buttons(ctx, [*calls, *abridged.details_button(ctx, head, foot)]))


def _buttons(ctx: RenderContext, playing: list[Block]) -> list[Block]:
    table = ctx.table
    middle = [ctx.resume_button()] if table.paused else playing
    hand = ctx.button("my-hand", "hand", style=Style.PRIMARY)
    join = [ctx.button("join", "join", table.edition)] if table.kind.joinable else []
    return blocks.rows([hand, *middle, *join])
