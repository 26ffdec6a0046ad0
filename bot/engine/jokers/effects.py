"""The effects a Joker can carry.

A new one is a class here, named in `Effect` at the bottom, and its wording in each language's `jokers.ftl`.
"""

from itertools import product
from typing import Annotated, Literal, get_args

from pydantic import Field

from bot.engine import bans, lasting
from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import MOST_CARDS, PLAIN_LINE, BaseEffect, Count, Other, Seats
from bot.engine.jokers.who import Who
from bot.engine.lasting import Behaviour, Lasting, Until
from bot.engine.mutable_round import MutableRound, but
from bot.engine.prompts import Ballot, Pick, Picks
from bot.engine.round import LEFT, RIGHT
from bot.engine.ruleset import ruleset_of

LONGEST_DARE = 200

BAN = lasting.define("ban", Behaviour(forbids=lambda rule, card: bool(rule.what and rule.what.covers(card))))
SAFE = lasting.define("safe", Behaviour(protects=True))


class Draw(BaseEffect):
    effect: Literal["draw"] = "draw"
    who: Who = Who.NEXT
    amount: Count | Literal["named_colour", "largest_hand"] = 2

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        largest = max(map(len, mat.hands))
        for seat in groups[0]:
            if isinstance(self.amount, int):
                mat.penalise(seat, self.amount)
            elif self.amount == "largest_hand":
                if short := largest - len(mat.hands[seat]):
                    mat.penalise(seat, short)
            elif not mat.shield_holds(seat):
                drawn = mat.draw_until(seat, lambda cards: bool(cards) and cards[-1].colour is mat.colour)
                mat.tell_drawn(Event(EventKind.TOOK, seat, count=len(drawn)))


class Skip(BaseEffect):
    effect: Literal["skip"] = "skip"
    who: Who = Who.NEXT

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        # Skipping everyone means "play again": if it took the player's next turn too, it would do nothing.
        for seat in but(groups[0], mat.turn) if self.who is Who.EVERYONE else groups[0]:
            mat.skip(seat)
            mat.tell(Event(EventKind.WILL_SKIP, seat))


class Reverse(BaseEffect):
    effect: Literal["reverse"] = "reverse"

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        mat.reverse(mat.turn)

    def turned_up(self, mat: MutableRound) -> None:
        mat.turn = mat.after(mat.turn)  # so that the dealer begins
        mat.flip()

    def on_last_card(self, mat: MutableRound, *, plays_on: bool) -> None:
        if plays_on:
            mat.flip()


