"""A player's private screen. It is enough to play a whole match from, without a look at the channel."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from bot.engine.actions import CATCH, UNO
from bot.engine.cards import Card
from bot.screens import (
    abridged,
    joker_texts,
    last_round,
    news,
    practice,
    results,
    round_status,
    rule_hints,
    scorecard,
    watchers,
)
from bot.screens.choices import Choice, choice_for
from bot.screens.names import player_label
from bot.screens.render_context import RenderContext, link_to
from bot.tables.placings import places
from bot.tables.player import Player, Presence
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.localizer import Localizer
from bot.ui.message import Message, walk
from bot.ui.text import escape, lines

_MOVES_SHOWN = 2
Place = Literal["dm", "channel", "copy", "nowhere"]
"""Where a hand has moved to. `copy` is another private message in the same channel."""


@dataclass(frozen=True, slots=True)
class HandExtras:
    """What a hand shows that is not part of the saved game."""

    notes: tuple[str, ...] = ()
    """Warnings, such as why a tap was refused."""
    wild: Card | None = None
    """A card that has been tapped and is waiting for its colour."""
    advice: str = ""
    """A hint, a tip, or the reader's record."""


def hand(ctx: RenderContext, extras: HandExtras, chart: bytes | None = None) -> Message:
    return ctx.fitted(partial(_draw, extras=extras, chart=chart))


def _draw(ctx: RenderContext, extras: HandExtras, chart: bytes | None) -> Message:
    table, player = ctx.table, None if ctx.seat is None else ctx.table.players[ctx.seat]
    notes = lines(*(f"⚠️ {note}" for note in extras.notes), news.while_away(ctx), extras.advice)
    place = blocks.text(lines(_location(ctx), notes))
    if player and player.banned:
        return Message(blocks.card(place, blocks.text(ctx.words("refused-banned-here"))))
    if table.phase is Phase.OVER:
        return results.match_over(ctx, chart, place)
    if player is None or player.presence is Presence.LEFT:
        kicked = player and player.user_id in table.barred
        return Message(blocks.card(place, blocks.text(ctx.words("refused-kicked" if kicked else "you-left"))))
    if table.game.round.over:
        return _between_rounds(ctx, player, place)
    return _in_play(ctx, player, extras.wild, notes)


def _between_rounds(ctx: RenderContext, player: Player, location: Block) -> Message:
    onward = ctx.resume_button() if ctx.table.paused else results.next_round_button(ctx)
    card = blocks.card(location, *results.round_over(ctx), accent=results.GOLD)
    watching = ctx.seat in ctx.table.eliminated and not ctx.table.paused
    others = [_refresh(ctx, player), *last_round.answer_button(ctx), ctx.button("more", "table-rules")]
    return Message(card, *blocks.rows(others if watching else [onward, *others]))


def _in_play(ctx: RenderContext, player: Player, wild: Card | None, notes: str) -> Message:
    """From the top: the table, the reader's cards and news, the question, its answers and the last row."""
    choice = choice_for(ctx, wild)
    before_news, after_news = news.around(ctx, _MOVES_SHOWN)
    head = lines(_overview(ctx, player), before_news)
    body = lines(_about_the_reader(ctx, player, choice, after_news), notes, _question(ctx, choice))
    controls = [
        *choice.controls,
        *blocks.rows(last_round.answer_button(ctx)),
        *_last_row(ctx, player, abridged.details_button(ctx, head, body)),
    ]
    card = blocks.card(round_status.beside_top_card(ctx, head), blocks.text(body), accent=ctx.accent)
    if len(walk([card, *controls])) > blocks.MOST_COMPONENTS:  # the picture gives way to buttons
        card = blocks.card(blocks.text(lines(head, body)), accent=ctx.accent)
    return Message(card, *controls)


def _location(ctx: RenderContext) -> str:
    place = link_to(ctx.table) if ctx.table.kind.public else practice.title(ctx.words, ctx.table)
    return lines(f"-# {place}", scorecard.on_hand(ctx))


