"""The lasting rules in force, and the hands that lie face up. Each kind has the message `lasting-<kind>`."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.jokers.effects.ban import BAN
from bot.engine.lasting import Lasting, Until
from bot.screens.render_context import RenderContext
from bot.ui.text import quote


def what(scene: RenderContext, rule: Lasting) -> str:
    words = scene.words
    return words(
        f"lasting-{rule.kind}",
        amount=rule.amount,
        colour=scene.colour_label(rule.colour) if rule.colour else "",
        banned=words(f"banned-{rule.what}") if rule.what else "",
        text=quote(words.written(rule.text)),
    )


def end(scene: RenderContext, rule: Lasting) -> str:
    shared = rule.until is Until.TURNS and rule.holder is None
    until = Until.LAP if shared else rule.until
    owners = [] if rule.owner is None else [rule.owner]
    return scene.sentence(f"until-{until}", owners, count=rule.turns)


def line(scene: RenderContext, rule: Lasting, holders: Iterable[Seat]) -> str:
    """One rule, for all those who are under the same. With no holders it is the table's."""
    seats = [*holders, *([] if rule.other is None else [rule.other])]
    who = scene.names(dict.fromkeys(seats)) if seats else scene.words("lasting-everyone")
    return scene.words("lasting-line", name=who, rule=what(scene, rule), until=end(scene, rule))


def apart_from_holder(rule: Lasting) -> Lasting:
    """A key that is equal for rules that can share a line."""
    return rule if rule.holder is None or rule.other is not None else replace(rule, holder=0)


def in_force(scene: RenderContext) -> list[str]:
    """A line for each rule, with those that bind the reader first."""
    seat = scene.seat
    alike: dict[tuple[Lasting, int], list[Seat]] = {}
    rules = scene.view.lasting
    for place, rule in sorted(enumerate(rules), key=lambda each: not _binds(each[1], seat)):
        holders = alike.setdefault((apart_from_holder(rule), rules[:place].count(rule)), [])
        holders += [] if rule.holder is None else [rule.holder]
    return [_in_force(scene, rule, holders) for (rule, _), holders in alike.items()]


def _in_force(scene: RenderContext, rule: Lasting, holders: list[Seat]) -> str:
    if rule.kind != BAN or holders not in ([], [scene.seat]):
        return f"📌 {line(scene, rule, holders)}"
    words, banned = scene.words, scene.words(f"banned-{rule.what}")
    if holders:
        return words("ban-on-you", banned=banned)
    return f"{words('ban-on-all', banned=banned)} ({end(scene, rule)})"


def _binds(rule: Lasting, seat: Seat | None) -> bool:
    return rule.holds_for(seat) or (seat is not None and rule.other == seat)


def open_hands(scene: RenderContext) -> list[str]:
    """Not the reader's own, which they have before them."""
    return [
        scene.words("open-hand", name=scene.name(seat), cards=scene.cards(cards))
        for seat, cards in scene.view.open_hands
        if seat != scene.seat
    ]
