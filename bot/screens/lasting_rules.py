"""The lasting rules in force, and the hands that lie face up. Each kind has the message `lasting-<kind>`."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.cards import Colour, Seat
from bot.engine.jokers.effects.lasting_rules import BAN
from bot.engine.lasting import Lasting, Until
from bot.engine.which import Banned
from bot.screens.render_context import RenderContext
from bot.ui.text import quote


def banned(ctx: RenderContext, cards: Banned) -> str:
    """A colour is called by its name on the side in play."""
    colour = Colour.__members__.get(cards.name)
    return ctx.words(f"banned-{colour.on(ctx.side).name.lower() if colour else cards}")


def what(ctx: RenderContext, rule: Lasting) -> str:
    words = ctx.words
    return words(
        f"lasting-{rule.kind}",
        amount=rule.amount,
        colour=ctx.colour_label(rule.colour) if rule.colour else "",
        banned=banned(ctx, rule.what) if rule.what else "",
        text=quote(words.written(rule.text)),
    )


def end(ctx: RenderContext, rule: Lasting) -> str:
    shared = rule.until is Until.TURNS and rule.holder is None
    until = Until.LAP if shared else rule.until
    owners = [] if rule.owner is None else [rule.owner]
    return ctx.sentence(f"until-{until}", owners, count=rule.turns)


def line(ctx: RenderContext, rule: Lasting, holders: Iterable[Seat]) -> str:
    """One rule and all who are under it. With no holders, it binds the whole table."""
    seats = [*holders, *([] if rule.other is None else [rule.other])]
    who = ctx.names(dict.fromkeys(seats)) if seats else ctx.words("lasting-everyone")
    return ctx.words("lasting-line", name=who, rule=what(ctx, rule), until=end(ctx, rule))


def without_holder(rule: Lasting) -> Lasting:
    """A key that is equal for rules that can share a line."""
    return rule if rule.holder is None or rule.other is not None else replace(rule, holder=0)


def in_force(ctx: RenderContext) -> list[str]:
    """A line for each rule, with those that bind the reader first."""
    seat = ctx.seat
    alike: dict[tuple[Lasting, int], list[Seat]] = {}
    rules = ctx.view.lasting
    for place, rule in sorted(enumerate(rules), key=lambda each: not _binds(each[1], seat)):
        holders = alike.setdefault((without_holder(rule), rules[:place].count(rule)), [])
        holders += [] if rule.holder is None else [rule.holder]
    return [_in_force(ctx, rule, holders) for (rule, _), holders in alike.items()]


def _in_force(ctx: RenderContext, rule: Lasting, holders: list[Seat]) -> str:
    if rule.kind != BAN or holders not in ([], [ctx.seat]):
        return f"📌 {line(ctx, rule, holders)}"
    assert rule.what
    words, cards = ctx.words, banned(ctx, rule.what)
    if holders:
        return words("ban-on-you", banned=cards)
    return f"{words('ban-on-all', banned=cards)} ({end(ctx, rule)})"


def _binds(rule: Lasting, seat: Seat | None) -> bool:
    return rule.holds_for(seat) or (seat is not None and rule.other == seat)


def open_hands(ctx: RenderContext) -> list[str]:
    """A line for each other player's hand that lies face up."""
    return [
        ctx.words("open-hand", name=ctx.name(seat), cards=ctx.cards(cards))
        for seat, cards in ctx.view.open_hands
        if seat != ctx.seat
    ]