def _overview(ctx: RenderContext, player: Player) -> str:
    """The top of the hand, which a phone scrolls out of sight first."""
    return lines(
        _location(ctx),
        round_status.turn_order(ctx),
        _totals(ctx),
        watchers.on_hand(ctx),
        _known_as(ctx, player),
    )


def _totals(ctx: RenderContext) -> str | None:
    """Left out until someone has scored."""
    if not any(totals := ctx.view.totals):
        return None
    return f"-# {ctx.words('hand-totals', totals=ctx.totals(totals, places(ctx.table)))}"


def _about_the_reader(ctx: RenderContext, player: Player, choice: Choice, after_news: str) -> str:
    words = ctx.words
    unlisted = "your-cards" if choice.unlisted == ctx.view.hand else "your-other-cards"
    watching = watchers.why_watching(ctx)
    return lines(
        watching,
        *abridged.abridge(ctx, joker_texts.held_jokers(ctx), "jokers"),
        words(unlisted, cards=ctx.cards(choice.unlisted)) if choice.unlisted else None,
        *news.told(ctx),
        *abridged.abridge(ctx, joker_texts.shown_hands(ctx), "hands"),
        after_news,
        words("you-are-away") if player.away and not (ctx.table.paused or watching) else None,
        words("last-round-watching" if ctx.table.game.last_round else "you-join-next")
        if player.presence is Presence.WAITING
        else None,
        round_status.ongoing(ctx),
        rule_hints.about_the_hand(ctx),
    )


def _question(ctx: RenderContext, choice: Choice) -> str:
    """The top card and what is asked, which sit directly above the buttons."""
    return lines(
        ctx.words("on-top", card=round_status.top_card(ctx)),
        round_status.top_joker(ctx),
        round_status.small_print(ctx),
        f"## 👉 {choice.headline}" if choice.headline else f"### {round_status.whose_move(ctx)}",
        choice.detail,
    )


def _known_as(ctx: RenderContext, player: Player) -> str | None:
    """The line that tells a reader their numbered name, if they share theirs with another player."""
    assert ctx.seat is not None
    label = ctx.label(ctx.seat)
    numbered = label != player_label(ctx.words, player)
    return f"-# {ctx.words('known-as', name=escape(label))}" if numbered else None


def _last_row(ctx: RenderContext, player: Player, more: list[Block]) -> list[Block]:
    """The hand's last row, never disabled, so that a stale screen is never a dead end."""
    view = ctx.view
    actions = () if ctx.table.paused else view.actions
    call = Style.GO if UNO in actions and view.seat not in view.called else Style.PLAIN
    catch = Style.DANGER if CATCH in actions else Style.PLAIN
    calls = [ctx.button("uno", "call", UNO, style=call), ctx.button("catch", "call", CATCH, style=catch)]
    asked = ctx.table.kind.hints and view.seat in view.awaited and not (ctx.table.paused or ctx.table.held)
    others = [
        ctx.button("hint", "hint") if asked else _refresh(ctx, player),
        ctx.button("more", "table-rules"),
    ]
    return blocks.rows([*([] if view.seat in watchers.marks(ctx) else calls), *others, *more])


def _refresh(ctx: RenderContext, player: Player) -> Block:
    if player.away:
        return ctx.button("back", "refresh", "", style=Style.GO)
    return ctx.button("refresh", "refresh", "")


def moved_hand(words: Localizer, table: Table, to: Place) -> Message:
    """What is left on a copy of a hand once another copy is the one kept current."""
    link = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    back = blocks.button(words("label-hand-back"), blocks.route("hand", table.id), blocks.Style.PRIMARY)
    said = (
        words("practice-moved")
        if table.kind.personal and to != "nowhere"
        else words(f"hand-moved-{to}", link=link)
    )
    return Message(blocks.text(said), *blocks.rows([back]))


def hand_button(words: Localizer, table: Table) -> Message:
    """What a private follow-up shows until its id is saved. It needs no edit to stay useful."""
    button = blocks.button(words("label-my-hand"), blocks.route("hand", table.id), blocks.Style.PRIMARY)
    return Message(*blocks.rows([button]))
