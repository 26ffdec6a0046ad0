"""What a player is asked, and the buttons that answer it. They all come from the seat's legal actions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from bot.engine import prompts
from bot.engine.actions import ABSTAIN, ACCEPT, CHALLENGE, DRAW, FORFEIT, PASS, VOTE, Action, Verb
from bot.engine.cards import Card, Cards, Colour, without
from bot.engine.penalties import LOST_CHALLENGE
from bot.screens import joker_texts, last_round, rule_hints
from bot.screens.render_context import RenderContext, face_of, with_count
from bot.tables.gameplay import stamp
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.text import lines

MOST_CARD_BUTTONS = 22
"""The most card buttons: as many as fit in a hand beside Draw."""
_ROOM = 29
"""The components that a hand has for answers. Its text and its last row take the rest."""
_CARDS_A_ROW = 4
"""A phone fits two side by side, so a fifth would take a line of its own."""
_MENU_COMPONENTS = 2
_LETTERS_A_LINE = 26
"""The most that two labels side by side can have on a phone."""
_MOST_LINES = 7
_SMALL_HAND = 12


@dataclass(frozen=True)
class Choice:
    headline: str = ""
    """The question, or empty if nothing is asked of this player."""
    detail: str = ""
    controls: list[Block] = field(default_factory=list)
    unlisted: Cards = ()
    """The cards that have no button, and are shown as text."""


def choice_for(ctx: RenderContext, wild: Card | None) -> Choice:
    """The seat's question and buttons. `wild` is a card that has been tapped and awaits its colour."""
    view, words, held = ctx.view, ctx.words, ctx.table.held
    if ctx.table.paused:
        return Choice(controls=blocks.rows([ctx.resume_button()]), unlisted=view.hand)
    if held and held.seat == view.seat:
        return Choice(words("ask-held"), words("ask-held-why"), unlisted=view.hand)
    if view.seat not in view.awaited:
        jump = any(action.verb is Verb.PLAY for action in view.actions)
        return _cards(ctx, "", words("may-jump-in") if jump else "")
    if wild and (plays := [action for action in view.actions if action.card == wild and action.colour]):
        cancel = ctx.button("cancel", "refresh", "cancel")
        detail = lines(words("ask-colour-for", card=ctx.card(wild)), rule_hints.warning(ctx, wild))
        return _colours(ctx, detail, plays, cancel)
    match view.prompt:
        case prompts.Drawn(card):
            drawn = "ask-drawn" if PASS in view.actions else "ask-drawn-forced"
            return _cards(ctx, words("ask-turn"), words(drawn, card=ctx.card(card)))
        case prompts.Run():
            number = view.top.symbol
            return _cards(ctx, words("ask-run", number=number), words("ask-run-how", number=number))
        case prompts.Extra():
            return _cards(ctx, words("ask-extra"), words("ask-extra-how"))
        case prompts.NameNumber():
            return _numbered(ctx, words("ask-number"), joker_texts.which_effect(ctx))
        case prompts.Ways():
            return _numbered(ctx, words("ask-way"), joker_texts.ways(ctx))
        case prompts.Penalty() as penalty:
            return _penalty(ctx, penalty)
        case prompts.NameColour():
            return _colours(ctx, rule_hints.naming(ctx), [action for action in view.actions if action.colour])
        case prompts.Swap() | prompts.Choose():
            return _player(ctx)
        case prompts.Picks(picks):
            return _pick(ctx, picks[0])
        case prompts.Ballot() as ballot if ballot.accuser is not None:
            return _call_out(ctx, ballot)
        case prompts.Ballot() as ballot:
            return _ballot(ctx, ballot)
    return _cards(ctx, words("ask-turn"), "")


def _route(ctx: RenderContext, verb: str, what: str) -> str:
    assert ctx.seat is not None
    return blocks.route(verb, ctx.table.id, stamp(ctx.table.game.round, ctx.seat), what)


def _move_button(
    ctx: RenderContext, label: str, *actions: Action, style: Style = Style.PLAIN, face: str = ""
) -> Block:
    to = _route(ctx, "move", ",".join(map(str, actions)))
    return blocks.button(label, to, style, emoji=ctx.emojis.on_button(face) if face else None)


def _card_button(ctx: RenderContext, card: Card, count: int, to: str, enabled: bool = True) -> Block:
    emoji = ctx.emojis.on_button(face_of(card))
    style = Style.PRIMARY if enabled else Style.PLAIN
    return blocks.button(with_count(ctx.card_label(card), count), to, style, emoji=emoji, enabled=enabled)


