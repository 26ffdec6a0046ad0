"""A player's private screen. It is enough to play a whole match from, without a look at the channel."""

from dataclasses import dataclass
from functools import partial

from bot.engine.actions import CATCH, UNO
from bot.engine.cards import Card
from bot.tables.player import Player, Presence
from bot.tables.table import Phase
from bot.tables.watching import eliminated
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.message import Message
from bot.ui.screens import (
    abridged,
    absence,
    joker_texts,
    last_round,
    log,
    results,
    round_status,
    rule_hints,
    watchers,
)
from bot.ui.screens.choices import Choice, choice_for
from bot.ui.screens.names import player_label
from bot.ui.screens.render_context import RenderContext, link_to
from bot.ui.text import escape, lines

_MOVES_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Aside:
    """What a hand shows besides the game: notes, and a wild that awaits its colour."""

    notes: tuple[str, ...] = ()
    wild: Card | None = None
    """A card that has been tapped and is waiting for its colour."""


def hand(scene: RenderContext, aside: Aside) -> Message:
    return scene.fitted(partial(_draw, aside=aside))


def _draw(scene: RenderContext, aside: Aside) -> Message:
    table, player = scene.table, None if scene.seat is None else scene.table.players[scene.seat]
    notes = lines(*(f"⚠️ {note}" for note in aside.notes), absence.while_away(scene))
    place = blocks.text(lines(f"-# {link_to(scene.table)}", notes))
    if table.phase is Phase.OVER:
        return Message(
            blocks.card(place, *results.match_over(scene), accent=results.GOLD), *results.rematch_row(scene)
        )
    if player is None or player.presence is Presence.LEFT:
        kicked = player and player.user_id in table.barred
        return Message(
            blocks.card(place, blocks.text(scene.words("refused-kicked" if kicked else "you-left")))
        )
    if table.game.round.over:
        onward = (
            scene.button("resume", "resume", style=Style.GO)
            if table.paused
            else results.next_round_button(scene)
        )
        card = blocks.card(place, *results.round_over(scene), accent=results.GOLD)
        watching = scene.seat in eliminated(table) and not table.paused
        return Message(
            card,
            *blocks.rows(
                [*([] if watching else [onward]), _refresh(scene, player), *last_round.button(scene)]
            ),
        )
    choice = choice_for(scene, aside.wild)
    head = _head(scene, choice)
    body = lines(
        notes, _body(scene, player, choice), *abridged.or_else(scene, joker_texts.held(scene), "jokers")
    )
    card = blocks.card(round_status.beside_top_card(scene, head), blocks.text(body), accent=scene.accent)
    return Message(
        card,
        *choice.controls,
        *blocks.rows(last_round.answer_button(scene)),
        *_always(scene, player, abridged.details_button(scene, head, body)),
    )


def _head(scene: RenderContext, choice: Choice) -> str:
    return lines(
        f"-# {link_to(scene.table)}",
        f"## 👉 {choice.headline}" if choice.headline else f"### {round_status.whose_move(scene)}",
        scene.words("on-top", card=round_status.top_card(scene)),
        round_status.top_joker(scene),
        round_status.small_print(scene),
    )


def _body(scene: RenderContext, player: Player, choice: Choice) -> str:
    words = scene.words
    shown = abridged.or_else(scene, joker_texts.shown(scene), "hands")
    unlisted = "your-cards" if choice.unlisted == scene.view.hand else "your-other-cards"
    watching = watchers.why_watching(scene)
    return lines(
        watching,
        round_status.turn_order(scene),
        watchers.in_a_line(scene),
        _known_as(scene, player),
        log.recent(scene, _MOVES_SHOWN),
        *shown,
        words("you-are-away") if player.away and not (scene.table.paused or watching) else None,
        words("last-round-watching" if scene.table.game.last_round else "you-join-next")
        if player.presence is Presence.WAITING
        else None,
        round_status.standing_orders(scene),
        *(f"> {line}" for line in choice.detail.splitlines()),
        rule_hints.about_the_hand(scene),
        words(unlisted, cards=scene.cards(choice.unlisted)) if choice.unlisted else None,
    )


def _known_as(scene: RenderContext, player: Player) -> str | None:
    """Only for a reader whose name has been given a number."""
    assert scene.seat is not None
    label = scene.label(scene.seat)
    numbered = label != player_label(scene.words, player)
    return f"-# {scene.words('known-as', name=escape(label))}" if numbered else None


def _always(scene: RenderContext, player: Player, more: list[Block]) -> list[Block]:
    """The hand's last row, never disabled, so that a stale screen is never a dead end."""
    view = scene.view
    actions = () if scene.table.paused else view.actions
    call = Style.GO if UNO in actions and view.seat not in view.called else Style.PLAIN
    catch = Style.DANGER if CATCH in actions else Style.PLAIN
    calls = [scene.button("uno", "call", UNO, style=call), scene.button("catch", "call", CATCH, style=catch)]
    others = [_refresh(scene, player), scene.button("rules", "table-rules")]
    return blocks.rows([*([] if view.seat in watchers.marks(scene) else calls), *others, *more])


def _refresh(scene: RenderContext, player: Player) -> Block:
    if player.away:
        return scene.button("back", "refresh", "", style=Style.GO)
    return scene.button("refresh", "refresh", "")
