"""Cards that players pick to give away or discard."""

from dataclasses import replace

from bot.engine.cards import Card, Seat
from bot.engine.events import Did, Event
from bot.engine.mat import Mat, but
from bot.engine.prompts import Picks


def pick(prompt: Picks, seat: Seat, card: Card) -> Picks:
    return Picks(tuple(replace(p, cards=(*p.cards, card)) if p.seat == seat else p for p in prompt.picks))


def excuse(prompt: Picks, leaver: Seat) -> Picks:
    """Drop the leaver's pick, and any that was for the leaver alone."""
    kept = (p for p in prompt.picks if p.seat != leaver and p.to != (leaver,))
    return Picks(tuple(replace(p, to=p.to and but(p.to, leaver)) for p in kept))


def settle(mat: Mat, prompt: Picks) -> bool:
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
            mat.tell(Event(Did.GAVE, p.seat, receiver, count=len(cards)))
    return True
