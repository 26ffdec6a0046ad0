"""A round's status text, in the parts that the public table and the hands share."""

from math import ceil

from bot.engine.actions import CATCH
from bot.engine.cards import Face, Seat
from bot.engine.events import Event, EventKind
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.prompts import Ballot, Picks, Ways
from bot.engine.round import LEFT
from bot.engine.ruleset import OFFICIAL
from bot.screens import abridged, last_round, lasting_rules, party, rule_hints, watchers
from bot.screens.descriptions import describe_joker
from bot.screens.names import crowd_labels
from bot.screens.once import shared
from bot.screens.render_context import RenderContext, face_of, side_mark, with_count
from bot.tables import big
from bot.tables.deadlines import deadline
from bot.tables.player import Presence
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.art.deck import FULLEST_FAN, fan
from bot.ui.localizer import Localizer
from bot.ui.text import countdown, escape, lines, quote, unbroken

_CROWD = 6
_NEARLY_OUT = 2
_NEXT_UP = 3
"""How many players a big table shows in full, from whoever has the turn."""


@shared
def clocks(ctx: RenderContext) -> str:
    return lines(*(f"-# {left}" for left in clocks_left(ctx.words, ctx.table)))


@shared
def progress(ctx: RenderContext) -> str:
    target, number = ctx.table.setup.rules.target, ctx.table.game.round_number
    if target == SINGLE_ROUND:
        return ctx.words("single-round")
    if ctx.table.last_round_cause:
        return ctx.words("round-of-last", number=number)
    message = "round-of-knockout" if ctx.view.ruleset.target_knocks_out else "round-of"
    return ctx.words(message, number=number, target=target)


def beside_top_card(ctx: RenderContext, content: str) -> blocks.Block:
    return blocks.beside(content, _top_picture(ctx))


@shared
def _top_picture(ctx: RenderContext) -> blocks.Block | None:
    view = ctx.view
    url = ctx.emojis.url(face_of(view.top, view.colour, view.side))
    return blocks.thumbnail(url, ctx.card_label(view.top)) if url else None


@shared
def top_card_alone(ctx: RenderContext) -> str:
    """The top card, without the name of a colour that was named for it."""
    return ctx.card(ctx.view.top, ctx.view.colour)


@shared
def on_top(ctx: RenderContext) -> str:
    return ctx.words("on-top", card=top_card(ctx))


def top_card(ctx: RenderContext) -> str:
    view, card = ctx.view, top_card_alone(ctx)
    if view.colour and not view.top.colour:
        return ctx.words("top-wild", card=card, colour=ctx.colour_label(view.colour))
    return card


def top_joker(ctx: RenderContext) -> str | None:
    """What the Joker on top does, unless the question quotes it: at a vote, or for whoever picks a way."""
    prompt, said = ctx.view.prompt, top_joker_in_full(ctx)
    if not said or isinstance(prompt, Ballot) or (isinstance(prompt, Ways) and prompt.seat == ctx.seat):
        return None
    return lines(*abridged.abridge(ctx, [said], "top"))


@shared
def top_joker_in_full(ctx: RenderContext) -> str | None:
    view = ctx.view
    if view.top.face is not Face.JOKER:
        return None
    origin = _how_the_top_card_came(ctx)
    if origin is EventKind.DEALT:
        return f"-# {ctx.words('top-joker-turned-up')}"
    if origin is EventKind.FLIPPED:
        return f"-# {ctx.words('top-joker-flipped')}"
    text = describe_joker(ctx.words, view.jokers[view.top.slot], brief=ctx.brief)
    return f"-# {ctx.words('top-joker', text=text)}" if origin else None


def _how_the_top_card_came(ctx: RenderContext) -> EventKind | None:
    """Whether the top card was dealt, played or shown by a Flip, or `None` if the log no longer says.

    A card lies alone on the pile after the deal, but also after a reshuffle.
    """
    round = ctx.table.game.round
    if len(round.discard) - round.buried > 1:
        return EventKind.PLAYED
    events = (each for move in reversed(ctx.table.log) for each in reversed(move) if isinstance(each, Event))
    laid = (EventKind.DEALT, EventKind.PLAYED, EventKind.JUMPED_IN, EventKind.FLIPPED)
    return next((event.did for event in events if event.did in laid), None)


