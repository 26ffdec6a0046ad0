"""What a hand says about a rule or a card at the moment that it matters: tips, hints and warnings."""

from bot.engine.actions import CHALLENGE, UNO, Verb
from bot.engine.cards import WILD_DRAW_FOUR, Card, Face, Seat
from bot.engine.decks.flip import FLIPS
from bot.engine.decks.no_mercy import REVERSE_DRAW_FOUR, ROULETTE
from bot.engine.prompts import NameColour
from bot.engine.view import View
from bot.screens.render_context import RenderContext
from bot.store.preferences import Tip
from bot.ui.text import lines

NEAR_THE_LIMIT = 6
"""A hand is warned when this many more cards would put it out."""
_ANSWERS: dict[str, str] = {
    Face.REVERSE: "ask-return",
    Face.SKIP: "ask-pass-on",
    Face.JOKER: "ask-answer-joker",
}


def answers(ctx: RenderContext) -> list[str]:
    """A sentence for each kind of card with which the reader can answer a draw card."""
    cards = [card for card in _playable(ctx.view) if not _backfires(ctx.view, card)]
    cards.sort(key=lambda card: card.face is Face.JOKER)
    kinds = ("ask-stack" if card.penalty else _ANSWERS.get(card.face) for card in cards)
    return [ctx.words(kind) for kind in dict.fromkeys(kinds) if kind]


def naming(ctx: RenderContext) -> str:
    """What else happens when the reader names a colour, if anything does."""
    view = ctx.view
    if view.prompt == NameColour(then_plays=True):
        return ctx.words("ask-colour-then-play")
    return ctx.words("ask-roulette") if view.top == ROULETTE else ""


def _backfires(view: View, card: Card) -> bool:
    return card == REVERSE_DRAW_FOUR and len(view.order) == 2 and len(view.hand) > 1


def warning(ctx: RenderContext, card: Card) -> str | None:
    """A warning for a card that would hit its own player, or that would lose a challenge."""
    view = ctx.view
    if _backfires(view, card):
        return ctx.words("backfire-warning", count=ctx.owed + card.penalty)
    if not (view.colour and view.ruleset.challenges and view.ruleset.is_bluff(card, view.hand, view.colour)):
        return None
    return ctx.words("bluff-warning", colour=ctx.colour(view.colour))


def near_limit(view: View, seat: Seat) -> bool:
    limit = view.ruleset.hand_limit
    return bool(limit) and view.counts[seat] + NEAR_THE_LIMIT >= limit


def about_the_hand(ctx: RenderContext) -> str:
    return lines(_limit(ctx), _no_finish(ctx))


def _playable(view: View) -> list[Card]:
    return list(dict.fromkeys(a.card for a in view.actions if a.verb is Verb.PLAY and a.card))


def _limit(ctx: RenderContext) -> str | None:
    view, limit = ctx.view, ctx.view.ruleset.hand_limit
    if not limit or view.seat is None or view.seat not in view.order:
        return None
    owed = ctx.owed if view.seat == view.turn else 0
    shielded = any(rule.behaviour.protects and rule.holds_for(view.seat) for rule in view.lasting)
    if len(view.hand) + owed >= limit and not shielded:
        return ctx.words("limit-if-taken", count=owed, limit=limit)
    if near_limit(view, view.seat):
        return ctx.words("limit-near", count=len(view.hand), limit=limit)
    return None


def _no_finish(ctx: RenderContext) -> str | None:
    view, ruleset = ctx.view, ctx.view.ruleset
    if ruleset.rules.finish == "any":
        return None
    for card in dict.fromkeys(view.hand):
        last = ruleset.left_after(card, view.hand) == 0
        if last and any(bar(ruleset, card, view.hand, view.colour) for bar in ruleset.bars):
            return ctx.words(f"cannot-finish-{ruleset.rules.finish}", card=ctx.card(card))
    return None


def shedding(ctx: RenderContext) -> str:
    """How many cards would go with each Discard All that can be played."""
    view = ctx.view
    if not view.ruleset.shedding:
        return ""
    counts = {card: len(view.ruleset.laid_with(card, view.hand)) for card in _playable(view)}
    return lines(
        *(f"-# {ctx.words('sheds', card=ctx.card(card), count=n)}" for card, n in counts.items() if n)
    )


def should_call(view: View) -> bool:
    """Whether the seat can go down to one card now, or has done so and can be caught."""
    if UNO not in view.actions or view.seat in view.called:
        return False
    return view.exposed == view.seat if len(view.hand) == 1 else bool(_playable(view))


def tips_for(view: View) -> list[Tip]:
    """The tips that bear on the move being asked of the seat, the most pressing first."""
    if view.seat not in view.awaited:
        return []
    met: dict[Tip, bool] = {
        "challenge" if view.top == WILD_DRAW_FOUR else "wild_draw": CHALLENGE in view.actions,
        "uno": should_call(view),
        "flip": any(action.card in FLIPS for action in view.actions),
        "backs": bool(view.backs),
    }
    return [tip for tip, due in met.items() if due]
