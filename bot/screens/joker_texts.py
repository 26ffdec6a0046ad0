"""The lines about Jokers that a hand and its `Details` page share."""

from bot.engine.cards import Face
from bot.screens.descriptions import describe_joker
from bot.screens.render_context import RenderContext
from bot.screens.setup import joker_title


def held(ctx: RenderContext) -> list[str]:
    view, words = ctx.view, ctx.words
    jokers = dict.fromkeys(view.jokers[card.slot] for card in view.hand if card.face is Face.JOKER)
    titles = {joker: words("held-joker", joker=joker_title(words, joker)) for joker in jokers}
    return [
        words("labelled", label=f"-# {title}", text=describe_joker(words, joker, brief=ctx.brief))
        for joker, title in titles.items()
    ]


def shown(ctx: RenderContext) -> list[str]:
    """The hands that the reader has been shown since their last move."""
    return [
        ctx.words("shown-to-you", name=ctx.name(event.seat), cards=ctx.cards(event.cards))
        for event in (() if ctx.seat is None else ctx.table.players[ctx.seat].shown)
        if event.seat is not None
    ]
