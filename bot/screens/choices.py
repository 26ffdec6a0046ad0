"""What a player is asked, and the buttons that answer it. They all come from the seat's legal actions."""

from collections import Counter
from dataclasses import dataclass, field

from bot.engine.actions import ABSTAIN, ACCEPT, CHALLENGE, DRAW, FORFEIT, PASS, VOTE, Action, Verb
from bot.engine.cards import Card, Cards, Colour, without
from bot.engine.penalties import LOST_CHALLENGE
from bot.engine.prompts import (
    Ballot,
    Choose,
    Drawn,
    Extra,
    NameColour,
    NameNumber,
    Penalty,
    Pick,
    Picks,
    Run,
    Swap,
    Ways,
)
from bot.screens import card_buttons, joker_prompts, last_round, rule_hints
from bot.screens.render_context import RenderContext, face_of, twins
from bot.tables.gameplay import stamp
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.text import lines

MOST_CARD_BUTTONS = 22
"""The most card buttons: as many as fit in a hand beside Draw."""


@dataclass(frozen=True)
class Choice:
    headline: str = ""
    """The question, or empty if nothing is asked of this player."""
    detail: str = ""
    controls: list[Block] = field(default_factory=list)
    unlisted: Cards = ()
    """The cards that have no button, and are shown as text."""


def choice_for(scene: RenderContext, wild: Card | None) -> Choice:
    """The seat's question and buttons. `wild` is a card that has been tapped and awaits its colour."""
    view, words, held = scene.view, scene.words, scene.table.held
    if scene.table.paused:
        return Choice(
            controls=blocks.rows([scene.button("resume", "resume", style=Style.GO)]), unlisted=view.hand
        )
    if held and held.seat == view.seat:
        return Choice(words("ask-held"), words("ask-held-why"), unlisted=view.hand)
    if view.seat not in view.awaited:
        jump = any(action.verb is Verb.PLAY for action in view.actions)
        return _cards(scene, "", words("may-jump-in") if jump else "")
    if wild and (plays := [action for action in view.actions if action.card == wild and action.colour]):
        cancel = scene.button("cancel", "refresh", "cancel")
        detail = lines(words("ask-colour-for", card=scene.card(wild)), rule_hints.warning(scene, wild))
        return _colours(scene, detail, plays, cancel)
    match view.prompt:
        case Drawn(card):
            drawn = "ask-drawn" if PASS in view.actions else "ask-drawn-forced"
            return _cards(scene, words("ask-turn"), words(drawn, card=scene.card(card)))
        case Run():
            number = view.top.symbol
            return _cards(scene, words("ask-run", number=number), words("ask-run-how", number=number))
        case Extra():
            return _cards(scene, words("ask-extra"), words("ask-extra-how"))
        case NameNumber():
            return _numbered(scene, words("ask-number"), joker_prompts.which_effect(scene))
        case Ways():
            return _numbered(scene, words("ask-way"), joker_prompts.ways(scene))
        case Penalty() as penalty:
            return _penalty(scene, penalty)
        case NameColour():
            return _colours(
                scene, rule_hints.naming(scene), [action for action in view.actions if action.colour]
            )
        case Swap() | Choose():
            return _player(scene)
        case Picks(picks):
            return _pick(scene, picks[0])
        case Ballot() as ballot if ballot.accuser is not None:
            return _call_out(scene, ballot)
        case Ballot() as ballot:
            return _ballot(scene, ballot)
    return _cards(scene, words("ask-turn"), "")


def _route(scene: RenderContext, verb: str, what: str) -> str:
    assert scene.seat is not None
    return blocks.route(verb, scene.table.id, stamp(scene.table.game.round, scene.seat), what)


def _does(
    scene: RenderContext, label: str, *actions: Action, style: Style = Style.PLAIN, face: str = ""
) -> Block:
    to = _route(scene, "move", ",".join(map(str, actions)))
    return blocks.button(label, to, style, emoji=scene.emojis.on_button(face) if face else None)


def _card_button(scene: RenderContext, card: Card, count: int, to: str, enabled: bool = True) -> Block:
    emoji = scene.emojis.on_button(face_of(card))
    style = Style.PRIMARY if enabled else Style.PLAIN
    return blocks.button(twins(scene.card_label(card), count), to, style, emoji=emoji, enabled=enabled)


