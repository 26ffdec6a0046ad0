"""What a player is asked, and the buttons that answer it. They all come from the seat's legal actions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine import prompts
from bot.engine.actions import ABSTAIN, ACCEPT, CHALLENGE, DRAW, FORFEIT, PASS, VOTE, Action, Verb
from bot.engine.cards import Card, Colour, Face
from bot.engine.penalties import LOST_CHALLENGE
from bot.screens import joker_texts, rule_hints
from bot.screens.render_context import RenderContext, face_of, with_count
from bot.tables.gameplay import stamp
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.text import lines

_MOST_ROWS = 5
"""The rows of cards that a phone has room for, under a large hand. Any more cards go in a menu."""
_ROW_PIXELS, _BUTTON_PIXELS, _LETTER_PIXELS = 310, 60, 7.5
"""About how wide a row is on a phone, and a card's button without its name, and a letter."""
_MOST_TO_PICK = 12
_MOST_PLAYER_BUTTONS = 10


class Choice(NamedTuple):
    headline: str = ""
    """The question, or empty if nothing is asked of this player."""
    detail: str = ""
    controls: Sequence[Block] = ()
    cancellable: bool = False
    aside: str = ""
    """Explains the buttons, if the hand has room for it."""


def choice_for(ctx: RenderContext, wild: Card | None) -> Choice:
    """The seat's question and buttons. `wild` is a card that has been tapped and awaits its colour."""
    view, words, held = ctx.view, ctx.words, ctx.table.held
    if ctx.table.paused:
        return Choice(controls=blocks.rows([ctx.resume_button()]))
    if held and held.seat == view.seat:
        return Choice(words("ask-held"), words("ask-held-why"))
    if view.seat not in view.awaited:
        jump = any(action.verb is Verb.PLAY for action in view.actions)
        return _cards(ctx, "", words("may-jump-in") if jump else "") if view.actions else Choice()
    if wild and (plays := [action for action in view.actions if action.card == wild and action.colour]):
        detail = lines(words("ask-colour-for", card=ctx.card(wild)), rule_hints.warning(ctx, wild))
        return _colours(ctx, detail, plays)._replace(cancellable=True)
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
        case prompts.Pointing():
            pointing = _player(ctx)
            nobody = blocks.rows([_move_button(ctx, words("label-point-at-nobody"), ABSTAIN)])
            return Choice(words("ask-point"), words("ask-point-how"), [*pointing.controls, *nobody])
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


def _card_button(ctx: RenderContext, card: Card, count: int, to: str) -> Block:
    emoji = ctx.emojis.on_button(face_of(card, side=ctx.side))
    return blocks.button(with_count(ctx.card_label(card), count), to, Style.PRIMARY, emoji=emoji)


def _card_option(ctx: RenderContext, card: Card, count: int, verb: str) -> Block:
    label = with_count(ctx.card_label(card), count)
    return blocks.option(label, f"{verb} {card}", emoji=ctx.emojis.on_button(face_of(card, side=ctx.side)))


def _cards(ctx: RenderContext, headline: str, detail: str) -> Choice:
    """The cards that can be played, followed by Draw, Pass, Take or Challenge where those are legal."""
    view, words = ctx.view, ctx.words
    plays = {action.card: action for action in view.actions if action.verb is Verb.PLAY}
    owed = ctx.owed if headline else 0
    others = {DRAW: "label-draw", PASS: "label-pass", ACCEPT: "label-take", CHALLENGE: "label-challenge"}
    if ctx.owed_colour:
        others[ACCEPT] = "label-draw"
    style = Style.PLAIN if plays else Style.PRIMARY
    declines = [
        _move_button(ctx, words(label, count=owed), each, style=Style.DANGER if each == CHALLENGE else style)
        for each, label in others.items()
        if each in view.actions
    ]
    play, wild = _route(ctx, "move", "play "), _route(ctx, "wild", "")
    buttons = {
        card: _card_button(ctx, card, view.hand.count(card), (wild if plays[card].colour else play) + card)
        for card in dict.fromkeys(view.hand)
        if card in plays
    }
    if len(rows := _in_rows(buttons.values())) > _MOST_ROWS:
        # A wild that names its colour keeps its button, since a menu cannot open the colour picker.
        rows = _with_menus(ctx, buttons, [card for card in buttons if not plays[card].colour])
    return Choice(headline, detail, rows + blocks.rows(declines) + joker_texts.call_out_menus(ctx))


