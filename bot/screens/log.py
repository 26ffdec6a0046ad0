"""The last few moves, in words. Each kind of event has the message `did-<kind>`."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import groupby
from operator import attrgetter

from bot.engine.events import Event, EventKind
from bot.screens import abridged, lasting_rules
from bot.screens.descriptions import which_fact
from bot.screens.names import distinct
from bot.screens.once import shared
from bot.screens.render_context import RenderContext
from bot.tables.table import LOGGED_MOVES, Happenings, Note
from bot.ui.text import escape, length, short_name

_ROOM = 900
"""The length allowed for earlier moves. The last is always shown."""
_LAP_ROOM = 3500
_TURNS = (EventKind.PLAYED, EventKind.JUMPED_IN, EventKind.DREW, EventKind.TOOK)
_ALL_BUT_WHO = attrgetter(*(each.name for each in fields(Event) if each.name not in ("seat", "lasting")))


def recent(ctx: RenderContext, moves: int, *, most: int = LOGGED_MOVES) -> str:
    return "\n".join(told(ctx, last_places(ctx, moves), most=most))


def last_places(ctx: RenderContext, moves: int) -> range:
    """Where the last few moves are in the log."""
    return range(len(ctx.table.log))[-moves:]


def told(
    ctx: RenderContext, places: Sequence[int], *, latest: bool = True, most: int = LOGGED_MOVES
) -> list[str]:
    """The lines for these places in the log, oldest first and in small print.

    With `latest`, the last move is at full size. Of the moves that have anything to say, `most` are told.
    """
    said: list[str] = []
    for place in reversed(places):
        if len(said) < most and (line := _logged(ctx, place)):
            if said and _too_long(ctx, [line, *said]):
                break
            said.insert(0, line)
    last = said.pop().split("\n") if said and latest else []
    return [f"-# {line.removeprefix('-# ')}" for each in said for line in each.split("\n")] + last


def _logged(ctx: RenderContext, place: int) -> str:
    """The move at this place in the log. It is worded once for all the readers whom it cannot call "You"."""
    happenings = ctx.table.log[place]
    if ctx.seat is not None:
        for each in happenings:
            if isinstance(each, Note) or each.lasting or ctx.seat in (each.seat, each.target):
                return move(ctx, happenings)
    return _for_onlookers(ctx, place)


@shared
def _for_onlookers(ctx: RenderContext, place: int) -> str:
    return move(ctx, ctx.table.log[place])


def _too_long(ctx: RenderContext, told: list[str]) -> bool:
    size = length("".join(told))
    return size > _ROOM or (size > _ROOM // 2 and ctx.crowded)


def lap(ctx: RenderContext) -> str:
    """The moves from the reader's last turn on, oldest first. The oldest give way if they would not fit."""
    moves = ctx.table.log
    own = [isinstance(first, Event) and first.did in _TURNS and first.seat == ctx.seat for first, *_ in moves]
    turns = [n for n in range(len(moves)) if own[n] and not (n and own[n - 1]) and not all(own[n:])]
    told = [" ".join(sentences(ctx, each)) for each in moves[max(turns, default=0) :]]
    while len(told) > 1 and sum(map(length, told)) > _LAP_ROOM:
        told[:2] = [f"… {told[1]}"]
    return "\n".join(f"- {line}" for line in told if line)


def move(ctx: RenderContext, happenings: Happenings) -> str:
    """One move, abridged at a crowded table."""
    whole = sentences(ctx, [each for each in happenings if not _still_listed(ctx, each)])
    said = abridged.abridge(ctx, whole, "events")
    return (" " if said == whole and len(said) < 4 else "\n").join(said)


