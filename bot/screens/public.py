"""The message in the channel: the lobby, then the table, then the results."""

from collections.abc import Sequence
from functools import partial

from bot.engine.cards import Seat
from bot.screens import abridged, backs, log, party, results, round_status
from bot.screens.lobby import lobby
from bot.screens.render_context import RenderContext
from bot.tables.seats import why_closed
from bot.tables.table import LOGGED_MOVES, Phase
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.message import Message
from bot.ui.text import lines

MOST_WORDS = 45
_ROOMY, _VERY_ROOMY = 6, 2
"""Up to these numbers of players, a phone has room for one large picture, and for two."""
_ROOM_FOR_NEWS = 4
"""With more players, a moment or a word on where the cards are takes the place of the last move."""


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
    """From the top: the moment, whose move it is, the top card, the players, the last moves, the buttons."""
    moment, roomy = party.moment_line(ctx), len(ctx.view.order) <= _ROOMY
    turn = lines(
        f"## {round_status.whose_move(ctx)}",
        f"### {round_status.on_top(ctx)}",
        backs.side_and_pile(ctx),
        round_status.time_left(ctx),
    )
    roster, ongoing = round_status.roster(ctx), round_status.ongoing(ctx)
    where, top_joker = _where_the_cards_are(ctx, without_dm), round_status.top_joker(ctx) or ""
    budget = abridged.Budget(MOST_WORDS, moment, turn, roster, ongoing, where)
    *earlier, last = log.recent(ctx, LOGGED_MOVES, most=LOGGED_MOVES if top_joker else 2).split("\n")
    full = len(ctx.view.order) > _ROOM_FOR_NEWS
    shown_last = "" if full and (moment or where) else budget.first(last)
    reads, clocks = budget.first(top_joker), budget.first(round_status.clocks(ctx))
    tight = moment or (where and len(ctx.view.order) >= _ROOM_FOR_NEWS)
    progress = "" if tight else budget.first(f"-# {round_status.progress(ctx)}")
    before = budget.latest(earlier[-1:]) if shown_last and not (tight or full) else []
    moves = [*before, shown_last]
    head, foot = lines(turn, reads, ongoing), lines(*moves, where, progress, clocks)
    untold = not shown_last or before != earlier  # what a Joker did can take several lines and moves
    cut = reads != top_joker or (roomy and shown_last != last) or bool(top_joker and last and untold)
    card = blocks.card(
        *_with_pictures(ctx, moment, head, roster),
        *([blocks.separator(), blocks.text(foot)] if foot else []),
        accent=ctx.accent,
    )
    return Message(card, *_buttons(ctx, [*_calls(ctx), *abridged.details_button(ctx, head, foot, cut=cut)]))


def _with_pictures(ctx: RenderContext, moment: str, head: str, roster: str) -> list[Block]:
    """The room for large pictures goes to the moment, then to the player to move, then to the top card."""
    players, awaited = len(ctx.view.order), () if ctx.table.paused else ctx.view.awaited
    if players > _ROOMY:
        return [blocks.text(lines(moment, head)), blocks.text(roster)]
    face, second = party.portrait(ctx, awaited[0]) if len(awaited) == 1 else None, players <= _VERY_ROOMY
    if moment:
        return [*party.moment_banner(ctx), blocks.beside(head, face if second else None), blocks.text(roster)]
    if not face:
        return [round_status.beside_top_card(ctx, head), blocks.text(roster)]
    return [
        blocks.beside(head, face),
        round_status.beside_top_card(ctx, roster) if second else blocks.text(roster),
    ]


def _where_the_cards_are(ctx: RenderContext, without_dm: Sequence[Seat]) -> str | None:
    """Said for the first lap of a match, and for as long as a DM cannot reach someone."""
    match = ctx.table.game
    if without_dm:
        return f"-# {ctx.words('dms-closed-public', name=ctx.names(without_dm))}"
    if match.round_number > 1 or match.round.plays >= len(ctx.view.order) or ctx.table.paused:
        return None
    return ctx.words("cards-went-to-dms" if ctx.table.kind.posts else "cards-went-to-button")


def _calls(ctx: RenderContext) -> list[Block]:
    """They go by the numbers of cards alone, and so tell nobody who has forgotten, or who can play."""
    view, catch = ctx.view, round_status.catch_button(ctx)
    near = catch or (view.rules.uno_call and view.counts[view.turn] == 2)
    return [ctx.button("uno", "call", "uno"), *catch] if near else []


def _buttons(ctx: RenderContext, playing: list[Block]) -> list[Block]:
    table = ctx.table
    middle = [ctx.resume_button()] if table.paused else playing
    hand = ctx.button("my-hand", "hand", style=Style.PRIMARY)
    join = (
        [ctx.button("join", "join", table.edition)] if table.kind.joinable and not why_closed(table) else []
    )
    return blocks.rows([hand, *join, *middle])