def _card_option(ctx: RenderContext, card: Card, count: int, verb: str) -> Block:
    label = with_count(ctx.card_label(card), count)
    return blocks.option(label, f"{verb} {card}", emoji=ctx.emojis.on_button(face_of(card)))


def _cards(ctx: RenderContext, headline: str, detail: str) -> Choice:
    """The reader's cards as buttons, followed by Draw, Pass, Take or Challenge where those are legal."""
    view, words = ctx.view, ctx.words
    plays = {action.card: action for action in view.actions if action.verb is Verb.PLAY}
    counts = Counter(view.hand)
    owed = ctx.owed if headline else 0
    others = {DRAW: "label-draw", PASS: "label-pass", ACCEPT: "label-take", CHALLENGE: "label-challenge"}
    style = Style.PLAIN if plays else Style.PRIMARY
    declines = [
        _move_button(ctx, words(label, count=owed), each, style=Style.DANGER if each == CHALLENGE else style)
        for each, label in others.items()
        if each in view.actions
    ]
    call_outs = joker_texts.call_out_menus(ctx)
    room = _room(ctx) - len(declines) - bool(declines) - 2 * len(call_outs)
    # Cards that cannot be played would push the answer to a total, or the Pass of a run, off a phone.
    tall = headline and _too_tall([with_count(ctx.card_label(card), n) for card, n in counts.items()])
    only_playable = owed or tall or (headline and isinstance(view.prompt, prompts.Run | prompts.Extra))
    whole = len(counts) <= MOST_CARD_BUTTONS and _fit(len(counts), room) and not only_playable
    naming = {card for card, action in plays.items() if action.colour}
    # A wild that names its colour keeps its button, since a menu cannot open the colour picker.
    offered = sorted((card for card in counts if whole or card in plays), key=lambda c: c not in naming)
    kept = _most_buttons(len(offered), room)
    with_button, play, wild = set(offered[:kept]), _route(ctx, "move", "play "), _route(ctx, "wild", "")
    buttons = [
        _card_button(ctx, card, count, (wild if card in naming else play) + card, card in plays)
        for card, count in counts.items()
        if card in with_button
    ]
    left_over = [_card_option(ctx, card, counts[card], "play") for card in offered[kept:]]
    menus = blocks.selects(lambda n: _route(ctx, "pick", f"play{n}"), left_over, words("label-more-cards"))
    controls = _in_rows(buttons, room - 2 * len(menus)) + menus + blocks.rows(declines) + call_outs
    return Choice(headline, detail, controls, tuple(c for c in view.hand if c not in with_button))


def _penalty(ctx: RenderContext, penalty: prompts.Penalty) -> Choice:
    words, said = ctx.words, rule_hints.answers(ctx)
    if penalty.at_issue:
        name, colour = ctx.name(penalty.source), ctx.colour(penalty.at_issue)
        more = penalty.amount + LOST_CHALLENGE
        said.append(words("ask-challenge", name=name, colour=colour, count=penalty.amount, more=more))
    return _cards(ctx, words("ask-penalty", count=penalty.amount), " ".join(said))


def _colours(ctx: RenderContext, detail: str, actions: list[Action], *more: Block) -> Choice:
    buttons = [
        _move_button(ctx, ctx.colour_label(action.colour), action, face=action.colour)
        for action in actions
        if action.colour
    ]
    return Choice(ctx.words("ask-colour"), detail, blocks.rows(buttons, 2) + blocks.rows(more), ctx.view.hand)


def _numbered(ctx: RenderContext, headline: str, detail: str) -> Choice:
    """A button for each number that can be named, or each way that can be chosen."""
    buttons = [
        _move_button(ctx, ctx.words("label-take-way", number=n + 1) if a.verb is Verb.WAY else str(n), a)
        for a in ctx.view.actions
        if (n := a.number) is not None
    ]
    return Choice(headline, detail, blocks.rows(buttons), ctx.view.hand)


def _player(ctx: RenderContext) -> Choice:
    view, words = ctx.view, ctx.words
    buttons = [
        _move_button(ctx, words("label-player", name=ctx.label(seat), count=view.counts[seat]), action)
        for action in view.actions
        if (seat := action.seat) is not None
    ]
    detail = joker_texts.which_effect(ctx) if view.effect else words("ask-swap")
    return Choice(words("ask-player"), detail, blocks.rows(buttons), view.hand)


def _room(ctx: RenderContext) -> int:
    """How many components the answers may take. A proposed last round takes a button and a row of them."""
    return _ROOM - 2 * len(last_round.answer_button(ctx))


