"""What a hand says about Jokers: those that it holds, the questions that they ask, and call-outs."""

from functools import partial

from bot.engine.actions import Action, Verb
from bot.engine.cards import ALL_JOKER_CARDS, Seat
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.effects.cards import Give, Take
from bot.engine.jokers.who import Who
from bot.engine.prompts import Pick
from bot.screens.descriptions import describe_effect, describe_joker, describe_ways
from bot.screens.render_context import RenderContext
from bot.screens.setup import joker_title
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.text import lines

_JOKER_CARDS = frozenset(ALL_JOKER_CARDS)


def which_effect(ctx: RenderContext) -> str:
    """The effect for which the reader is choosing. A Joker with one effect is already described above."""
    view, words, effect = ctx.view, ctx.words, ctx.view.effect
    assert effect
    assert view.casting
    if isinstance(effect, JokerAnswer) and view.casting.total:
        return words("ask-send", count=effect.raised(view.casting.total.amount))
    several = len(view.jokers[view.top.slot].every_effect) > 1
    said = describe_effect(words, effect, brief=ctx.brief) if several else None
    choosing = any(action.verb is Verb.CHOOSE for action in view.actions)
    if choosing and isinstance(effect, Give | Take) and effect.whos == (Who.CHOSEN, Who.CHOSEN):
        receives = isinstance(effect, Give) != bool(view.casting.chosen)
        return lines(said, words("ask-receiver" if receives else "ask-giver"))
    return lines(said)


def ways(ctx: RenderContext) -> str:
    view, words = ctx.view, ctx.words
    described = describe_ways(words, view.jokers[view.top.slot], brief=ctx.brief)
    return lines(
        *(f"**({number})** {way}" for number, way in enumerate(described, start=1)),
        words("ask-way-theirs", name=ctx.name(view.turn)) if view.turn != view.seat else None,
    )


def picking(ctx: RenderContext, pick: Pick) -> tuple[str, str]:
    """The headline, and where the cards come from and go."""
    words, to = ctx.words, pick.to
    if pick.from_discards:
        return words("ask-pick", count=pick.owed), words("ask-recall")
    source = None if pick.owner is None else words("ask-pick-from", name=ctx.name(pick.owner))
    kind = "keep" if pick.keeps else "ask"
    if not to:
        fate = words(f"{kind}-discard")
    else:
        fate = words(f"{kind}-mine") if to == (ctx.seat,) else words(f"{kind}-give", name=ctx.names(to))
    return words("ask-keep") if pick.keeps else words("ask-pick", count=pick.owed), lines(source, fate)


def call_out_menus(ctx: RenderContext) -> list[Block]:
    """Call-outs are in menus, so that a slip of the thumb accuses nobody.

    They answer no prompt, so their routes carry no stamp and do not go stale.
    """
    view, words = ctx.view, ctx.words
    if not view.lasting:
        return []
    texts = {rule.number: words.written(rule.text) for rule in view.lasting if rule.behaviour.voted_on}
    charges: dict[tuple[Seat, str], Action] = {}
    for action in () if ctx.table.held else view.actions:
        if action.verb is Verb.CALL_OUT and action.seat is not None and action.number is not None:
            charges[action.seat, texts[action.number]] = action
    options = [blocks.option(ctx.label(seat), action, text) for (seat, text), action in charges.items()]
    return blocks.selects(partial(blocks.route, "call-out", ctx.table.id), options, words("label-call-out"))


def held_jokers(ctx: RenderContext) -> list[str]:
    view, words = ctx.view, ctx.words
    if _JOKER_CARDS.isdisjoint(view.hand):
        return []
    jokers = dict.fromkeys(view.jokers[card.slot] for card in view.hand if card in _JOKER_CARDS)
    titles = {joker: words("held-joker", joker=joker_title(words, joker)) for joker in jokers}
    return [
        words("labelled", label=f"-# {title}", text=describe_joker(words, joker, brief=ctx.brief))
        for joker, title in titles.items()
    ]


def shown_hands(ctx: RenderContext) -> list[str]:
    """The hands that the reader has been shown since their last move."""
    return [
        ctx.words("shown-to-you", name=ctx.name(event.seat), cards=ctx.cards(event.cards))
        for event in (() if ctx.seat is None else ctx.table.players[ctx.seat].shown)
        if event.seat is not None
    ]