def _cards(scene: RenderContext, headline: str, detail: str) -> Choice:
    view, words = scene.view, scene.words
    plays = {action.card: action for action in view.actions if action.verb is Verb.PLAY}
    counts = Counter(view.hand)
    owed = view.prompt.amount if isinstance(view.prompt, Penalty) and headline else 0
    others = {DRAW: "label-draw", PASS: "label-pass", ACCEPT: "label-take", CHALLENGE: "label-challenge"}
    declining = Style.PLAIN if plays else Style.PRIMARY
    declines = [
        _does(
            scene,
            words(label, count=owed),
            action,
            style=Style.DANGER if action == CHALLENGE else declining,
        )
        for action, label in others.items()
        if action in view.actions
    ]
    call_outs = joker_prompts.call_out_menus(scene)
    room = _room(scene) - len(declines) - bool(declines) - 2 * len(call_outs)
    # Cards that cannot be played would push the answer to a total, or the Pass of a run, off a phone.
    tall = headline and card_buttons.too_tall(
        [twins(scene.card_label(card), n) for card, n in counts.items()]
    )
    only_playable = owed or tall or (headline and isinstance(view.prompt, Run | Extra))
    whole = len(counts) <= MOST_CARD_BUTTONS and card_buttons.fit(len(counts), room) and not only_playable
    naming = {card for card, action in plays.items() if action.colour}
    # A wild that names its colour keeps its button, since a menu cannot open the colour picker.
    offered = sorted((card for card in counts if whole or card in plays), key=lambda c: c not in naming)
    kept = card_buttons.most_buttons(len(offered), room)
    with_button, play = set(offered[:kept]), _route(scene, "move", "play ")
    buttons = [
        _card_button(
            scene,
            card,
            count,
            _route(scene, "wild", card) if card in naming else play + card,
            card in plays,
        )
        for card, count in counts.items()
        if card in with_button
    ]
    menus = _play_menus(scene, offered[kept:], counts)
    controls = (
        card_buttons.in_rows(buttons, room - 2 * len(menus)) + menus + blocks.rows(declines) + call_outs
    )
    return Choice(headline, detail, controls, tuple(c for c in view.hand if c not in with_button))


def _play_menus(scene: RenderContext, cards: list[Card], counts: Counter[Card]) -> list[Block]:
    """For the playable cards that the message has no room to give a button."""
    options = [
        blocks.option(
            twins(scene.card_label(card), counts[card]),
            f"play {card}",
            emoji=scene.emojis.on_button(face_of(card)),
        )
        for card in cards
    ]
    return [
        blocks.select(
            _route(scene, "pick", f"play{start}"),
            options[start : start + blocks.MOST_OPTIONS],
            scene.words("label-more-cards"),
        )
        for start in range(0, len(options), blocks.MOST_OPTIONS)
    ]


def _penalty(scene: RenderContext, penalty: Penalty) -> Choice:
    words, said = scene.words, rule_hints.answers(scene) + joker_prompts.answers(scene)
    if penalty.at_issue:
        facts: dict[str, str | int] = {"count": penalty.amount, "more": penalty.amount + LOST_CHALLENGE}
        said.append(
            words(
                "ask-challenge",
                name=scene.name(penalty.source),
                colour=scene.colour(penalty.at_issue),
                **facts,
            )
        )
    return _cards(scene, words("ask-penalty", count=penalty.amount), " ".join(said))


def _colours(scene: RenderContext, detail: str, actions: list[Action], *more: Block) -> Choice:
    buttons = [
        _does(scene, scene.colour_label(action.colour), action, face=action.colour)
        for action in actions
        if action.colour
    ]
    return Choice(
        scene.words("ask-colour"), detail, blocks.rows(buttons, 2) + blocks.rows(more), scene.view.hand
    )


def _numbered(scene: RenderContext, headline: str, detail: str) -> Choice:
    """A button for each number that can be named, or each way that can be chosen."""
    buttons = [
        _does(
            scene,
            scene.words("label-take-way", number=a.number + 1) if a.verb is Verb.WAY else str(a.number),
            a,
        )
        for a in scene.view.actions
        if a.number is not None
    ]
    return Choice(headline, detail, blocks.rows(buttons), scene.view.hand)


