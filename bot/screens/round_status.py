"""A round's status text, in the parts that the public table and the hands share."""

from bot.engine.cards import Face, Seat
from bot.engine.events import Event, EventKind
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.prompts import Ballot, Penalty, Picks, Ways
from bot.engine.round import LEFT
from bot.engine.ruleset import Ruleset
from bot.screens import abridged, clocks, last_round, lasting_rules, rule_hints, watchers
from bot.screens.descriptions import describe_joker
from bot.screens.names import crowd_labels
from bot.screens.render_context import RenderContext, face_of, side_mark, twins
from bot.tables.deadlines import deadline
from bot.tables.player import Presence
from bot.ui import blocks
from bot.ui.text import countdown, escape, lines, quote, unbroken

_CROWD = 6


def small_print(scene: RenderContext) -> str:
    parts = (progress(scene), _time_left(scene), *clocks.time_left(scene.words, scene.table))
    return f"-# {' · '.join(filter(None, parts))}"


def progress(scene: RenderContext) -> str:
    target, number = scene.table.setup.rules.target, scene.table.game.round_number
    if target == SINGLE_ROUND:
        return scene.words("single-round")
    if scene.table.last_round_cause:
        return scene.words("round-of-last", number=number)
    message = "round-of-knockout" if scene.view.ruleset.target_knocks_out else "round-of"
    return scene.words(message, number=number, target=target)


def beside_top_card(scene: RenderContext, content: str) -> blocks.Block:
    view = scene.view
    url = scene.emojis.url(face_of(view.top, view.colour))
    return blocks.beside(content, blocks.thumbnail(url, scene.card_label(view.top)) if url else None)


def top_card(scene: RenderContext) -> str:
    view = scene.view
    card = scene.card(view.top, view.colour)
    if view.colour and not view.top.colour:
        return scene.words("top-wild", card=card, colour=scene.colour_label(view.colour))
    return card


def top_joker(scene: RenderContext) -> str | None:
    """Left out where the question quotes the Joker itself: at a ballot, and for whoever chooses a way."""
    prompt = scene.view.prompt
    if isinstance(prompt, Ballot) or (isinstance(prompt, Ways) and prompt.seat == scene.seat):
        return None
    said = top_joker_in_full(scene)
    return lines(*abridged.or_else(scene, [said], "top")) if said else None


def top_joker_in_full(scene: RenderContext) -> str | None:
    view = scene.view
    if view.top.face is not Face.JOKER:
        return None
    origin = _how_the_top_card_came(scene)
    if origin is EventKind.DEALT:
        return f"-# {scene.words('top-joker-turned-up')}"
    text = describe_joker(scene.words, view.jokers[view.top.slot], brief=scene.brief)
    return f"-# {scene.words('top-joker', text=text)}" if origin else None


def _how_the_top_card_came(scene: RenderContext) -> EventKind | None:
    """`None` if the log no longer tells: a card lies alone after the deal, but also after a reshuffle."""
    if len(scene.table.game.round.discard) > 1:
        return EventKind.PLAYED
    events = (
        each for move in reversed(scene.table.log) for each in reversed(move) if isinstance(each, Event)
    )
    return next(
        (
            event.did
            for event in events
            if event.did in (EventKind.DEALT, EventKind.PLAYED, EventKind.JUMPED_IN)
        ),
        None,
    )


def whose_move(scene: RenderContext) -> str:
    """Who is awaited and for what, as an onlooker would say it."""
    view = scene.view
    if scene.table.paused:
        return scene.words("paused")
    owed = view.prompt.amount if isinstance(view.prompt, Penalty) else 0
    return scene.words(f"awaiting-{view.prompt.kind}", name=scene.names(view.awaited), count=owed)


def _time_left(scene: RenderContext) -> str | None:
    table, when = scene.table, deadline(scene.table)
    if when is None:
        return None
    if table.paused:
        return scene.words("kept-until", when=countdown(when))
    by_people = any(not table.players[seat].played_by for seat in scene.view.awaited)
    return scene.words("time-ends", when=countdown(when)) if by_people else None


