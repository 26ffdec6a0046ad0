"""The row of tokens in which neighbours are joined into phrases."""

from collections.abc import Callable, Iterable
from typing import Any

from bot.reader.tokens import Token

Senses = dict[str, Any]


Join = Callable[[Token, Token], Senses | None]


MARKERS = ("to", "from", "with")


NOTHING = Token({}, 1 << 30, 1 << 30)


class Row:
    """A rule's tokens, in order."""

    def __init__(self, tokens: list[Token]) -> None:
        self.all = tokens

    def at(self, place: int) -> Token:
        return self.all[place] if 0 <= place < len(self.all) else NOTHING

    def places(self, *senses: str) -> Iterable[int]:
        """Where the tokens with one of these senses are, while the list is being changed."""
        place = 0
        while place < len(self.all):
            token = self.all[place]
            if token.any(senses):
                yield place
                place = min(place, len(self.all) - 1)
                while place > 0 and self.all[place].start > token.start:
                    place -= 1
            place += 1

    def put(self, first: int, last: int, senses: Senses) -> None:
        run = self.all[first : last + 1]
        self.all[first : last + 1] = [Token(senses, run[0].start, run[-1].end)]

    def join(self, one: str, other: str, join: Join, *, either: bool = False, over: str = "") -> None:
        """Join a token that has one of the senses `one` to a following one that has one of `other`.

        With `either` it may come before instead. Tokens with a sense in `over` may stand between.
        """
        others, between = tuple(other.split()), tuple(over.split())
        for place in self.places(*one.split()):
            for step in (1, -1) if either else (1,):
                far = place + step
                while self.at(far).any(between) and not self.at(far).any(others):
                    far += step
                if self.at(far).any(others) and (senses := join(self.all[place], self.all[far])):
                    first, last = sorted((place, far))
                    self.put(first, last, senses)
                    break

    def run(self, place: int, fits: Callable[[Token], bool]) -> tuple[int, int]:
        """The ends of the unbroken run of fitting tokens around a place."""
        first = last = place
        while first and fits(self.all[first - 1]):
            first -= 1
        while last + 1 < len(self.all) and fits(self.all[last + 1]):
            last += 1
        return first, last


def only(token: Token, *senses: str) -> Senses:
    return {sense: token[sense] for sense in senses if sense in token}


def without(token: Token, *senses: str) -> Senses:
    return {sense: value for sense, value in token.senses.items() if sense not in senses}