def _player(scene: RenderContext) -> Choice:
    view, words = scene.view, scene.words
    buttons = [
        _does(
            scene,
            words("label-player", name=scene.label(action.seat), count=view.counts[action.seat]),
            action,
        )
        for action in view.actions
        if action.seat is not None
    ]
    detail = joker_prompts.which_effect(scene) if view.effect else words("ask-swap")
    return Choice(words("ask-player"), detail, blocks.rows(buttons), view.hand)


def _room(scene: RenderContext) -> int:
    """The answer to a proposed last round takes a button and a row."""
    return card_buttons.ROOM - 2 * len(last_round.answer_button(scene))


def _pick(scene: RenderContext, pick: Pick) -> Choice:
    words, rest = scene.words, pick.choices(scene.view.hand)
    counts = Counter(rest)
    headline, detail = joker_prompts.picking(scene, pick)
    own = pick.owner is None and not pick.from_discards
    unlisted = without(scene.view.hand, (*rest, *pick.cards)) if own else scene.view.hand
    if pick.cards:
        detail += f"\n{words('picked', cards=scene.cards(pick.cards))}"
    if len(counts) <= MOST_CARD_BUTTONS:
        buttons = [
            _card_button(scene, card, n, _route(scene, "move", f"pick {card}")) for card, n in counts.items()
        ]
        return Choice(headline, detail, card_buttons.in_rows(buttons, _room(scene)), unlisted)
    menus = (_pick_menu(scene, colour, counts, pick.owed) for colour in dict.fromkeys(c.colour for c in rest))
    return Choice(headline, detail, list(menus), without(scene.view.hand, pick.cards) if own else unlisted)


def _pick_menu(scene: RenderContext, colour: Colour | None, counts: Counter[Card], owed: int) -> Block:
    options = (
        blocks.option(
            twins(scene.card_label(card), count), f"pick {card}", emoji=scene.emojis.on_button(face_of(card))
        )
        for card, count in counts.items()
        if card.colour is colour
    )
    title = scene.colour_label(colour) if colour else scene.words("wilds")
    return blocks.select(_route(scene, "pick", colour or "W"), options, title, most=owed)


def _call_out(scene: RenderContext, ballot: Ballot) -> Choice:
    view, words = scene.view, scene.words
    if FORFEIT in view.actions:
        buttons = [
            _does(scene, words("label-i-kept-it"), VOTE, style=Style.GO),
            _does(scene, words("label-own-up", count=ballot.forfeit), FORFEIT),
        ]
        return Choice(words("ask-called-out"), "", blocks.rows(buttons), view.hand)
    blames = [action for action in view.actions if action.verb is Verb.BLAME]
    buttons = [_does(scene, words("label-kept-it"), VOTE, style=Style.GO)]
    if blames:
        buttons.append(_does(scene, words("label-broke-it"), *blames, VOTE, style=Style.DANGER))
    return Choice(words("ask-vote"), "", blocks.rows(buttons), view.hand)


def _ballot(scene: RenderContext, ballot: Ballot) -> Choice:
    view, words = scene.view, scene.words
    blames = {
        action.seat: action
        for action in view.actions
        if action.verb is Verb.BLAME and action.seat is not None
    }
    menu, buttons = [], []
    if len(ballot.dared) == len(blames) == 1:
        buttons.append(_does(scene, words("label-they-did-it"), VOTE, style=Style.GO))
        buttons.append(_does(scene, words("label-they-failed"), *blames.values(), VOTE, style=Style.DANGER))
    elif blames:
        options = (blocks.option(scene.label(seat), action) for seat, action in blames.items())
        menu = [
            blocks.select(
                _route(scene, "pick", str(VOTE)), options, words("label-who-failed"), most=len(blames)
            )
        ]
        buttons.append(_does(scene, words("label-nobody-failed"), VOTE, style=Style.GO))
    else:
        buttons.append(_does(scene, words("label-i-did-it"), ABSTAIN, style=Style.GO))
    if FORFEIT in view.actions:
        buttons.append(_does(scene, words("label-forfeit", count=ballot.forfeit), FORFEIT))
    return Choice(
        words("ask-dare" if FORFEIT in view.actions else "ask-vote"),
        "",
        menu + blocks.rows(buttons),
        view.hand,
    )
