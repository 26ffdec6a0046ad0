"""Cards that leave a hand to be given away or discarded: who picks them, and moving them once picked."""

from dataclasses import replace
from typing import Literal

from bot.engine.card_effect import Seats
from bot.engine.cards import Card, Seat, take_out, without
from bot.engine.events import Event, EventKind
from bot.engine.jokers import amounts
from bot.engine.mutable_round import MutableRound, without_seat
from bot.engine.prompts import Pick, Picks
from bot.engine.which import Which, among

Picker = Literal["owner", "receiver", "me", "chance"]


def plan(
    state: MutableRound,
    givers: Seats,
    receivers: Seats | None,
    *,
    amount: int | str,
    cards: Which,
    picker: Picker,
    spare: bool = True,
) -> list[Pick]:
    """What each giver parts with, already picked where there is no choice.

    With no `receivers`, the cards are discarded. With `spare`, each giver keeps a last card. A pick is asked
    for even if only one card would do, since skipping the question would tell the table about the hand.
    """
    count_of, picks = amounts.counter(state, amount), []
    for giver in givers:
        hand, to = state.hands[giver], None if receivers is None else without_seat(receivers, giver)
        if to == ():
            continue
        meant = among(cards, hand)
        wanted = count_of(giver, len(meant)) * (len(to) if to and amount not in amounts.OF_THE_HAND else 1)
        count = min(wanted, len(meant), len(hand) - spare)
        chooser = state.turn if picker == "me" else to[0] if picker == "receiver" and to else giver
        if picker == "chance":
            picks.append(Pick(giver, count, to, state.shuffled(meant)[:count]))
        elif amount == "all" and count == len(meant):
            picks.append(Pick(giver, count, to, meant))
        elif count:
            keeps = amount in ("all", "all_but_one")
            narrowed = meant if keeps or meant != hand or chooser != giver else None
            owner = None if chooser == giver else giver
            picks.append(Pick(chooser, 1 if keeps else count, to, owner=owner, among=narrowed, keeps=keeps))
    return [pick for pick in picks if pick.count]


def ask_for(state: MutableRound, picks: list[Pick]) -> None:
    """Ask for what is still to be picked, or else move the cards at once."""
    prompt = Picks(tuple(pick for pick in picks if pick.count))
    if not move_picked_cards(state, prompt):
        for pick in prompt.picks:
            if pick.owner is not None:
                show_hand(state, pick.owner, pick.seat)
        state.ask(prompt)


def show_hand(state: MutableRound, seat: Seat, audience: Seat | None) -> None:
    if audience is not None:
        state.tell(Event(EventKind.PEEKED, audience, seat))
    state.tell(Event(EventKind.SHOWN, seat, cards=state.hands[seat], audience=audience))


def pick(prompt: Picks, seat: Seat, card: Card) -> Picks:
    current = prompt.of(seat)
    return Picks(tuple(replace(p, cards=(*p.cards, card)) if p is current else p for p in prompt.picks))


def excuse(prompt: Picks, leaver: Seat) -> Picks:
    """Drop the leaver's pick, and the leaver's share of any other."""
    kept = (_without_share(p, leaver) for p in prompt.picks if leaver not in (p.seat, p.owner))
    return Picks(tuple(p for p in kept if p.count and p.to != ()))


def _without_share(p: Pick, leaver: Seat) -> Pick:
    if p.to is None:
        return p
    places = [place for place in range(p.count) if p.keeps or p.to[place % len(p.to)] != leaver]
    cards = tuple(card for place, card in enumerate(p.cards) if place in places)
    return replace(p, count=len(places), to=without_seat(p.to, leaver), cards=cards)


def move_picked_cards(state: MutableRound, prompt: Picks) -> bool:
    """Move the cards if everyone has picked, and say whether they had."""
    if any(p.owed for p in prompt.picks):
        return False
    for p in prompt.picks:
        if p.from_discards:
            _take_back(state, p)
        else:
            _hand_over(state, p)
    for seat in state.order:
        state.enforce_limit(seat)
    return True


def _hand_over(state: MutableRound, p: Pick) -> None:
    giver = p.seat if p.owner is None else p.owner
    hand = state.hands[giver]
    moved = state.remove(giver, without(p.among or (), p.cards) if p.keeps else p.cards)
    if p.to is None:
        # A Flip can bring these to the top, so two-sided cards keep the order that they had in the hand.
        state.bury(take_out(hand, state.hands[giver])[1] if state.top.back else moved)
        state.tell_moved(Event(EventKind.DISCARDED, giver, count=len(moved)))
        return
    for place, receiver in enumerate(p.to[: len(moved)]):
        cards = moved[place :: len(p.to)]
        state.add(receiver, cards)
        taken = Event(EventKind.STOLE, receiver, giver, count=len(cards))
        state.tell_moved(taken if p.taken else Event(EventKind.GAVE, giver, receiver, count=len(cards)))


def _take_back(state: MutableRound, p: Pick) -> None:
    for card in p.cards:
        if card in state.played:  # unless a catch has had the discards shuffled meanwhile
            taken, rest = take_out(state.discard[1:], [card])
            state.discard = (state.top, *rest)
            state.add(p.seat, taken)
            state.tell_moved(Event(EventKind.RECALLED, p.seat, card=card, count=1))
