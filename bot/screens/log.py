"""The last few moves, in words. Each kind of event has the message `did-<kind>`."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import groupby
from operator import attrgetter

from bot.engine.events import Event, EventKind
from bot.screens import abridged, lasting_rules
from bot.screens.descriptions import which_fact
from bot.screens.names import distinct
from bot.screens.render_context import RenderContext
from bot.tables.table import Happenings, Note
from bot.ui.text import escape, length, short_name

_ROOM = 900
"""The length allowed for earlier moves. The last is always shown."""
_LAP_ROOM = 3500
_TURNS = (EventKind.PLAYED, EventKind.JUMPED_IN, EventKind.DREW, EventKind.TOOK)
_WHAT = attrgetter(*(each.name for each in fields(Event) if each.name not in ("seat", "lasting")))


def recent(scene: RenderContext, moves: int) -> str:
    return told(scene, scene.table.log[-moves:])


def told(scene: RenderContext, moves: Sequence[Happenings], *, latest: bool = True) -> str:
    """The moves, oldest first. All are in small print but the last, if that is the `latest` of all."""
    said = [line for each in moves if (line := move(scene, each))]
    while len(said) > 1 and _too_long(scene, said):
        del said[0]
    small = len(said) - latest
    earlier = (f"-# {line.removeprefix('-# ')}" for each in said[:small] for line in each.split("\n"))
    return "\n".join([*earlier, *said[small:]])


def _too_long(scene: RenderContext, told: list[str]) -> bool:
    size = length("".join(told))
    return size > _ROOM or (size > _ROOM // 2 and scene.tight)


def lap(scene: RenderContext) -> str:
    """The moves from the reader's last turn on, oldest first. The oldest give way if they would not fit."""
    moves = scene.table.log
    own = [
        isinstance(first, Event) and first.did in _TURNS and first.seat == scene.seat for first, *_ in moves
    ]
    turns = [n for n in range(len(moves)) if own[n] and not (n and own[n - 1]) and not all(own[n:])]
    told = [" ".join(sentences(scene, each)) for each in moves[max(turns, default=0) :]]
    while len(told) > 1 and sum(map(length, told)) > _LAP_ROOM:
        told[:2] = [f"… {told[1]}"]
    return "\n".join(f"- {line}" for line in told if line)


def move(scene: RenderContext, happenings: Happenings) -> str:
    """One move, abridged at a crowded table."""
    whole = sentences(scene, tuple(each for each in happenings if not _still_listed(scene, each)))
    said = abridged.or_else(scene, whole, "events")
    return (" " if said == whole and len(said) < 4 else "\n").join(said)


def _still_listed(scene: RenderContext, happening: Event | Note) -> bool:
    """Whether it brought in a rule that the screen lists among those in force, and so need not repeat."""
    if isinstance(happening, Note) or happening.did is not EventKind.IMPOSED or not happening.lasting:
        return False
    return any(
        replace(rule, turns=happening.lasting.turns) == happening.lasting for rule in scene.view.lasting
    )


def sentences(scene: RenderContext, happenings: Happenings) -> list[str]:
    said = []
    # Who went out is the title of the results, unless the others played on.
    untold = None if scene.view.ruleset.plays_on else EventKind.WENT_OUT
    told = (each for each in happenings if isinstance(each, Note) or each.did is not untold)
    for _, group in groupby(told, key=_apart_from_who):
        first, *_ = alike = list(group)
        if isinstance(first, Note):
            said.append(_noted(scene, first))
        else:
            seats = [each.seat for each in alike if isinstance(each, Event) and each.seat is not None]
            said.append(_sentence(scene, first, list(dict.fromkeys(seats))))
    return said


def _noted(scene: RenderContext, note: Note) -> str:
    message, seat = f"noted-{note.noted}", _seat_of(scene, note)
    if seat is not None:
        return scene.sentence(message, [seat])
    [name] = distinct([short_name(note.name)], taken=[scene.words("you"), *scene.labels])
    return scene.words(message, name=escape(name))


def _seat_of(scene: RenderContext, note: Note) -> int | None:
    """`None` for someone who has gone without having been dealt in."""
    players = enumerate(scene.table.players)
    return next((seat for seat, player in players if note.is_about(player)), None)


def _apart_from_who(happening: Event | Note) -> object:
    """A key that groups the same event for several players into one sentence."""
    if isinstance(happening, Note):
        return happening
    rule = happening.lasting
    return _WHAT(happening), rule and lasting_rules.apart_from_holder(rule)


def _sentence(scene: RenderContext, event: Event, seats: list[int]) -> str:
    facts: dict[str, str | int] = {"count": event.count, "why": event.why}
    if event.card:
        facts["card"] = scene.card(event.card, event.colour)
    if event.colour:
        facts["colour"] = scene.colour_label(event.colour)
    if event.banned:
        facts["banned"] = scene.words(f"banned-{event.banned}")
    if event.cards:
        facts["cards"] = scene.cards(event.cards)
    if event.which:
        facts["cards"] = which_fact(scene.words, event.which)
    if event.lasting:
        rule, imposed = lasting_rules.apart_from_holder(event.lasting), event.did is EventKind.IMPOSED
        facts["rule"] = lasting_rules.line(scene, rule, seats) if imposed else lasting_rules.what(scene, rule)
    if event.did is EventKind.BRANCHED and event.card:
        branch = scene.view.jokers[event.card.slot].branch
        coin = event.why == "chance" and branch and len(branch.ways) == 2
        facts |= {"count": event.count + 1, "why": "coin" if coin else event.why}
    with_colour = event.did is EventKind.PLAYED and event.colour
    message = "did-played-naming" if with_colour else f"did-{event.did}"
    if event.did is EventKind.WILL_SKIP and event.count > 1:
        message += "-several"
    return scene.sentence(message, seats, event.target, **facts)
