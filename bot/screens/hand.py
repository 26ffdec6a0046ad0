"""A player's private screen. It is enough to play a whole match from, without a look at the channel."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from bot.engine.actions import UNO
from bot.engine.cards import Card
from bot.screens import (
    abridged,
    backs,
    joker_texts,
    last_round,
    news,
    party,
    practice,
    results,
    round_status,
    rule_hints,
    scorecard,
    watchers,
)
from bot.screens.choices import Choice, choice_for
from bot.screens.names import player_label
from bot.screens.once import shared
from bot.screens.render_context import RenderContext, link_to
from bot.tables import big
from bot.tables.player import Player, Presence
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines

MOST_WORDS = 35
_MOVES_SHOWN = 2
_SMALL_HAND = 12
"""Up to this many cards, a phone has room for large ones, and for a picture of the top card."""
_FEW_ROWS = 4
"""The most rows of buttons that leave a phone room for that picture."""
_CARD_COMPONENTS, _PICTURE_COMPONENTS = 2, 4
"""The components that a card with one text takes, and those that the picture adds."""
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
    resting: bool = False
    """Whether it is not redrawn until its player is needed or taps, as each edit would be a counted one."""


def hand(ctx: RenderContext, extras: HandExtras, chart: bytes | None = None) -> Message:
    return ctx.fitted(partial(_draw, extras=extras, chart=chart))


def _draw(ctx: RenderContext, extras: HandExtras, chart: bytes | None) -> Message:
    table, player = ctx.table, None if ctx.seat is None else ctx.table.players[ctx.seat]
    notes = lines(*(f"⚠️ {note}" for note in extras.notes), news.while_away(ctx), extras.advice)
    playing = table.phase is not Phase.OVER and table.match and not table.match.round.over
    if playing and player and player.presence is not Presence.LEFT and not player.banned:
        assert ctx.seat is not None
        if extras.resting or big.far_outlook(table, ctx.seat):
            return _far_from_the_turn(ctx, player, notes, resting=extras.resting)
        return _in_play(ctx, player, extras.wild, notes)
    place = blocks.text(lines(_place(ctx), scorecard.on_hand(ctx), notes))
    if player and player.banned:
        return Message(blocks.card(place, blocks.text(ctx.words("refused-banned-here"))))
    if table.phase is Phase.OVER:
        return results.match_over(ctx, chart, place)
    if player is None or player.presence is Presence.LEFT:
        kicked = player and player.user_id in table.barred
        return Message(blocks.card(place, blocks.text(ctx.words("refused-kicked" if kicked else "you-left"))))
    return _between_rounds(ctx, player, place)


def _far_from_the_turn(ctx: RenderContext, player: Player, notes: str, *, resting: bool) -> Message:
    """At a big table: the reader's cards and about when they play, and nothing that every move changes."""
    how = ctx.words("far-hand-resting" if resting else "far-hand")
    how = f"-# {how}" if ctx.seat in ctx.view.order else ""  # no turn is coming for anyone else
    budget = abridged.Budget(MOST_WORDS, how, notes)
    news_told = news.told(ctx, budget, budget.first(news.at_least(ctx)))
    said = lines(_place(ctx), _about_the_reader(ctx, player), *news_told, notes, _turns_away(ctx), how)
    choice = choice_for(ctx, None)
    return Message(
        blocks.card(blocks.text(said), *_run(ctx)),
        *choice.controls,
        *_last_row(ctx, player, choice, backs.button(ctx, shown=False)),
        *party.reaction_row(ctx),
    )


def _turns_away(ctx: RenderContext) -> str:
    assert ctx.seat is not None
    turns = big.roughly(big.turns_away(ctx.table.game.round, ctx.seat)) if ctx.table.big else None
    return f"### {ctx.words('turns-away', count=turns)}" if turns else ""


