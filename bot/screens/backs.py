"""What two-sided cards add to the screens: the side in play, and the backs that can be seen."""

from bot.engine.cards import Face
from bot.engine.colours import LIGHT_COLOURS, Side
from bot.screens.render_context import RenderContext
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.message import MOST_TEXT, Message
from bot.ui.text import length, lines

_MOST_HANDS = 3
_MOST_CARDS = 27
"""With more hands or cards than these, the backs would not fit a phone, and are one tap away."""
_MOST_ON_A_LINE = 30
"""A longer hand is split, so that no line is too long for a page."""


def side_and_pile(ctx: RenderContext) -> str:
    """The side in play and the back of the top draw card, which everyone may see."""
    view = ctx.view
    if not view.ruleset.deck.has_two_sides:
        return ""
    pile = view.draw_back and ctx.words("pile-back", card=ctx.cards((view.draw_back,), view.side.other))
    return lines(" · ".join(filter(None, [ctx.words(f"side-{view.side}"), pile])), _colour_pairs(ctx))


def _colour_pairs(ctx: RenderContext) -> str | None:
    """Jokers are written in the light colours, so on the dark side say which is which while one matters."""
    view = ctx.view
    in_sight = any(card.face is Face.JOKER for card in (view.top, *view.hand))
    if view.side is Side.LIGHT or not in_sight:
        return None
    name = ctx.colour_label if ctx.in_words else ctx.picture
    pairs = " · ".join(f"{name(colour)}={name(colour.on(Side.DARK))}" for colour in LIGHT_COLOURS)
    return f"-# {ctx.words('joker-colours', pairs=pairs)}"


def on_hand(ctx: RenderContext) -> str:
    """The other players' backs, if they are few enough for a hand."""
    return lines(*_hands(ctx)) if ctx.view.backs and _fit_the_hand(ctx) else ""


def button(ctx: RenderContext, *, shown: bool) -> list[Block]:
    """The way to the backs, from a hand on which they are not `shown`."""
    return [ctx.button("backs", "backs")] if ctx.view.backs and not shown else []


def _fit_the_hand(ctx: RenderContext) -> bool:
    backs = ctx.view.backs
    few = len(backs) <= _MOST_HANDS and sum(len(cards) for _, cards in backs) <= _MOST_CARDS
    return few and not (ctx.in_words or ctx.abridging)


def _hands(ctx: RenderContext) -> list[str]:
    """A line for each other hand, in the order of play."""
    view, backs = ctx.view, dict(ctx.view.backs)
    start = view.order.index(view.seat) if view.seat in view.order else 0
    seats = (view.order[(start + step * view.direction) % len(view.order)] for step in range(len(view.order)))
    return [
        ctx.words(
            "backs-of",
            name=ctx.name(seat),
            cards=ctx.cards(backs[seat][first : first + _MOST_ON_A_LINE], view.side.other),
        )
        for seat in seats
        for first in range(0, len(backs.get(seat, ())), _MOST_ON_A_LINE)
    ]


def pages(ctx: RenderContext) -> list[Message]:
    """Every back that the reader can see, in as many messages as that takes."""
    texts = [lines(f"### {ctx.words('label-backs')}", side_and_pile(ctx))]
    for line in _hands(ctx):
        if length(texts[-1]) + length(line) >= MOST_TEXT:
            texts.append("")
        texts[-1] = lines(texts[-1], line)
    close = blocks.rows([blocks.button(ctx.words("label-close"), blocks.route("table-rules-close"))])
    return [Message(blocks.card(blocks.text(text), accent=ctx.accent), *close) for text in texts]