def standing_orders(scene: RenderContext) -> str:
    """Lines for what lasts beyond this move: a last round, a vote, lasting rules and a missed call."""
    view, words, said = scene.view, scene.words, [last_round.status(scene) or ""]
    if scene.table.paused:
        return said[0]
    if isinstance(view.prompt, Ballot):
        dare = quote(words.written(view.prompt.dare))
        message = "dare" if view.prompt.accuser is None else "called-out"
        said.append(
            scene.sentence(message, view.prompt.dared, dare=dare, rule=dare, count=view.prompt.forfeit)
        )
    if view.lasting:
        said += abridged.or_else(scene, lasting_rules.in_force(scene), "rules", always=True)
        said += abridged.or_else(scene, lasting_rules.open_hands(scene), "hands", always=True)
    if view.exposed is not None:
        said.append(
            words("exposed-you" if view.exposed == view.seat else "exposed", name=scene.name(view.exposed))
        )
        if view.ruleset.catch_draws != Ruleset.catch_draws:
            said[-1] += f" {words('catch-costs', count=view.ruleset.catch_draws)}"
    return lines(*said)


def roster(scene: RenderContext) -> str:
    """A line for each player, in their seats."""
    view, words = scene.view, scene.words
    pointer = "⬇️" if view.direction == LEFT else "⬆️"

    def line(seat: Seat) -> str:
        name = unbroken(f"{pointer if seat == view.turn else '▫️'} {_named(scene, seat, scene.label(seat))}")
        cards, total = (
            words("seat-cards", count=view.counts[seat]),
            words("seat-total", total=view.totals[seat]),
        )
        return f"{name} · {unbroken(cards)} · {unbroken(total)}{_marks(scene, seat)}"

    direction = words("direction-down" if view.direction == LEFT else "direction-up")
    return lines(
        *map(line, view.order),
        watchers.roster(scene),
        f"-# {direction} · {words('draw-pile', count=view.draw_count)}",
        joining(scene),
    )


def turn_order(scene: RenderContext) -> str:
    """Everyone and their card count on one line, starting from whoever has the turn."""
    view = scene.view
    start = view.order.index(view.turn)
    seats = (view.order[(start + step * view.direction) % len(view.order)] for step in range(len(view.order)))
    labels = crowd_labels(scene.table.players, scene.labels) if len(view.order) >= _CROWD else scene.labels
    return " → ".join(
        f"{_named(scene, seat, labels[seat])}\u00a0`{view.counts[seat]}`{_marks(scene, seat)}"
        for seat in seats
    )


def _named(scene: RenderContext, seat: Seat, label: str) -> str:
    view = scene.view
    name = scene.name(seat) if seat == view.seat else escape(label)
    busy = seat in view.awaited if isinstance(view.prompt, Picks | Ballot) else seat == view.turn
    return f"**{name}**" if busy else name


def _marks(scene: RenderContext, seat: Seat) -> str:
    view, words, lasting = scene.view, scene.words, scene.view.lasting
    marks = (
        seat in view.called and words("mark-called"),
        scene.table.players[seat].away and words("mark-away"),
        lasting and any(rule.behaviour.protects and rule.holds_for(seat) for rule in lasting) and "🛡️",
        seat in view.skips and twins("⏭️", view.skips.count(seat)),
        lasting and any(rule.behaviour.forbids and rule.holder == seat for rule in lasting) and "🚫",
        rule_hints.near_limit(view, seat) and "⚠️",
        view.rules.partners and side_mark(seat),
    )
    return "".join([f" {mark}" for mark in marks if mark])


def joining(scene: RenderContext) -> str | None:
    seats = [seat for seat, player in scene.table.present.items() if player.presence is Presence.WAITING]
    another = seats and not scene.table.game.last_round
    return f"-# {scene.words('waiting-to-join', name=scene.names(seats))}" if another else None
