"""Tables of more than ten: what keeps a lap short, who waits for a seat, and how far off a player's turn is.

A hand whose turn is far off shows only what ordinary moves leave alone, so that a move edits few hands.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.engine.cards import Seat
from bot.engine.house_rules import MOST_PLAYERS, SINGLE_ROUND
from bot.engine.round import Round
from bot.store.setup import Setup
from bot.store.setups.styles import choices_in
from bot.tables.player import Presence
from bot.tables.table import Phase, Table

TURN_SECONDS = 20
MOST_WAITING = 10
NEAR = 2
"""A hand that is at most this many turns away shows the whole game."""
_STEP = 5


def with_suggestions(table: Table) -> Table:
    """Give a lobby that has grown big one round and a short turn, once, and only where nobody has chosen."""
    if table.suggested or not table.big:
        return table
    setup = table.setup
    if "target" not in choices_in(setup, chosen=table.chosen) and not setup.match_minutes:
        setup = setup.with_rules(target=SINGLE_ROUND)
    if setup.turn_seconds == Setup().turn_seconds:
        setup = setup.model_copy(update={"turn_seconds": TURN_SECONDS})
    return replace(table, setup=setup, suggested=True)


def to_deal_in(table: Table) -> tuple[Seat, ...]:
    """Those who wait for the next round and for whom it has a seat, the first to come first."""
    waiting = [seat for seat, player in table.present.items() if player.presence is Presence.WAITING]
    waiting.sort(key=lambda seat: table.players[seat].queued)
    return tuple(sorted(waiting[: MOST_PLAYERS - len(table.game.in_match)]))


def without_a_seat(table: Table) -> list[Seat]:
    """Those who wait, and whom no deal is known to be coming for."""
    if table.match is None:
        return list(range(MOST_PLAYERS, len(table.players)))
    dealt_in = () if table.setup.rules.target == SINGLE_ROUND else to_deal_in(table)
    waiting = (seat for seat, player in table.present.items() if player.presence is Presence.WAITING)
    return [seat for seat in waiting if seat not in dealt_in]


def turns_away(round: Round, seat: Seat) -> int | None:
    """How many players go first if nobody is skipped and play does not turn. `None` if out of the round."""
    if seat not in round.order:
        return None
    return (round.order.index(seat) - round.order.index(round.turn)) * round.direction % len(round.order)


def roughly(turns: int | None) -> int | None:
    return turns if turns is None or turns <= NEAR else max(_STEP, round(turns / _STEP) * _STEP)


def is_bystander(table: Table, seat: Seat) -> bool:
    """Whether a big table's round is going on with nothing for this seat to do."""
    if not (table.big and table.phase is Phase.PLAYING) or (round := table.game.round).over:
        return False
    may_jump_in = round.rules.jump_in and seat in round.order and round.top in round.hands[seat]
    return seat not in round.awaited and not may_jump_in


class Outlook(NamedTuple):
    """All that an ordinary move can change on a far hand."""

    turns: int | None
    someone_on_one_card: bool


def far_outlook(table: Table, seat: Seat) -> Outlook | None:
    """`None` for a hand that shows the whole game."""
    if not is_bystander(table, seat):
        return None
    round = table.game.round
    if (turns := turns_away(round, seat)) is not None and turns <= NEAR:
        return None
    return Outlook(
        roughly(turns), any(len(round.hands[other]) == 1 for other in round.order if other != seat)
    )