def _between_rounds(ctx: RenderContext, player: Player, location: Block) -> Message:
    onward = ctx.resume_button() if ctx.table.paused else results.next_round_button(ctx)
    card = blocks.card(location, *results.round_over(ctx), accent=results.GOLD)
    watching = ctx.seat in ctx.table.eliminated and not ctx.table.paused
    others = [_more(ctx), *_back(ctx, player), *last_round.answer_button(ctx)]
    return Message(card, *blocks.rows(others if watching else [onward, *others]))


def _in_play(ctx: RenderContext, player: Player, wild: Card | None, notes: str) -> Message:
    """From the top: the table, the top card, the question, the reader's cards, the answers, the last rows."""
    choice, view, run = choice_for(ctx, wild), ctx.view, _run(ctx)
    said = _within_budget(ctx, player, choice, notes)
    details = abridged.details_button(ctx, said.head, said.question, cut=said.cut)
    pages = [*backs.button(ctx, shown=said.backs_shown), *details]
    controls = [*choice.controls, *_last_row(ctx, player, choice, pages)]
    reacting = party.reaction_row(ctx)
    in_rows = sum([1 + len(row["components"]) for row in controls + reacting])
    room = blocks.MOST_COMPONENTS - _CARD_COMPONENTS - len(run) - in_rows
    roomy = len(view.hand) <= _SMALL_HAND and len(controls) <= _FEW_ROWS and room >= _PICTURE_COMPONENTS
    if roomy and ctx.has_pictures((view.top,)):
        named = round_status.top_card_alone(ctx) in said.head.rpartition("\n")[2]
        top = round_status.beside_top_card(ctx, said.head if named else lines(said.head, said.on_top))
        cards = [blocks.separator(), *run] if run else []
        card = blocks.card(top, blocks.text(said.question), *cards, accent=ctx.accent)
    else:
        card = blocks.card(blocks.text(lines(said.head, said.on_top, said.question)), *run, accent=ctx.accent)
    return Message(card, *controls, *(reacting if room >= 0 else ()))


class _Texts(NamedTuple):
    head: str
    on_top: str
    question: str
    cut: bool
    """Whether news or a Joker's text was left out, which `Details` has."""
    backs_shown: bool


def _within_budget(ctx: RenderContext, player: Player, choice: Choice, notes: str) -> _Texts:
    """What a move needs is always said. The rest asks for room in the order of its use to the reader."""
    order = round_status.turn_order(ctx)
    setting = lines(backs.side_and_pile(ctx), watchers.on_hand(ctx), _known_as(ctx, player))
    place, reader, moment = _place(ctx), _about_the_reader(ctx, player), party.moment_line(ctx)
    on_top = round_status.on_top(ctx)
    asked = f"## 👉 {choice.headline}" if choice.headline else f"### {round_status.whose_move(ctx)}"
    asked = asked if choice.headline else lines(asked, _turns_away(ctx))
    top_joker, jokers = round_status.top_joker(ctx) or "", joker_texts.held_jokers(ctx)
    resolving = top_joker if choice.headline and ctx.view.casting else ""
    budget = abridged.Budget(
        MOST_WORDS, place, order, setting, reader, moment, notes, on_top, asked, choice.detail, resolving
    )

    cards_moved = budget.first(news.at_least(ctx))
    their_backs = budget.first(backs.on_hand(ctx))
    hints = budget.first(rule_hints.about_the_hand(ctx))
    before, after = news.around(ctx, _MOVES_SHOWN)
    overtaken = bool(after)  # the reader's news is older than the last move, and must not pass for it
    time_left = budget.first(round_status.time_left(ctx)) if overtaken and choice.headline else ""
    last = budget.latest(after[-1:])
    told = news.told(ctx, budget, cards_moved)
    time_left, aside = time_left or budget.first(round_status.time_left(ctx)), budget.first(choice.aside)
    night, clocks = budget.first(scorecard.on_hand(ctx)), budget.first(round_status.clocks(ctx))
    held = budget.latest(jokers) if choice.headline else []
    last = last if overtaken else budget.latest(before[-1:])
    hints = lines(hints, budget.first(rule_hints.shedding(ctx)))
    reads = resolving or budget.first(top_joker)
    held = held or budget.latest(jokers)
    progress = "" if ctx.table.scorecard else budget.first(f"-# {round_status.progress(ctx)}")
    moves = [*budget.latest([*before, *after][:-1]), *last] if last else []
    earlier = max(0, len(moves) - len(after))

    head = [place, night, progress, clocks, order, their_backs, setting, reader, *held, hints, moment]
    head += [*moves[:earlier], *told, *moves[earlier:], notes]
    cut = (told, held, reads) != (news.in_full(ctx), jokers, top_joker)
    question = lines(reads, asked, aside, choice.detail, time_left)
    return _Texts(lines(*head), on_top, question, cut, backs_shown=bool(their_backs))