def _pick(ctx: RenderContext, pick: prompts.Pick) -> Choice:
    words, rest = ctx.words, pick.choices(ctx.view.hand)
    counts = Counter(rest)
    headline, detail = joker_texts.picking(ctx, pick)
    own = pick.owner is None and not pick.from_discards
    unlisted = without(ctx.view.hand, (*rest, *pick.cards)) if own else ctx.view.hand
    if pick.cards:
        detail += f"\n{words('picked', cards=ctx.cards(pick.cards))}"
    if len(counts) <= MOST_CARD_BUTTONS:
        buttons = [
            _card_button(ctx, card, n, _route(ctx, "move", f"pick {card}")) for card, n in counts.items()
        ]
        return Choice(headline, detail, _in_rows(buttons, _room(ctx)), unlisted)
    menus = (_pick_menu(ctx, colour, counts, pick.owed) for colour in dict.fromkeys(c.colour for c in rest))
    return Choice(headline, detail, list(menus), without(ctx.view.hand, pick.cards) if own else unlisted)


def _pick_menu(ctx: RenderContext, colour: Colour | None, counts: Counter[Card], owed: int) -> Block:
    options = (_card_option(ctx, card, n, "pick") for card, n in counts.items() if card.colour is colour)
    title = ctx.colour_label(colour) if colour else ctx.words("wilds")
    return blocks.select(_route(ctx, "pick", colour or "W"), options, title, most=owed)


def _call_out(ctx: RenderContext, ballot: prompts.Ballot) -> Choice:
    view, words = ctx.view, ctx.words
    if FORFEIT in view.actions:
        buttons = [
            _move_button(ctx, words("label-i-kept-it"), VOTE, style=Style.GO),
            _move_button(ctx, words("label-own-up", count=ballot.forfeit), FORFEIT),
        ]
        return Choice(words("ask-called-out"), "", blocks.rows(buttons), view.hand)
    blames = [action for action in view.actions if action.verb is Verb.BLAME]
    buttons = [_move_button(ctx, words("label-kept-it"), VOTE, style=Style.GO)]
    if blames:
        buttons.append(_move_button(ctx, words("label-broke-it"), *blames, VOTE, style=Style.DANGER))
    return Choice(words("ask-vote"), "", blocks.rows(buttons), view.hand)


def _ballot(ctx: RenderContext, ballot: prompts.Ballot) -> Choice:
    view, words = ctx.view, ctx.words
    blames = {a.seat: a for a in view.actions if a.verb is Verb.BLAME and a.seat is not None}
    menu, buttons = [], []
    if len(ballot.dared) == len(blames) == 1:
        buttons.append(_move_button(ctx, words("label-they-did-it"), VOTE, style=Style.GO))
        buttons.append(
            _move_button(ctx, words("label-they-failed"), *blames.values(), VOTE, style=Style.DANGER)
        )
    elif blames:
        options = (blocks.option(ctx.label(seat), action) for seat, action in blames.items())
        to = _route(ctx, "pick", str(VOTE))
        menu = [blocks.select(to, options, words("label-who-failed"), most=len(blames))]
        buttons.append(_move_button(ctx, words("label-nobody-failed"), VOTE, style=Style.GO))
    else:
        buttons.append(_move_button(ctx, words("label-i-did-it"), ABSTAIN, style=Style.GO))
    if FORFEIT in view.actions:
        buttons.append(_move_button(ctx, words("label-forfeit", count=ballot.forfeit), FORFEIT))
    headline = words("ask-dare" if FORFEIT in view.actions else "ask-vote")
    return Choice(headline, "", menu + blocks.rows(buttons), view.hand)


def _fit(count: int, room: int, width: int = blocks.ROW_WIDTH) -> bool:
    return count + ceil(count / width) <= room


def _in_rows(buttons: Sequence[Block], room: int) -> list[Block]:
    narrow = _fit(len(buttons), room, _CARDS_A_ROW)
    return blocks.rows(buttons, _CARDS_A_ROW if narrow else blocks.ROW_WIDTH)


def _most_buttons(count: int, room: int) -> int:
    """How many of `count` cards can have a button, when the others go in menus."""
    return next(
        kept
        for kept in range(count, -1, -1)
        if _fit(kept, room - _MENU_COMPONENTS * ceil((count - kept) / blocks.MOST_OPTIONS))
    )


def _too_tall(labels: Sequence[str]) -> bool:
    """Whether long labels make a small hand's buttons push its question off a phone. A big hand scrolls."""
    lines = 0
    for start in range(0, len(labels), _CARDS_A_ROW):
        row = [len(label) for label in labels[start : start + _CARDS_A_ROW]]
        while row:
            del row[: 2 if sum(row[:2]) <= _LETTERS_A_LINE else 1]
            lines += 1
    return len(labels) <= _SMALL_HAND and lines > _MOST_LINES
