"""What a player can do, and its notation: `play W4 G`, `swap 2`, `draw`."""

from dataclasses import dataclass
from enum import StrEnum

from bot.engine.cards import Card, Colour, Seat


class Verb(StrEnum):
    PLAY = "play"
    COLOUR = "colour"
    DRAW = "draw"
    PASS = "pass"
    ACCEPT = "accept"
    CHALLENGE = "challenge"
    SWAP = "swap"
    UNO = "uno"
    CATCH = "catch"
    LEAVE = "leave"
    # Asked for by Special Jokers:
    CHOOSE = "choose"
    PICK = "pick"
    """Set one card aside to give or discard."""
    FORFEIT = "forfeit"
    """Draw instead of doing a dare."""
    BLAME = "blame"
    """Mark one player on the ballot as having failed a dare."""
    VOTE = "vote"
    """Hand the ballot in."""
    ABSTAIN = "abstain"
    NUMBER = "number"
    """Name a number."""
    WAY = "way"
    """Choose one of a branch's ways, counted from 0."""
    CALL_OUT = "call_out"
    """Put a seat to the vote for breaking the written rule with that number."""


ASIDES = (Verb.UNO, Verb.CATCH, Verb.CALL_OUT)
"""The verbs that a player may use on the side, without answering the prompt."""


@dataclass(frozen=True, slots=True)
class Action:
    verb: Verb
    card: Card | None = None
    colour: Colour | None = None
    seat: Seat | None = None
    number: int | None = None

    def __eq__(self, other: object) -> bool:
        """The same as a dataclass's own, but it stops at the first difference. Every move is looked up."""
        if not isinstance(other, Action):
            return NotImplemented
        return (
            self.verb == other.verb
            and self.card == other.card
            and self.colour == other.colour
            and self.seat == other.seat
            and self.number == other.number
        )

    def __str__(self) -> str:
        parts = (self.verb, self.card, self.colour, self.seat, self.number)
        return " ".join(str(part) for part in parts if part is not None)

    @staticmethod
    def parse(notation: str) -> "Action":
        word, *rest = notation.split() or [""]
        if word not in tuple(Verb):
            raise ValueError(f"{word!r} is not a verb")
        match Verb(word), rest:
            case (Verb.PLAY | Verb.PICK) as verb, [card]:
                return Action(verb, Card.parse(card))
            case Verb.PLAY, [card, colour]:
                return Action(Verb.PLAY, Card.parse(card), _colour(colour))
            case Verb.COLOUR, [colour]:
                return Action(Verb.COLOUR, colour=_colour(colour))
            case verb, [seat] if _OPERANDS.get(verb) == "a seat" and seat.isdecimal():
                return Action(verb, seat=int(seat))
            case (Verb.NUMBER | Verb.WAY) as verb, [number] if number.isdecimal():
                return Action(verb, number=int(number))
            case Verb.CALL_OUT, [seat, number] if seat.isdecimal() and number.isdecimal():
                return Action(Verb.CALL_OUT, seat=int(seat), number=int(number))
            case verb, [] if verb not in _OPERANDS:
                return Action(verb)
        raise ValueError(f"{word!r} takes {_OPERANDS.get(Verb(word), 'nothing after it')}")


_OPERANDS = {
    Verb.PLAY: "a card, and a colour for a wild",
    Verb.PICK: "a card",
    Verb.COLOUR: "a colour",
    Verb.SWAP: "a seat",
    Verb.CHOOSE: "a seat",
    Verb.BLAME: "a seat",
    Verb.NUMBER: "a number",
    Verb.WAY: "a number",
    Verb.CALL_OUT: "a seat and a rule's number",
}


def _colour(letter: str) -> Colour:
    if letter not in tuple(Colour):
        raise ValueError(f"{letter!r} is not a colour (R, Y, G or B, or on the dark side P, O, T or V)")
    return Colour(letter)


DRAW = Action(Verb.DRAW)
PASS = Action(Verb.PASS)
ACCEPT = Action(Verb.ACCEPT)
CHALLENGE = Action(Verb.CHALLENGE)
UNO = Action(Verb.UNO)
CATCH = Action(Verb.CATCH)
LEAVE = Action(Verb.LEAVE)
FORFEIT = Action(Verb.FORFEIT)
VOTE = Action(Verb.VOTE)
ABSTAIN = Action(Verb.ABSTAIN)