def _run(ctx: RenderContext) -> list[Block]:
    """All the reader's cards. They are a heading, since Discord draws emojis as large as their text."""
    cards = ctx.view.hand
    if not cards:
        return []
    run = ctx.cards(cards)
    if (len(cards) > _SMALL_HAND and not ctx.has_pictures(cards)) or ctx.in_words:
        return [blocks.text(ctx.words("your-cards", cards=run))]
    return [blocks.text(f"# {run}" if len(cards) <= _SMALL_HAND else f"## {run}")]


@shared
def _place(ctx: RenderContext) -> str:
    if not ctx.table.kind.uses_channel:  # the hand is beside its table, in a place that has no name
        return f"-# {ctx.words('label-my-hand')}"
    return f"-# {link_to(ctx.table) if ctx.table.kind.public else practice.title(ctx.words, ctx.table)}"


def _about_the_reader(ctx: RenderContext, player: Player) -> str:
    words, watching = ctx.words, watchers.why_watching(ctx)
    return lines(
        watching,
        *(abridged.abridge(ctx, joker_texts.shown_hands(ctx), "hands") if player.shown else ()),
        words("you-are-away") if player.away and not (ctx.table.paused or watching) else None,
        _not_dealt_in(ctx) if player.presence is Presence.WAITING else None,
        round_status.ongoing(ctx),
    )


def _not_dealt_in(ctx: RenderContext) -> str:
    if ctx.table.game.last_round:
        return ctx.words("last-round-watching")
    return ctx.words("you-wait-for-seat" if ctx.seat in big.without_a_seat(ctx.table) else "you-join-next")


def _known_as(ctx: RenderContext, player: Player) -> str | None:
    """The line that tells a reader their numbered name, if they share theirs with another player."""
    assert ctx.seat is not None
    label = ctx.label(ctx.seat)
    numbered = label != player_label(ctx.words, player)
    return f"-# {ctx.words('known-as', name=escape(label))}" if numbered else None


def _last_row(ctx: RenderContext, player: Player, choice: Choice, pages: list[Block]) -> list[Block]:
    """Every button that spends no turn.

    A chat grows upwards from its end, so cards come and go above this row, and never where it was.
    """
    view, table = ctx.view, ctx.table
    asked = table.kind.hints and view.seat in view.awaited and not (table.paused or table.held)
    buttons = [
        _more(ctx),
        *(
            [ctx.button("uno", "call", UNO, style=Style.GO)]
            if rule_hints.should_call(view) and not table.paused
            else []
        ),
        *round_status.catch_button(ctx),
        *([ctx.button("cancel", "refresh", "cancel")] if choice.cancellable else []),
        *([ctx.button("hint", "hint")] if asked and not player.away else _back(ctx, player)),
        *pages,
        *last_round.answer_button(ctx),
    ]
    return blocks.rows(buttons)


@shared
def _more(ctx: RenderContext) -> Block:
    return ctx.button("more", "table-rules")


def _back(ctx: RenderContext, player: Player) -> list[Block]:
    return [ctx.button("back", "refresh", "", style=Style.GO)] if player.away else []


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
