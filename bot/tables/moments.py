"""The big moment of the latest move, and how computers react to it. Only what is public is read."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from zlib import crc32

from bot.engine.cards import Card, Face, Seat
from bot.engine.events import CARD_LAID, Event, EventKind
from bot.tables.player import Presence
from bot.tables.table import Table

BIG_DRAW = 6
"""The fewest cards that make a draw a moment."""

_Move = list[Event]

_HEADLINED = {
    EventKind.WENT_OUT: "out",
    EventKind.KNOCKED_OUT: "knockout",
    EventKind.CAUGHT: "caught",
    EventKind.BLUFF_FOUND: "bluff",
    EventKind.NO_BLUFF: "honest",
    EventKind.FLIPPED: "flip",
    EventKind.REDEALT: "redeal",
    EventKind.PASSED_LEFT: "pass",
    EventKind.PASSED_RIGHT: "pass",
    EventKind.SWAPPED: "swap",
}
"""The events that are moments, the biggest first. Each has a message `moment-<name>` and a sticker."""
_DRAWS = (EventKind.DREW, EventKind.TOOK, EventKind.ALSO_TOOK, EventKind.DREW_FACE_UP)
_NEW_MOVE = (*CARD_LAID, EventKind.DREW, EventKind.DEALT, EventKind.CAUGHT, EventKind.CALLED_OUT)
_FEELINGS = {
    "out": ("laugh", None),
    "knockout": ("cry", None),
    "caught": ("laugh", "shock"),
    "bluff": ("laugh", "shock"),
    "honest": ("shock", "sly"),
    "swap": ("sly", "shock"),
    "big_draw": ("cry", None),
    "jump_in": ("sly", None),
    "joker": ("sly", None),
    "uno": ("sly", None),
}
"""How a computer feels as a moment's `seat`, and as its `target`."""
_ONLOOKERS_FEEL = {"big_draw": "laugh", "uno": "shock", "out": "bravo", "redeal": "shock", "pass": "shock"}


@dataclass(frozen=True, slots=True)
class Moment:
    name: str
    seat: Seat | None = None
    target: Seat | None = None
    count: int = 0
    card: Card | None = None


def moment_of(table: Table) -> Moment | None:
    """The latest move's moment, if it had one. A note, such as of a new host, is not a move."""
    moves = (events for told in reversed(table.log) if (events := [e for e in told if isinstance(e, Event)]))
    last = next(moves, None)
    if last and len(last) == 1 and last[0].did is EventKind.NAMED:
        last = next(moves, None)  # naming the colour only completes the move before it
    if not last:
        return None
    return _headlined(last) or _big_draw(last) or _jump_in(last) or _joker(last, moves) or _call(table, last)


def _headlined(move: _Move) -> Moment | None:
    if not (events := [event for event in move if event.did in _HEADLINED]):
        return None
    biggest = min(events, key=lambda event: list(_HEADLINED).index(event.did))
    return Moment(_HEADLINED[biggest.did], biggest.seat, biggest.target, biggest.count)


def _big_draw(move: _Move) -> Moment | None:
    drawn: dict[Seat | None, int] = {}
    for event in move:
        if event.did in _DRAWS:
            drawn[event.seat] = drawn.get(event.seat, 0) + event.count
    if not drawn:
        return None
    seat = max(drawn, key=drawn.__getitem__)
    return Moment("big_draw", seat, count=drawn[seat]) if drawn[seat] >= BIG_DRAW else None


def _jump_in(move: _Move) -> Moment | None:
    return next((Moment("jump_in", e.seat) for e in move if e.did is EventKind.JUMPED_IN), None)


def _joker(last: _Move, earlier: Iterator[_Move]) -> Moment | None:
    """A Joker stays the moment while its questions are answered, which the log has as further moves."""
    for move in chain([last], earlier):
        if move is not last and any(event.did is EventKind.PASSED_ON for event in move):
            return None
        if opening := next((event for event in move if event.did in _NEW_MOVE), None):
            laid = opening.card if opening.did in CARD_LAID else None
            return Moment("joker", opening.seat, card=laid) if laid and laid.face is Face.JOKER else None
        if move[0].did is EventKind.CALLED:
            return None
    return None


def _call(table: Table, move: _Move) -> Moment | None:
    """A call made ahead lasts through the card that it was made for. One that has lapsed is no moment."""
    round = table.game.round
    for event in move:
        if event.seat not in round.called:
            continue
        if event.did is EventKind.CALLED or (event.did in CARD_LAID and len(round.hands[event.seat]) == 1):
            return Moment("uno", event.seat)
    return None


def whim(table: Table, about: object, choices: int) -> int:
    """A number below `choices` that looks random. It is the same on every screen until a card is played."""
    match = table.game
    return crc32(f"{table.id} {match.round_number} {match.round.plays} {about}".encode()) % choices


def computers_reactions(table: Table) -> dict[Seat, str]:
    """Now and then a computer reacts to the moment: more often to its own, and one onlooker at most."""
    computers = [seat for seat, p in enumerate(table.players) if p.level and p.presence is not Presence.LEFT]
    if not (computers and (moment := moment_of(table))):
        return {}
    involved = dict(zip((moment.seat, moment.target), _FEELINGS.get(moment.name, (None, None)), strict=True))
    felt = {seat: involved[seat] for seat in computers if seat in involved and whim(table, seat, 3)}
    onlookers = [seat for seat in computers if seat not in involved]
    if onlookers and not whim(table, moment.name, 3):
        felt[onlookers[whim(table, "who", len(onlookers))]] = _ONLOOKERS_FEEL.get(moment.name)
    return {seat: reaction for seat, reaction in felt.items() if reaction}
