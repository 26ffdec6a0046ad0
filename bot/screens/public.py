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


def public(scene: RenderContext, without_dm: Sequence[Seat] = (), chart: bytes | None = None) -> Message:
    assert scene.seat is None
    return scene.fitted(partial(_draw, without_dm=without_dm, chart=chart))


def _draw(scene: RenderContext, without_dm: Sequence[Seat], chart: bytes | None) -> Message:
    table = scene.table
    if table.phase is Phase.LOBBY:
        return lobby(scene)
    if table.phase is Phase.OVER:
        card = blocks.card(*results.match_over(scene, chart=bool(chart)), accent=results.GOLD)
        return Message(card, *results.rematch_row(scene), files={results.CHART: chart} if chart else None)
    if table.game.round.over:
        card = blocks.card(*results.round_over(scene), accent=results.GOLD)
        return Message(card, *_buttons(scene, [results.next_round_button(scene)]))
    head = lines(
        f"## {round_status.whose_move(scene)}",
        scene.words("on-top", card=round_status.top_card(scene)),
        round_status.top_joker(scene),
        round_status.small_print(scene),
        round_status.standing_orders(scene),
    )
    foot = lines(
        log.recent(scene, LOGGED_MOVES),
        f"-# {scene.words('dms-closed-public', name=scene.names(without_dm))}" if without_dm else None,
    )
    card = blocks.card(
        round_status.beside_top_card(scene, head),
        blocks.text(round_status.roster(scene)),
        *([blocks.separator(), blocks.text(foot)] if foot else []),
        accent=scene.accent,
    )
    calls = [scene.button("uno", "call", "uno"), scene.button("catch", "call", "catch")]
    return Message(card, *_buttons(scene, [*calls, *abridged.details_button(scene, head, foot)]))


def _buttons(scene: RenderContext, playing: list[Block]) -> list[Block]:
    table = scene.table
    middle = [scene.button("resume", "resume", style=Style.GO)] if table.paused else playing
    hand = scene.button("my-hand", "hand", style=Style.PRIMARY)
    join = [] if table.event_id else [scene.button("join", "join", table.edition)]
    return blocks.rows([hand, *middle, *join])
