"""What the computers at a table do next. Each sees its own seat's view and nothing more."""

import asyncio
from functools import lru_cache
from random import Random

from bot.ai.level import Level
from bot.ai.lookahead import Lookahead
from bot.ai.player import decide, thinks_long
from bot.engine.actions import CATCH, UNO, Action, Verb
from bot.engine.cards import Seat
from bot.engine.events import seen_by
from bot.engine.legal import legal_actions
from bot.engine.prompts import NameNumber, Ways
from bot.engine.view import View
from bot.tables.table import Table

Plan = list[tuple[Seat, Action]]

EASY_FORGETS = 1 / 3
"""How often an easy computer forgets to call UNO."""


def awaited(table: Table) -> list[Seat]:
    return [seat for seat in table.game.round.awaited if table.players[seat].played_by]


def with_a_chance(table: Table) -> list[Seat]:
    """The seats of the computers that could catch someone or jump in."""
    round = table.game.round
    if table.computers_declined or (round.exposed is None and not round.rules.jump_in):
        return []
    return [
        seat
        for seat in round.order
        if table.players[seat].played_by
        and any(_is_out_of_turn(table, seat, action) for action in legal_actions(round, seat))
    ]


def _is_out_of_turn(table: Table, seat: Seat, action: Action) -> bool:
    return action == CATCH or (
        action.verb is Verb.PLAY and seat not in table.game.round.awaited and not table.held
    )


async def act_out_of_turn(table: Table) -> Plan:
    for seat in with_a_chance(table):
        plan = [action for action in await _think(table, seat) if action != UNO]
        if plan and _is_out_of_turn(table, seat, plan[0]):
            return [(seat, plan[0])]
    return []


async def answer(table: Table) -> Plan:
    seat = awaited(table)[0]
    return [(seat, action) for action in await _think(table, seat)]


def forgets_uno(table: Table, seat: Seat) -> bool:
    """Whether the seat makes its next move without a call. One that has just forgotten does not recall it."""
    round = table.game.round
    if table.players[seat].level is not Level.EASY:
        return False
    return round.exposed == seat or Random(f"{round.dice}{round.step}/{seat} forgets").random() < EASY_FORGETS


def on_timeout(view: View) -> Action:
    """The engine's default, except that a Joker's way or number is the one that suits the player best."""
    if isinstance(view.prompt, Ways | NameNumber):
        return _best_answer(view)
    return view.default_action()


@lru_cache(maxsize=64)
def _best_answer(view: View) -> Action:
    """The answer is cached, so that it can be worked out in a thread before the timeout is carried out."""
    return Lookahead(view).best_answers()[0]


async def _think(table: Table, seat: Seat) -> list[Action]:
    level = table.players[seat].played_by
    if level and thinks_long(level, View.of(table.game, seat)):
        return await asyncio.to_thread(_plan, table, seat)
    return _plan(table, seat)


def _plan(table: Table, seat: Seat) -> list[Action]:
    """The seat's actions for the current prompt, such as a call and then a play."""
    match, level, plan = table.game, table.players[seat].played_by, []
    assert level
    history, rng = seen_by(table.history, seat), Random(f"{match.round.dice}{match.round.step}/{seat}")
    while match.round.step == table.game.round.step and (
        action := decide(level, View.of(match, seat), history, rng)
    ):
        plan.append(action)
        match, _ = match.apply(seat, action)
    return plan