def _with_menus(ctx: RenderContext, buttons: dict[Card, Block], spare: list[Card]) -> list[Block]:
    """Move `spare` cards from their buttons to menus, numbers first, until the rows fit."""
    spare.sort(key=lambda card: card.face is Face.NUMBER)
    left_over: list[Block] = []
    while spare and len(_in_rows(buttons.values())) + bool(left_over) > _MOST_ROWS:
        del buttons[card := spare.pop()]
        left_over.insert(0, _card_option(ctx, card, ctx.view.hand.count(card), "play"))
    rows = _in_rows(buttons.values())
    if len(rows) > _MOST_ROWS:
        rows = blocks.rows(list(buttons.values()))
    more = ctx.words("label-more-cards")
    return rows + blocks.selects(lambda n: _route(ctx, "pick", f"play{n}"), left_over, more)


def _penalty(ctx: RenderContext, penalty: prompts.Penalty) -> Choice:
    words, said = ctx.words, ""
    message = "ask-challenge-to-colour" if penalty.until else "ask-challenge"
    if penalty.at_issue:
        name, colour = ctx.name(penalty.source), ctx.colour(penalty.at_issue)
        more = penalty.amount + LOST_CHALLENGE
        said = words(message, name=name, colour=colour, count=penalty.amount, more=more)
    if penalty.until:
        asked = words("ask-draw-to-colour", colour=ctx.colour(penalty.until))
    else:
        asked = words("ask-penalty", count=penalty.amount)
    return _cards(ctx, asked, said)._replace(aside=" ".join(rule_hints.answers(ctx)))


def _colours(ctx: RenderContext, detail: str, actions: list[Action]) -> Choice:
    buttons = [
        _move_button(ctx, ctx.colour_label(action.colour), action, face=action.colour)
        for action in actions
        if action.colour
    ]
    return Choice(ctx.words("ask-colour"), detail, blocks.rows(buttons, 2))


def _numbered(ctx: RenderContext, headline: str, detail: str) -> Choice:
    """A button for each number that can be named, or each way that can be chosen."""
    buttons = [
        _move_button(ctx, ctx.words("label-take-way", number=n + 1) if a.verb is Verb.WAY else str(n), a)
        for a in ctx.view.actions
        if (n := a.number) is not None
    ]
    return Choice(headline, detail, blocks.rows(buttons))


def _player(ctx: RenderContext) -> Choice:
    view, words = ctx.view, ctx.words
    labels = {
        action: words("label-player", name=ctx.label(seat), count=view.counts[seat])
        for action in view.actions
        if (seat := action.seat) is not None
    }
    detail = joker_texts.which_effect(ctx) if view.effect else words("ask-swap")
    if len(labels) > _MOST_PLAYER_BUTTONS:
        options = [blocks.option(label, action) for action, label in labels.items()]
        menu = blocks.select(_route(ctx, "pick", "player"), options, words("ask-player"))
        return Choice(words("ask-player"), detail, [menu])
    buttons = [_move_button(ctx, label, action) for action, label in labels.items()]
    return Choice(words("ask-player"), detail, blocks.rows(buttons))


def _pick(ctx: RenderContext, pick: prompts.Pick) -> Choice:
    words, rest = ctx.words, pick.choices(ctx.view.hand)
    counts = Counter(rest)
    headline, detail = joker_texts.picking(ctx, pick)
    if pick.cards:
        detail += f"\n{words('picked', cards=ctx.cards(pick.cards))}"
    if len(counts) <= _MOST_TO_PICK:
        buttons = [
            _card_button(ctx, card, n, _route(ctx, "move", f"pick {card}")) for card, n in counts.items()
        ]
        return Choice(headline, detail, _in_rows(buttons))
    menus = (_pick_menu(ctx, colour, counts, pick.owed) for colour in dict.fromkeys(c.colour for c in rest))
    return Choice(headline, detail, list(menus))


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
        return Choice(words("ask-called-out"), "", blocks.rows(buttons))
    blames = [action for action in view.actions if action.verb is Verb.BLAME]
    buttons = [_move_button(ctx, words("label-kept-it"), VOTE, style=Style.GO)]
    if blames:
        buttons.append(_move_button(ctx, words("label-broke-it"), *blames, VOTE, style=Style.DANGER))
    return Choice(words("ask-vote"), "", blocks.rows(buttons))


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
    return Choice(headline, "", menu + blocks.rows(buttons))


def _in_rows(buttons: Iterable[Block]) -> list[Block]:
    """Rows that a phone need not wrap, so that they are as even there as on a desktop."""
    rows: list[list[Block]] = []
    room = 0.0
    for button in buttons:
        width = _BUTTON_PIXELS + _LETTER_PIXELS * len(button["label"])
        if width > room and not (rows and len(rows[-1]) == 1):
            rows.append([])
            room = _ROW_PIXELS
        rows[-1].append(button)
        room -= width
    return [block for row in rows for block in blocks.rows(row)]
