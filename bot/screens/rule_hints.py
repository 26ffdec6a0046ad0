"""What a hand says about a house rule or a No Mercy card, at the moment that it matters."""

from bot.engine.actions import Verb
from bot.engine.cards import Card, Face, Seat
from bot.engine.decks.no_mercy import REVERSE_DRAW_FOUR, ROULETTE
from bot.engine.prompts import NameColour, Penalty
from bot.engine.view import View
from bot.screens.render_context import RenderContext
from bot.ui.text import lines

NEAR_THE_LIMIT = 6
"""A hand is warned when this many more cards would put it out."""
_ANSWERS: dict[str, str] = {Face.REVERSE: "ask-return", Face.SKIP: "ask-pass-on"}


def answers(scene: RenderContext) -> list[str]:
    """A sentence for each kind of printed card with which the reader can answer a total."""
    cards = (card for card in _playable(scene.view) if not _backfires(scene.view, card))
    kinds = ("ask-stack" if card.penalty else _ANSWERS.get(card.face) for card in cards)
    return [scene.words(kind) for kind in dict.fromkeys(kinds) if kind]


def naming(scene: RenderContext) -> str:
    """What follows from naming the colour, if that is more than the colour."""
    view = scene.view
    if view.prompt == NameColour(then_plays=True):
        return scene.words("ask-colour-then-play")
    return scene.words("ask-roulette") if view.top == ROULETTE else ""


def _backfires(view: View, card: Card) -> bool:
    return card == REVERSE_DRAW_FOUR and len(view.order) == 2 and len(view.hand) > 1


def warning(scene: RenderContext, card: Card) -> str | None:
    """For a card that hits its own player, or that the next player could challenge with success."""
    view = scene.view
    if _backfires(view, card):
        owed = view.prompt.amount if isinstance(view.prompt, Penalty) else 0
        return scene.words("backfire-warning", count=owed + card.penalty)
    if not (view.colour and view.ruleset.challenges and view.ruleset.is_bluff(card, view.hand, view.colour)):
        return None
    return scene.words("bluff-warning", colour=scene.colour(view.colour))


def near_limit(view: View, seat: Seat) -> bool:
    limit = view.ruleset.hand_limit
    return bool(limit) and view.counts[seat] + NEAR_THE_LIMIT >= limit


def about_the_hand(scene: RenderContext) -> str:
    return lines(_limit(scene), _no_finish(scene), _shedding(scene))


def _playable(view: View) -> list[Card]:
    return list(dict.fromkeys(a.card for a in view.actions if a.verb is Verb.PLAY and a.card))


def _limit(scene: RenderContext) -> str | None:
    view, limit = scene.view, scene.view.ruleset.hand_limit
    if not limit or view.seat is None or view.seat not in view.order:
        return None
    owed = view.prompt.amount if isinstance(view.prompt, Penalty) and view.seat == view.turn else 0
    shielded = any(rule.behaviour.protects and rule.holds_for(view.seat) for rule in view.lasting)
    if len(view.hand) + owed >= limit and not shielded:
        return scene.words("limit-if-taken", count=owed, limit=limit)
    if near_limit(view, view.seat):
        return scene.words("limit-near", count=len(view.hand), limit=limit)
    return None


def _no_finish(scene: RenderContext) -> str | None:
    view, ruleset = scene.view, scene.view.ruleset
    if ruleset.rules.finish == "any":
        return None
    for card in dict.fromkeys(view.hand):
        last = ruleset.left_after(card, view.hand) == 0
        if last and any(bar(ruleset, card, view.hand, view.colour) for bar in ruleset.bars):
            return scene.words(f"cannot-finish-{ruleset.rules.finish}", card=scene.card(card))
    return None


def _shedding(scene: RenderContext) -> str:
    view = scene.view
    counts = {card: len(view.ruleset.laid_with(card, view.hand)) for card in _playable(view)}
    return lines(
        *(f"-# {scene.words('sheds', card=scene.card(card), count=n)}" for card, n in counts.items() if n)
    )
