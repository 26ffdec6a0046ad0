"""A made-up round that agrees with all that one seat knows. The rest of its cards are dealt at random."""

from random import Random

from bot.ai.counting import Count
from bot.engine.cards import Cards, in_order
from bot.engine.dice import Dice
from bot.engine.match import Match
from bot.engine.round import Round
from bot.engine.view import View


def imagine(view: View, count: Count, rng: Random) -> Match:
    """One possible match behind the view. A prompt that several answer holds only this seat's part."""
    known = {seat: list(view.hand) if seat == view.seat else count.known(seat) for seat in view.order}
    pool = count.unseen()
    for card in (card for seat, cards in known.items() if seat != view.seat for card in cards):
        if card in pool:
            pool.remove(card)
    pool.sort(key=lambda _: rng.random())
    while len(pool) < sum(view.counts) + view.draw_count - sum(map(len, known.values())):
        pool += pool or [view.top]  # a position may hold more cards than the box does
    hands: list[Cards] = [()] * len(view.counts)
    for seat, cards in known.items():
        hidden = view.counts[seat] - len(cards)
        hands[seat], pool = in_order((*cards, *pool[:hidden])), pool[hidden:]
    buried = pool[view.draw_count :]
    round = Round(
        rules=view.rules,
        dice=Dice(str(rng.getrandbits(32))),
        hands=tuple(hands),
        order=view.order,
        out=view.out,
        seating=view.seated if view.out else (),
        dealer=view.turn,
        draw=tuple(pool[: view.draw_count]),
        discard=(view.top, *count.discards[-2::-1], *buried),
        buried=len(buried),
        colour=view.colour,
        turn=view.turn,
        direction=view.direction,
        prompt=view.prompt,
        called=view.called,
        exposed=view.exposed,
        skips=view.skips,
        lasting=view.lasting,
        casting=view.casting,
        last_action=count.last_action,
    )
    return Match(view.jokers, round, view.totals)
