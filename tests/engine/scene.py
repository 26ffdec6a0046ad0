"""A position to play moves on, in the notation of `uno-bot replay`."""

import pytest

from bot.engine.actions import Action
from bot.engine.events import seen_by
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.engine.replay import Position
from bot.engine.view import View

YELLOWS = " ".join(["Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9"] * 3)
"""A draw pile in which nothing can be played on the red 5."""


def joker(*effects):
    return Joker(name="Joker", effects=effects)


class Scene:
    def __init__(self, *hands, discard="R5", draw=YELLOWS, **position):
        self.match = Position(hands=hands, discard=discard, draw=draw, **position).match()
        self.events = ()

    def play(self, *moves):
        for move in moves:
            seat, _, action = move.partition(" ")
            self.match, events = self.match.apply(int(seat), Action.parse(action))
            self.events += events
        return self

    def refusal(self, move):
        with pytest.raises(Refused) as refused:
            self.play(move)
        return refused.value.reason

    def view(self, seat):
        return View.of(self.match, seat)

    def options(self, seat):
        return [str(action) for action in self.view(seat).actions]

    def told(self, did, to=None):
        """The events of one kind that a seat, or by default an onlooker, learns of."""
        return [event for event in seen_by(self.events, to) if event.did is did]

    @property
    def round(self):
        return self.match.round

    @property
    def hands(self):
        return [" ".join(hand) for hand in self.round.hands]

    @property
    def sizes(self):
        return [len(hand) for hand in self.round.hands]

    @property
    def awaiting(self):
        """What is awaited, then from whom."""
        return (self.round.prompt.kind, *self.round.awaited)