def whose_move(ctx: RenderContext) -> str:
    """Who is awaited and for what, as an onlooker would say it."""
    view = ctx.view
    if view.seat is not None and view.seat not in view.awaited:
        return _whose_move_for_onlookers(ctx)
    if ctx.table.paused:
        return ctx.words("paused")
    if colour := ctx.owed_colour:
        return ctx.words(
            "awaiting-draw-to-colour", name=ctx.names(view.awaited), colour=ctx.colour_label(colour)
        )
    return ctx.words(f"awaiting-{view.prompt.kind}", name=ctx.names(view.awaited), count=ctx.owed)


_whose_move_for_onlookers = shared(whose_move)


@shared
def time_left(ctx: RenderContext) -> str | None:
    table, when = ctx.table, deadline(ctx.table)
    if when is None or (not table.paused and all(table.players[s].played_by for s in ctx.view.awaited)):
        return None
    return f"-# {ctx.words('kept-until' if table.paused else 'time-ends', when=countdown(when))}"


def catch_button(ctx: RenderContext) -> list[blocks.Block]:
    """Shown while a rival holds one card. It looks the same whether or not they have called."""
    view = ctx.view
    watching = view.seat is not None and view.seat not in view.order
    if 1 not in view.counts or watching or ctx.table.paused or not view.rules.uno_call:
        return []
    side = 2 if view.rules.partners else len(view.counts)
    rivals = (seat for seat in view.order if view.seat is None or (seat - view.seat) % side)
    catch = ctx.button("catch", "call", CATCH, style=blocks.Style.DANGER)
    return [catch] if any(view.counts[seat] == 1 for seat in rivals) else []


def ongoing(ctx: RenderContext) -> str:
    """Lines for what lasts beyond this move: a last round, a vote and lasting rules."""
    view, words, said = ctx.view, ctx.words, [last_round.status(ctx) or ""]
    if ctx.table.paused:
        return said[0]
    if isinstance(view.prompt, Ballot):
        dare = quote(words.written(view.prompt.dare))
        message = "dare" if view.prompt.accuser is None else "called-out"
        said.append(ctx.sentence(message, view.prompt.dared, dare=dare, rule=dare, count=view.prompt.forfeit))
    if view.lasting:
        said += abridged.abridge(ctx, lasting_rules.in_force(ctx), "rules", always=True)
        said += abridged.abridge(ctx, lasting_rules.open_hands(ctx), "hands", always=True)
    if view.ruleset.catch_draws != OFFICIAL.catch_draws and catch_button(ctx):
        said.append(f"-# {words('catch-costs', count=view.ruleset.catch_draws)}")
    return lines(*said)


def roster(ctx: RenderContext) -> str:
    """A line for each player, in seating order. The arrow marks the turn, and points the way that it goes.

    A big table starts from whoever has the turn, and after the next few has everyone in one run.
    """
    view = ctx.view
    arrow = "⬇️" if view.direction == LEFT or ctx.table.big else "⬆️"

    def line(seat: Seat) -> str:
        pointer = f"### {arrow}" if seat == view.turn else "▫️"
        player = f"{_fan(ctx, view.counts[seat])} {_named(ctx, seat)} {_count(ctx, seat)}"
        total = f" · {unbroken(ctx.words('seat-total', total=view.totals[seat]))}" if any(view.totals) else ""
        return f"{pointer} {player}{total}{_marks(ctx, seat)}"

    if not ctx.table.big:
        return lines(*map(line, view.order), watchers.roster(ctx), joining(ctx))
    seats = _from_the_turn(ctx)
    rest = _in_a_run(ctx, seats[_NEXT_UP:], " · ")
    return lines(*map(line, seats[:_NEXT_UP]), rest and f"-# {rest}", watchers.roster(ctx), joining(ctx))


def _fan(ctx: RenderContext, count: int) -> str:
    """Card backs, as many as the hand has, up to three full fans."""
    faces = list(map(fan, range(min(count, 3 * FULLEST_FAN), 0, -FULLEST_FAN)))
    return "".join(map(ctx.picture, faces if ctx.emojis.uploaded.keys() >= {*faces} else faces[:1]))