def _still_listed(ctx: RenderContext, happening: Event | Note) -> bool:
    """Whether the screen shows the event's outcome anyway: a call of UNO, or a rule among those in force."""
    if isinstance(happening, Note):
        return False
    if happening.did is EventKind.CALLED:
        return happening.seat in ctx.view.called
    if happening.did is not EventKind.IMPOSED or not happening.lasting:
        return False
    return any(replace(rule, turns=happening.lasting.turns) == happening.lasting for rule in ctx.view.lasting)


def sentences(ctx: RenderContext, happenings: Sequence[Event | Note]) -> list[str]:
    said = []
    # Who went out is the title of the results, unless the others played on.
    untold = None if ctx.view.ruleset.play_on else EventKind.WENT_OUT
    told = [each for each in happenings if isinstance(each, Note) or each.did is not untold]
    before: list[Event | Note] = []
    for _, group in groupby(told, key=_grouping_key):
        alike = list(group)
        if isinstance(first := alike[0], Note):
            said.append(_noted(ctx, first))
        elif first.did is EventKind.SKIPPED and (penalty := _penalty_with_a_missed_turn([*before, *alike])):
            said[-1] = ctx.sentence("did-took-skipped", [penalty[0]], count=penalty[1])
        else:
            seats = [each.seat for each in alike if isinstance(each, Event) and each.seat is not None]
            said.append(_sentence(ctx, first, list(dict.fromkeys(seats))))
        before = alike
    return said


def _penalty_with_a_missed_turn(happenings: list[Event | Note]) -> tuple[int, int] | None:
    """The seat and its number of cards, if these are one player's penalty and then their missed turn."""
    match happenings:
        case [Event(did=EventKind.TOOK, seat=int(seat)) as took, Event(did=EventKind.SKIPPED) as skipped]:
            return (seat, took.count) if skipped.seat == seat else None
    return None


def _noted(ctx: RenderContext, note: Note) -> str:
    message, seat = f"noted-{note.noted}", _seat_of(ctx, note)
    if seat is not None:
        return ctx.sentence(message, [seat])
    [name] = distinct([short_name(note.name)], taken=[ctx.words("you"), *ctx.labels])
    return ctx.words(message, name=escape(name))


def _seat_of(ctx: RenderContext, note: Note) -> int | None:
    """The seat that the note is about, or `None` if its player left without being dealt in."""
    players = enumerate(ctx.table.players)
    return next((seat for seat, player in players if note.is_about(player)), None)


def _grouping_key(happening: Event | Note) -> object:
    """A key that groups the same event for several players into one sentence."""
    if isinstance(happening, Note):
        return happening
    rule = happening.lasting
    return _ALL_BUT_WHO(happening), rule and lasting_rules.without_holder(rule)


def _sentence(ctx: RenderContext, event: Event, seats: list[int]) -> str:
    facts: dict[str, str | int] = {"count": event.count, "why": event.why}
    if event.card:
        facts["card"] = ctx.card(event.card, event.colour)
    if event.colour:
        facts["colour"] = ctx.colour_label(event.colour)
    if event.banned:
        facts["banned"] = lasting_rules.banned(ctx, event.banned)
    if event.cards:
        facts["cards"] = ctx.cards(event.cards)
    if event.which:
        facts["cards"] = which_fact(ctx.words, event.which)
    if event.lasting:
        rule, imposed = lasting_rules.without_holder(event.lasting), event.did is EventKind.IMPOSED
        facts["rule"] = lasting_rules.line(ctx, rule, seats) if imposed else lasting_rules.what(ctx, rule)
    if event.did is EventKind.BRANCHED and event.card:
        branch = ctx.view.jokers[event.card.slot].branch
        coin = event.why == "chance" and branch and len(branch.ways) == 2
        facts |= {"count": event.count + 1, "why": "coin" if coin else event.why}
    with_colour = event.did is EventKind.PLAYED and event.colour
    message = "did-played-naming" if with_colour else f"did-{event.did}"
    if event.did is EventKind.WILL_SKIP and event.count > 1:
        message += "-several"
    return ctx.sentence(message, seats, event.target, **facts)
