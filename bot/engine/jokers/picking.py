"""Cards that players pick to give away or discard."""

from dataclasses import replace

from bot.engine.cards import Card, Seat
from bot.engine.events import Event, EventKind
from bot.engine.mutable_round import MutableRound, but
from bot.engine.prompts import Pick, Picks


def pick(prompt: Picks, seat: Seat, card: Card) -> Picks:
    return Picks(tuple(replace(p, cards=(*p.cards, card)) if p.seat == seat else p for p in prompt.picks))


def excuse(prompt: Picks, leaver: Seat) -> Picks:
    """Drop the leaver's pick, and the leaver's share of any other."""
    kept = (_without_share(p, leaver) for p in prompt.picks if p.seat != leaver)
    return Picks(tuple(p for p in kept if p.count))


def _without_share(p: Pick, leaver: Seat) -> Pick:
    if p.to is None:
        return p
    places = [place for place in range(p.count) if p.to[place % len(p.to)] != leaver]
    cards = tuple(card for place, card in enumerate(p.cards) if place in places)
    return Pick(p.seat, len(places), but(p.to, leaver), cards)


def move_picked_cards(mat: MutableRound, prompt: Picks) -> bool:
    """Move the cards if everyone has picked, and say whether they had."""
    if any(p.owed for p in prompt.picks):
        return False
    for p in prompt.picks:
        if p.to is None:
            mat.throw_away(p.seat, p.cards)
            continue
        mat.remove(p.seat, p.cards)
        for place, receiver in enumerate(p.to[: p.count]):
            cards = p.cards[place :: len(p.to)]
            mat.add(receiver, cards)
            mat.tell(Event(EventKind.GAVE, p.seat, receiver, count=len(cards)))
    for seat in mat.order:
        mat.enforce_limit(seat)
    return True
