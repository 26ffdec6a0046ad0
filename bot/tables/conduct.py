"""Recording who leaves, kicks, pauses or stops a match. Pass in the table as it was before the act."""

from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.match import Match
from bot.engine.round import Exit
from bot.engine.ruleset import ruleset_of
from bot.tables.player import Caller, Presence
from bot.tables.table import Act, Interruption, Stage, Table


def quitting(table: Table, seat: Seat) -> Table:
    if not is_playing(table, seat):
        return _back_since(table, seat)
    return _with(table, seat, Act.QUIT, alone=not _rivals(table, seat))


def kicking(table: Table, caller: Caller, seat: Seat) -> Table:
    """Note a kick, unless it costs the seat nothing: they are away, eliminated or waiting for a deal."""
    playing, table = is_playing(table, seat), _back_since(table, seat)
    if not playing or table.players[seat].away:
        return table
    table = _with(table, seat, Act.REMOVED, behind=_trails(table, seat))
    if (kicker := _dealt_seat(table, caller)) is None:
        return table
    earlier = of(table, Act.KICKED).get(kicker)
    behind = _is_behind(table.game, kicker, seat) or bool(earlier and earlier.behind)
    return _with(table, kicker, Act.KICKED, behind=behind)


def halting(table: Table, caller: Caller, act: Act) -> Table:
    """Note a stop or a pause. Only the latest of each is kept, and none for someone who was not dealt in."""
    table = replace(table, interruptions=tuple(each for each in table.interruptions if each.act is not act))
    if (seat := _dealt_seat(table, caller)) is None:
        return table
    alone = all(table.players[rival].away for rival in _rivals(table, seat))
    return _with(table, seat, act, behind=_trails(table, seat), alone=alone)


def of(table: Table, act: Act) -> dict[Seat, Interruption]:
    """The records of one act, by seat and in order, without any quitter who has been dealt in again."""
    return {
        each.seat: each
        for each in table.interruptions
        if each.act is act and not (act is Act.QUIT and table.players[each.seat].presence is Presence.SEATED)
    }


def _rivals(table: Table, seat: Seat) -> list[Seat]:
    """The people who are still playing against the seat."""
    side = table.setup.rules.side(seat)
    return [each for each in table.game.in_match if each not in side and table.players[each].user_id]


def _trails(table: Table, seat: Seat) -> bool:
    return any(_is_behind(table.game, seat, rival) for rival in _rivals(table, seat))


def is_playing(table: Table, seat: Seat) -> bool:
    seated = table.players[seat].presence is Presence.SEATED
    return seated and table.match is not None and seat in table.match.in_match


def _dealt_seat(table: Table, caller: Caller) -> Seat | None:
    seat = table.seat_of(caller.id)
    return seat if seat is not None and table.match and seat < len(table.match.totals) else None


def _back_since(table: Table, seat: Seat) -> Table:
    """Drop an earlier quit, if they have been dealt in since."""
    return _without(table, seat, Act.QUIT) if table.players[seat].presence is Presence.SEATED else table


def _without(table: Table, seat: Seat, act: Act) -> Table:
    others = tuple(each for each in table.interruptions if (each.seat, each.act) != (seat, act))
    return replace(table, interruptions=others)


def _with(table: Table, seat: Seat, act: Act, *, behind: bool = False, alone: bool = False) -> Table:
    noted = Interruption(seat, act, stage_of(table.game), behind, alone, mid_round=not table.game.round.over)
    return replace(table, interruptions=(*_without(table, seat, act).interruptions, noted))


def stage_of(match: Match) -> Stage:
    if match.results:
        return Stage.SCORED
    return Stage.UNDER_WAY if match.round.plays >= len(match.totals) else Stage.DEALT


def _is_behind(match: Match, seat: Seat, rival: Seat) -> bool:
    """By total, and between equal totals by the cards in hand. Partners are as good as the better one."""
    round = match.round
    sign = 1 if ruleset_of(round.rules).losers_tally else -1
    knocked_out = {out.seat for out in round.out if out.how is Exit.KNOCKED_OUT}

    def badness(each: Seat) -> tuple[bool, int, bool, int]:
        return (
            each not in match.in_match,
            sign * match.totals[each],
            each in knocked_out,
            len(round.hands[each]),
        )

    own, theirs = (min(map(badness, round.rules.side(each))) for each in (seat, rival))
    return stage_of(match) is not Stage.DEALT and own > theirs