def _count(ctx: RenderContext, seat: Seat) -> str:
    count = ctx.view.counts[seat]
    shown = ctx.words("seat-cards", count=count) if ctx.in_words else f"`{count}`"
    return f"{shown}\u2060🔥" if count <= _NEARLY_OUT else shown


def turn_order(ctx: RenderContext) -> str:
    """The players and their card counts on one line. At a big table, those next up and those nearly out."""
    seats = _from_the_turn(ctx)
    if len(seats) <= _NEXT_UP + 1 or not ctx.table.big:
        return _in_a_run(ctx, seats, " → ")
    nearly_out = [seat for seat in seats[_NEXT_UP + 1 :] if ctx.view.counts[seat] <= _NEARLY_OUT]
    close = _in_a_run(ctx, sorted(nearly_out, key=ctx.view.counts.__getitem__)[:_NEXT_UP], " · ")
    return f"{_in_a_run(ctx, seats[: _NEXT_UP + 1], ' → ')} → … {close}".rstrip()


@shared
def _from_the_turn(ctx: RenderContext) -> list[Seat]:
    view = ctx.view
    start = view.order.index(view.turn)
    return [view.order[(start + step * view.direction) % len(view.order)] for step in range(len(view.order))]


def _in_a_run(ctx: RenderContext, seats: list[Seat], between: str) -> str:
    entries = _entries(ctx)
    return between.join([_entry(ctx, seat) if seat == ctx.seat else entries[seat] for seat in seats])


@shared
def _entries(ctx: RenderContext) -> dict[Seat, str]:
    return {seat: _entry(ctx, seat) for seat in ctx.view.order}


def _entry(ctx: RenderContext, seat: Seat) -> str:
    return f"{_named(ctx, seat)}\u00a0{_count(ctx, seat)}{_marks(ctx, seat)}"


@shared
def _labels(ctx: RenderContext) -> list[str]:
    return crowd_labels(ctx.table.players, ctx.labels) if len(ctx.view.order) >= _CROWD else ctx.labels


def _named(ctx: RenderContext, seat: Seat) -> str:
    view = ctx.view
    name = ctx.name(seat) if seat == view.seat else escape(_labels(ctx)[seat])
    busy = seat in view.awaited if isinstance(view.prompt, (Picks, Ballot)) else seat == view.turn
    return (f"**{name}**" if busy else name) + party.badge(ctx, seat)


@shared
def _marks(ctx: RenderContext, seat: Seat) -> str:
    view, words, lasting = ctx.view, ctx.words, ctx.view.lasting
    marks = (
        seat in view.called and words("mark-called"),
        ctx.table.players[seat].away and words("mark-away"),
        lasting and any(rule.behaviour.protects and rule.holds_for(seat) for rule in lasting) and "🛡️",
        seat in view.skips and with_count("⏭️", view.skips.count(seat)),
        lasting and any(rule.behaviour.forbids and rule.holder == seat for rule in lasting) and "🚫",
        rule_hints.near_limit(view, seat) and "⚠️",
        view.rules.partners and side_mark(seat),
    )
    return "".join([f" {mark}" for mark in marks if mark])


def joining(ctx: RenderContext) -> str | None:
    if ctx.table.game.last_round or Presence.WAITING not in [player.presence for player in ctx.table.players]:
        return None
    waiting = big.without_a_seat(ctx.table)
    seats = [seat for seat in big.to_deal_in(ctx.table) if seat not in waiting]
    return lines(
        f"-# {ctx.words('waiting-to-join', name=ctx.names(seats))}" if seats else None,
        f"-# {ctx.words('waiting-for-seats', count=len(waiting))}" if waiting else None,
    )


def clocks_left(words: Localizer, table: Table) -> list[str]:
    """A countdown for each running clock, or the minutes on one that has stopped."""
    limits, match = table.time_limits, table.game
    if not (limits.round_ends or limits.match_ends):
        return []
    ends = {
        "round": None if match.round.over else limits.round_ends,
        "match": None if match.last_round else limits.match_ends,
    }
    return [
        words(f"{clock}-clock-ends", when=countdown(when))
        if limits.stopped_at is None
        else words(f"{clock}-clock-stopped", count=max(0, ceil((when - limits.stopped_at) / 60)))
        for clock, when in ends.items()
        if when
    ]
