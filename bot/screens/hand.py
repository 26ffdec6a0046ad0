"""A player's private screen. It is enough to play a whole match from, without a look at the channel."""

from dataclasses import dataclass
from functools import partial

from bot.engine.actions import CATCH, UNO
from bot.engine.cards import Card
from bot.screens import (
    abridged,
    absence,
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
from bot.tables.table import Phase
from bot.tables.watching import eliminated
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.message import Message, walk
from bot.ui.text import escape, lines, unbroken

_MOVES_SHOWN = 2


@dataclass(frozen=True, slots=True)
class Aside:
    """What a hand shows besides the game: notes, and a wild that awaits its colour."""

    notes: tuple[str, ...] = ()
    wild: Card | None = None
    """A card that has been tapped and is waiting for its colour."""
    advice: str = ""
    """A hint, a tip, or the reader's record."""


def hand(scene: RenderContext, aside: Aside, chart: bytes | None = None) -> Message:
    return scene.fitted(partial(_draw, aside=aside, chart=chart))


def _draw(scene: RenderContext, aside: Aside, chart: bytes | None) -> Message:
    table, player = scene.table, None if scene.seat is None else scene.table.players[scene.seat]
    notes = lines(*(f"⚠️ {note}" for note in aside.notes), absence.while_away(scene), aside.advice)
    place = blocks.text(lines(_place(scene), notes))
    if player and player.banned:
        return Message(blocks.card(place, blocks.text(scene.words("refused-banned-here"))))
    if table.phase is Phase.OVER:
        card = blocks.card(place, *results.match_over(scene, chart=bool(chart)), accent=results.GOLD)
        return Message(card, *results.rematch_row(scene), files={results.CHART: chart} if chart else None)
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
        others = [_refresh(scene, player), *last_round.answer_button(scene), _more(scene)]
        return Message(card, *blocks.rows([*([] if watching else [onward]), *others]))
    choice = choice_for(scene, aside.wild)
    before_news, after_news = news.around(scene, _MOVES_SHOWN)
    head = lines(_table_so_far(scene, player), before_news)
    body = lines(_about_the_reader(scene, player, choice, after_news), notes, _question(scene, choice))
    controls = [
        *choice.controls,
        *blocks.rows(last_round.answer_button(scene)),
        *_always(scene, player, abridged.details_button(scene, head, body)),
    ]
    card = blocks.card(round_status.beside_top_card(scene, head), blocks.text(body), accent=scene.accent)
    if len(list(walk([card, *controls]))) > blocks.MOST_COMPONENTS:  # the picture gives way to buttons
        card = blocks.card(blocks.text(lines(head, body)), accent=scene.accent)
    return Message(card, *controls)


def _place(scene: RenderContext) -> str:
    place = practice.title(scene.words, scene.table) if scene.table.practice else link_to(scene.table)
    return lines(f"-# {place}", scorecard.on_hand(scene))


def _table_so_far(scene: RenderContext, player: Player) -> str:
    """The top of the hand, which a phone scrolls out of sight first."""
    return lines(
        _place(scene),
        round_status.turn_order(scene),
        _totals(scene),
        watchers.in_a_line(scene),
        _known_as(scene, player),
    )


def _totals(scene: RenderContext) -> str | None:
    """Left out until someone has scored."""
    totals, present = scene.view.totals, scene.table.present
    if not any(totals):
        return None
    seats = (seat for seat in places(scene.table) if seat in present)
    each = (unbroken(f"{scene.name(seat)} {totals[seat]}") for seat in seats)
    return f"-# {scene.words('hand-totals', totals=' · '.join(each))}"


def _about_the_reader(scene: RenderContext, player: Player, choice: Choice, after_news: str) -> str:
    words = scene.words
    unlisted = "your-cards" if choice.unlisted == scene.view.hand else "your-other-cards"
    watching = watchers.why_watching(scene)
    return lines(
        watching,
        *abridged.or_else(scene, joker_texts.held(scene), "jokers"),
        words(unlisted, cards=scene.cards(choice.unlisted)) if choice.unlisted else None,
        *news.told(scene),
        *abridged.or_else(scene, joker_texts.shown(scene), "hands"),
        after_news,
        words("you-are-away") if player.away and not (scene.table.paused or watching) else None,
        words("last-round-watching" if scene.table.game.last_round else "you-join-next")
        if player.presence is Presence.WAITING
        else None,
        round_status.standing_orders(scene),
        rule_hints.about_the_hand(scene),
    )


def _question(scene: RenderContext, choice: Choice) -> str:
    """The top card and what is asked, which sit directly above the buttons."""
    return lines(
        scene.words("on-top", card=round_status.top_card(scene)),
        round_status.top_joker(scene),
        round_status.small_print(scene),
        f"## 👉 {choice.headline}" if choice.headline else f"### {round_status.whose_move(scene)}",
        choice.detail,
    )


def _known_as(scene: RenderContext, player: Player) -> str | None:
    """The line that tells a reader their numbered name, if they share theirs with another player."""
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
    asked = (
        scene.table.practice and view.seat in view.awaited and not (scene.table.paused or scene.table.held)
    )
    others = [scene.button("hint", "hint") if asked else _refresh(scene, player), _more(scene)]
    return blocks.rows([*([] if view.seat in watchers.marks(scene) else calls), *others, *more])


def _refresh(scene: RenderContext, player: Player) -> Block:
    if player.away:
        return scene.button("back", "refresh", "", style=Style.GO)
    return scene.button("refresh", "refresh", "")


def _more(scene: RenderContext) -> Block:
    return scene.button("more", "table-rules")
