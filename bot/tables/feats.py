"""What each seat has done in a match, counted move by move. Awards and achievements are read from it.

It knows of bluffs that nobody has seen, so nothing may show it before the round is over.
"""

from collections import Counter
from enum import StrEnum, auto

from bot.engine.cards import Face, Seat, holds
from bot.engine.events import CARD_LAID, Event, EventKind, Events
from bot.engine.match import Match
from bot.engine.prompts import Penalty
from bot.engine.round import Round


class Feat(StrEnum):
    HIT = auto()
    """The most cards that they made someone draw at once."""
    VICTIM = auto()
    """The seat that drew those."""
    BLOW = auto()
    """The most cards that they had to draw at once."""
    DRAWN = auto()
    BLUFFS = auto()
    """Bluffs that the next player paid for."""
    BLUFFS_FOUND = auto()
    CATCHES = auto()
    JUMP_INS = auto()
    JOKERS = auto()
    LAST_CARDS = auto()
    """How often they played down to one card."""
    RECOVERY = auto()
    """The most cards that they held in a round which they then won."""
    CLEAN_WINS = auto()
    WILD_WINS = auto()
    PEAK = auto()
    """The most cards that they have held in this round."""
    CLEAN = auto()
    """1 until they draw in this round."""


Feats = tuple[tuple[Seat, Feat, int], ...]
Counts = Counter[tuple[Seat, Feat]]

_COUNTED = {
    EventKind.BLUFF_FOUND: Feat.BLUFFS_FOUND,
    EventKind.CAUGHT: Feat.CATCHES,
    EventKind.JUMPED_IN: Feat.JUMP_INS,
}
_DRAWS = (EventKind.DREW, EventKind.TOOK, EventKind.ALSO_TOOK, EventKind.DREW_FACE_UP)
_OWN_FAULT = (EventKind.CAUGHT, EventKind.BLUFF_FOUND, EventKind.BROKE_RULE, EventKind.DARE_FAILED)


def counts_of(feats: Feats) -> Counts:
    return Counter({(seat, feat): count for seat, feat, count in feats})


def after_move(feats: Feats, before: Match | None, match: Match, events: Events) -> Feats:
    counts, round = counts_of(feats), match.round
    dealt = before is None or (before.round.over and not round.over)
    if dealt:
        for seat in range(len(round.hands)):
            counts[seat, Feat.PEAK], counts[seat, Feat.CLEAN] = 0, 1
    for event in events:
        _count(counts, event, round)
    for seat, hand in enumerate(round.hands):
        if len(hand) > counts[seat, Feat.PEAK]:
            counts[seat, Feat.PEAK] = len(hand)
    if before and not dealt:
        _count_hits(counts, before.round, events)
        if len(match.results) > len(before.results):
            _count_win(counts, match.results[-1].winner, round, events)
    return tuple((seat, feat, count) for (seat, feat), count in counts.items() if count)


def _count(counts: Counts, event: Event, round: Round) -> None:
    if (seat := event.seat) is None:
        return
    if feat := _COUNTED.get(event.did):
        counts[seat, feat] += 1
    if event.did in CARD_LAID and event.card:
        counts[seat, Feat.JOKERS] += event.card.face is Face.JOKER
        counts[seat, Feat.LAST_CARDS] += len(round.hands[seat]) == 1
    elif event.did in _DRAWS and event.count:
        counts[seat, Feat.DRAWN] += event.count
        counts[seat, Feat.CLEAN] = 0
        if event.did is EventKind.TOOK:
            counts[seat, Feat.BLOW] = max(counts[seat, Feat.BLOW], event.count)


def _count_hits(counts: Counts, before: Round, events: Events) -> None:
    """Credit a penalty to whoever laid a card in this move, or else the draw card that was waiting."""
    if any(event.did in _OWN_FAULT for event in events):
        return
    laid = next((event.seat for event in events if event.did in CARD_LAID), None)
    waiting = before.prompt if laid is None and isinstance(before.prompt, Penalty) else None
    if (source := waiting.source if waiting else laid) is None:
        return
    for event in events:
        if event.did is EventKind.TOOK and event.seat is not None and event.seat != source:
            if event.count > counts[source, Feat.HIT]:
                counts[source, Feat.HIT], counts[source, Feat.VICTIM] = event.count, event.seat
            if waiting and waiting.at_issue and holds(waiting.evidence, waiting.at_issue):
                counts[source, Feat.BLUFFS] += 1


def _count_win(counts: Counts, winner: Seat, round: Round, events: Events) -> None:
    """Only a win by going out counts, and not one by the clock or because the others have gone."""
    if round.hands[winner]:
        return
    counts[winner, Feat.RECOVERY] = max(counts[winner, Feat.RECOVERY], counts[winner, Feat.PEAK])
    counts[winner, Feat.CLEAN_WINS] += counts[winner, Feat.CLEAN]
    last = next((e.card for e in events if e.did in CARD_LAID and e.seat == winner), None)
    counts[winner, Feat.WILD_WINS] += bool(last and not last.colour)