class Discard(BaseEffect):
    effect: Literal["discard"] = "discard"
    who: Who = Who.ME
    amount: Count | Literal["half", "named_colour", "wilds"] = 1

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        picks = []
        for seat in groups[0]:
            hand = mat.hands[seat]
            if isinstance(self.amount, int) or self.amount == "half":
                picks.append(
                    Pick(seat, mat.spare(seat, len(hand) // 2 if self.amount == "half" else self.amount))
                )
                continue
            colour = mat.colour if self.amount == "named_colour" else None
            matching = tuple(card for card in hand if card.colour is colour)
            if len(matching) == len(hand):
                picks.append(Pick(seat, len(hand) - 1))
            elif matching:
                mat.throw_away(seat, matching)
        _ask_for(mat, picks)


class Give(BaseEffect):
    effect: Literal["give"] = "give"
    who: Other = Who.NEXT
    amount: Count = 1

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        _ask_for(mat, [Pick(mat.turn, mat.spare(mat.turn, self.amount * len(groups[0])), to=groups[0])])


class Take(BaseEffect):
    effect: Literal["take"] = "take"
    who: Other = Who.CHOSEN
    amount: Count = 1

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        for seat in groups[0]:
            if cards := mat.shuffled(mat.hands[seat])[: mat.spare(seat, self.amount)]:
                mat.remove(seat, cards)
                mat.add(mat.turn, cards)
                mat.tell(Event(EventKind.STOLE, mat.turn, seat, count=len(cards)))
        mat.enforce_limit(mat.turn)


class Swap(BaseEffect):
    effect: Literal["swap"] = "swap"
    who: Who = Who.ME
    other: Who = Who.CHOSEN

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        swapped: set[tuple[Seat, Seat]] = set()
        for one, other in product(groups[0], groups[1]):
            if one != other and (other, one) not in swapped:
                swapped.add((one, other))
                mat.swap_hands(one, other)

    def moves_hands(self, mat: MutableRound) -> bool:
        return True


class Pass(BaseEffect):
    effect: Literal["pass"] = "pass"
    direction: Literal["left", "right"] = "left"
    part: Literal["whole", "half"] = "whole"

    def way(self, direction_of_play: int) -> int:
        return LEFT if self.direction == "left" else RIGHT

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        way = self.way(mat.direction)
        if self.part == "whole":
            mat.pass_hands(way)
        else:
            _ask_for(mat, [Pick(s, len(mat.hands[s]) // 2, to=(mat.beside(s, way),)) for s in mat.order])

    def moves_hands(self, mat: MutableRound) -> bool:
        return self.part == "whole"


class Redeal(BaseEffect):
    effect: Literal["redeal"] = "redeal"
    sizes: Literal["even", "same"] = "even"

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        mat.redeal(mat.turn, evenly=self.sizes == "even")

    def moves_hands(self, mat: MutableRound) -> bool:
        return True


class Reveal(BaseEffect):
    effect: Literal["reveal"] = "reveal"
    who: Who = Who.CHOSEN
    to: Literal["me", "table"] = "me"

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        audience = mat.turn if self.to == "me" else None
        for seat in groups[0]:
            if seat == audience:
                continue
            if audience is not None:
                mat.tell(Event(EventKind.PEEKED, audience, seat))
            mat.tell(Event(EventKind.SHOWN, seat, cards=mat.hands[seat], audience=audience))


class Ban(BaseEffect):
    effect: Literal["ban"] = "ban"
    who: Who = Who.NEXT
    what: bans.Banned | Literal["named_colour"] = bans.Banned.ACTIONS

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        what = bans.Banned(mat.colour.name.lower() if self.needs_colour and mat.colour else self.what)
        if self.who is Who.EVERYONE:
            mat.lasting += (Lasting(BAN, None, Until.TURNS, len(mat.order), what),)
            mat.tell(Event(EventKind.BANNED_ALL, banned=what))
            return
        for seat in groups[0]:
            mat.lasting += (Lasting(BAN, seat, Until.TURNS, 1, what),)
            mat.tell(Event(EventKind.BANNED, seat, banned=what))


class Shield(BaseEffect):
    effect: Literal["shield"] = "shield"

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        if (shield := Lasting(SAFE, mat.turn, Until.USE)) not in mat.lasting:
            mat.lasting += (shield,)
        mat.tell(Event(EventKind.SHIELDED, mat.turn))


class Copy(BaseEffect):
    effect: Literal["copy"] = "copy"

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        if mat.last_action:
            mat.tell(Event(EventKind.COPIED, mat.turn, card=mat.last_action))
            for effect in ruleset_of(mat.rules).effects[mat.last_action]:
                effect.repeat(mat)

    def moves_hands(self, mat: MutableRound) -> bool:
        copied = ruleset_of(mat.rules).effects[mat.last_action] if mat.last_action else ()
        return any(effect.moves_hands(mat) for effect in copied)


class Reseat(BaseEffect):
    effect: Literal["reseat"] = "reseat"

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        mat.order = mat.shuffled(mat.order)
        while mat.rules.partners and mat.order[::2] != mat.rules.side(mat.order[0]):
            mat.order = mat.shuffled(mat.order)
        moved = iter(mat.order)  # those who are out of the round stay where they are
        mat.seating = tuple(next(moved) if seat in mat.order else seat for seat in mat.seating)
        mat.tell(Event(EventKind.RESEATED))


class Dare(BaseEffect):
    effect: Literal["dare"] = "dare"
    who: Who = Who.NEXT
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_DARE), PLAIN_LINE]
    forfeit: int = Field(2, ge=0, le=MOST_CARDS, strict=True)

    def apply(self, mat: MutableRound, *groups: Seats) -> None:
        mat.ask(Ballot(self.text, self.forfeit, dared=groups[0], waiting=mat.order))


def _ask_for(mat: MutableRound, picks: list[Pick]) -> None:
    if owed := tuple(pick for pick in picks if pick.count):
        mat.ask(Picks(owed))


Effect = (
    Draw
    | Skip
    | Reverse
    | Discard
    | Give
    | Take
    | Swap
    | Pass
    | Redeal
    | Reveal
    | Ban
    | Shield
    | Copy
    | Reseat
    | Dare
)
EFFECTS: dict[str, type[Effect]] = {kind.model_fields["effect"].default: kind for kind in get_args(Effect)}
