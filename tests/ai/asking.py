"""Asking computers for their moves, the way a table does."""

from random import Random

from bot.ai.player import decide
from bot.engine.events import seen_by
from bot.engine.view import View


def choice(level, scene, seat=0, seed=0):
    """What the seat would do now, in notation, or `None`."""
    action = decide(level, scene.view(seat), seen_by(scene.events, seat), Random(seed))
    return action and str(action)


def choices(level, scene, seat=0):
    """Everything it might do."""
    return {choice(level, scene, seat, seed) for seed in range(40)}


def computer_play(match, levels, remembered=400):
    """Each move to the end of the round, as the match after it and every event so far.

    Seats that are not awaited get their chance first, and an illegal action raises `Refused`.
    """
    rng, events = Random(match.round.dice.seed), ()
    while not match.round.over:
        for seat in sorted(match.round.order, key=lambda seat: seat in match.round.awaited):
            history = seen_by(events[max(0, len(events) - remembered) :], seat)
            if action := decide(levels[seat], View.of(match, seat), history, rng):
                break
        assert action, "an awaited computer did nothing"
        match, told = match.apply(seat, action)
        events += told
        yield match, events
