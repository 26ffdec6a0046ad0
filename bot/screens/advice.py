"""What a hand says to someone who is learning: a hint, and a tip on something they have not met before."""

from bot.ai.hints import Hint
from bot.engine.actions import CHALLENGE, UNO, Action, Verb
from bot.engine.cards import Face
from bot.engine.view import View
from bot.screens.render_context import RenderContext
from bot.store.preferences import Tip
from bot.ui.text import escape


def tips_for(view: View) -> list[Tip]:
    """The tips that bear on the move being asked of the seat, the most pressing first."""
    if view.seat not in view.awaited:
        return []
    cards = (view.top, *(action.card for action in view.actions if action.card))
    met: dict[Tip, bool] = {
        "challenge": CHALLENGE in view.actions,
        "uno": UNO in view.actions and view.seat not in view.called,
        "joker": any(card.face is Face.JOKER for card in cards),
    }
    return [tip for tip, due in met.items() if due]


def hint_in_words(ctx: RenderContext, hint: Hint | None) -> str:
    words = ctx.words
    if hint is None:
        return words("hint-none")
    kept = hint.instead_of and hint.instead_of.card
    why = words(
        f"hint-why-{hint.why}",
        name="" if hint.player is None else ctx.name(hint.player),
        colour=ctx.colour_label(hint.colour) if hint.colour else "",
        kept=escape(ctx.card_label(kept)) if kept else "",
    )
    said = words("hint", move=_move(ctx, hint.action), why=why)
    return f"{said} {words('hint-bluff')}" if hint.bluff else said


def _move(ctx: RenderContext, action: Action) -> str:
    naming = "-naming" if action.verb is Verb.PLAY and action.colour else ""
    return ctx.words(
        f"hint-move-{action.verb}{naming}",
        card=ctx.card(action.card) if action.card else "",
        colour=ctx.colour_label(action.colour) if action.colour else "",
        name="" if action.seat is None else ctx.name(action.seat),
        number=(action.number or 0) + (action.verb is Verb.WAY),
    )
