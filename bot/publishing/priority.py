"""How urgently a message must be sent or drawn again."""

from enum import IntEnum, auto

from bot.engine.cards import Seat
from bot.engine.prompts import Ballot
from bot.tables import big
from bot.tables.table import Phase, Table


class Priority(IntEnum):
    """The order of counted requests, most urgent first. The answer to a tap never waits for them."""

    ACT = auto()
    """A hand that must or may act, or whose cards have changed."""
    REMINDER = auto()
    TABLE = auto()
    WATCH = auto()
    """A hand that only follows the game, or a table whose news can wait for the next move."""


def needs_no_edit(before: Table | None, after: Table, seat: Seat | None, *, resting: bool) -> bool:
    """Whether a hand at a big table is so far from its turn that it still says what is true."""
    if before is None or seat is None or not after.big:
        return False
    if resting and big.is_bystander(after, seat):
        return True
    far = big.far_outlook(after, seat)
    return bool(far) and _is_routine(before, after) and far == big.far_outlook(before, seat)


def _is_routine(before: Table, after: Table) -> bool:
    """Whether the change is a plain move in mid-round, which gives onlookers nothing to do or stop doing."""
    if not (before.phase is after.phase is Phase.PLAYING):
        return False
    old, new = before.game.round, after.game.round
    return (
        new.moves > old.moves
        and len(old.awaited) == 1
        and (old.order, old.lasting) == (new.order, new.lasting)
        and not new.rules.jump_in
        and not any(
            each.over or each.exposed is not None or isinstance(each.prompt, Ballot) for each in (old, new)
        )
    )


def priority_of_table(before: Table | None, after: Table) -> Priority:
    """The public message's priority. An early UNO or a tap on Next round can wait for the next edit."""
    if not (before and before.match and before.phase is after.phase):
        return Priority.TABLE
    old, new = before.match.round, after.game.round
    early_call = old.step == new.step and old.exposed is None and old.called != new.called
    return Priority.WATCH if early_call or (old.over and new.over) else Priority.TABLE


def priority_of(before: Table | None, after: Table, seat: Seat | None) -> Priority:
    """A hand's priority after a change. `before` is `None` for a table that has just been loaded."""
    if seat is None or after.match is None:
        return Priority.ACT
    new, player = after.match.round, after.players[seat]
    if seat in new.awaited and not player.away:
        return Priority.ACT
    if before is None:
        return Priority.WATCH
    if not after.kind.public:  # the hand is all there is to follow the game on
        return Priority.ACT
    if (
        before.match is None
        or before.phase is not after.phase
        or before.players[seat : seat + 1] != (player,)
    ):
        return Priority.ACT
    old = before.match.round
    if player.away or seat not in new.seated:
        return Priority.WATCH
    may_jump = new.rules.jump_in and new.top in new.hands[seat]
    exposure = seat in new.order and new.exposed is not None and new.exposed != old.exposed
    changed = old.over != new.over or old.hands[seat : seat + 1] != new.hands[seat : seat + 1]
    return Priority.ACT if may_jump or exposure or changed else Priority.WATCH
