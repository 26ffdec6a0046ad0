"""Moves that have no alternative, which a person can ask to have made for them."""

from collections.abc import Sequence
from math import log
from random import Random

from bot.engine.actions import ASIDES, UNO, Action, Verb
from bot.engine.cards import Seat
from bot.engine.legal import legal_actions
from bot.tables import gameplay
from bot.tables.table import Phase, Table

MOST_IN_A_ROW = 3
"""After this many forced moves the person must tap, so that a table with nobody at it comes to a stop."""
SHORTEST_PAUSE = 1
_ENOUGH_THINKING_TIMES = 3
_SAMPLES = 20


def forced_move(table: Table, seat: Seat) -> Action | None:
    """The seat's only move, unless making it could cost them a call or a catch, or they seem to be gone."""
    if table.phase is not Phase.PLAYING or table.held:
        return None
    round, player = table.game.round, table.players[seat]
    if player.timeouts or player.moves_made_for >= MOST_IN_A_ROW:
        return None
    if seat not in round.awaited or round.exposed is not None:
        return None
    actions = legal_actions(round, seat)
    answers = [action for action in actions if action.verb not in ASIDES]
    if len(answers) != 1:
        return None
    if answers[0].verb in (Verb.DRAW, Verb.ACCEPT) or seat in round.called:
        return answers[0]
    owes_a_call = UNO in actions or table.game.apply(seat, answers[0])[0].round.exposed == seat
    return None if owes_a_call else answers[0]


def pause(table: Table, seat: Seat, thinking_times: Sequence[float], longest: float) -> float:
    """Seconds to wait before the move: about as long as the person took over a recent move.

    It comes from the round's secret seed, so nobody can work it out. One that is out of range is drawn
    again, since pauses that gathered at a limit would be recognised.
    """
    round = table.game.round
    rng = Random(f"{round.dice}/{gameplay.stamp(round, seat)}/{seat}")
    for _ in range(_SAMPLES):
        if len(thinking_times) >= _ENOUGH_THINKING_TIMES:
            seconds = rng.lognormvariate(log(max(rng.choice(thinking_times), SHORTEST_PAUSE)), 0.25)
        else:
            seconds = rng.lognormvariate(log(table.pace.forced_move_seconds), 0.8)
        if SHORTEST_PAUSE <= seconds <= longest:
            return seconds
    return rng.uniform(longest / 2, longest)


def make(table: Table, now: float, seat: Seat, action: Action) -> Table:
    """Make the move if it is still the only one. It does not count as the person being present."""
    if forced_move(table, seat) != action:
        return table
    table = table.with_player(seat, moves_made_for=table.players[seat].moves_made_for + 1)
    return gameplay.attempt(table, now, seat, action)
