"""Joining, leaving, kicking, being away, and who hosts."""

from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.events import EventKind
from bot.engine.house_rules import MOST_PLAYERS, SINGLE_ROUND
from bot.engine.refusal import Refused
from bot.tables import big, conduct, gameplay, last_round, lobby, pausing, rated
from bot.tables.player import Caller, Player, Presence
from bot.tables.table import Act, Ending, Note, Noted, PauseReason, Phase, Table

MOST_SEATS = 40
"""The most seats, counting those who left, whose totals are kept. The standings must fit one message."""


def join(table: Table, now: float, caller: Caller, edition: int | None, *, waits: bool = False) -> Table:
    """Someone who `waits` is taken in even at a full table, and is dealt in once a seat is free."""
    if caller.id in table.people:
        raise Refused("already-seated")
    if caller.id in table.barred:
        raise Refused("kicked")
    if table.phase is Phase.LOBBY or edition is None:  # unseen rules can be approved only in a lobby
        return lobby.join(table, now, caller, edition, waits=waits)
    if reason := why_closed(table):
        raise Refused(reason)
    full = len(table.present) >= MOST_PLAYERS
    seat = table.seat_of(caller.id)
    if rated.left_for_good(table, caller.id):
        raise Refused("no-newcomers" if seat is None else "left-for-good")
    no_room = seat is None and len(table.players) >= MOST_SEATS
    if no_room or len(table.present) >= MOST_PLAYERS + big.MOST_WAITING * waits:
        raise Refused("queue-full" if waits else "table-full", most=MOST_PLAYERS)
    if seat is not None and seat in table.eliminated:  # leaving and joining is no way back in
        table = table.with_player(seat, presence=Presence.SEATED, timeouts=0)
        return table.noting(Noted.BACK, caller.name, caller.id)
    if seat is None:
        seat, table = len(table.players), replace(table, players=(*table.players, Player.of(caller)))
    last = max(player.queued for player in table.players)
    table = table.with_player(seat, presence=Presence.WAITING, timeouts=0, queued=last + 1)
    return table if full else table.noting(Noted.JOINS_NEXT, caller.name, caller.id)


def why_closed(table: Table) -> str | None:
    """Why a match under way takes nobody in, if it does not."""
    rules, full = table.setup.rules, len(table.present) >= MOST_PLAYERS
    if rules.partners or (rules.target == SINGLE_ROUND and not full):
        return "no-late-seats"
    return "last-round-no-seats" if table.game.last_round else None


def join_again(table: Table, now: float, caller: Caller, edition: int | None, finished: Table) -> Table:
    """Join the lobby that follows a match. Whoever waited in vain for a seat there is now sure of one."""
    seat = finished.seat_of(caller.id)
    if not (finished.big and seat is not None and finished.players[seat].presence is Presence.WAITING):
        return join(table, now, caller, edition, waits=True)
    table = join(table, now, caller, None, waits=True)  # not yet approved, so that it is not dealt
    first, *others, newcomer = table.players
    table = replace(table, players=(first, newcomer, *others))
    return table if edition is None else lobby.approve(table, now, caller, edition)


def leave(table: Table, now: float, caller: Caller) -> Table:
    """Either side of a challenge calls it off by leaving, even a rival who has not joined."""
    if _in_a_challenge(table, caller.id):
        return table.ended(Ending.DESERTED)
    seat = table.require_seat(caller)
    if table.phase is Phase.LOBBY and caller.id not in table.departed:
        table = replace(table, departed=(*table.departed, caller.id)[-MOST_SEATS:])
    return _without(conduct.quitting(table, seat), now, seat)


def _in_a_challenge(table: Table, user_id: int) -> bool:
    """Whether they are one side of a challenge that has yet to be dealt."""
    return table.challenge and table.phase is Phase.LOBBY and user_id in table.expected


def leave_lobby(table: Table, now: float, caller: Caller) -> Table:
    """Leave only if the table is still a lobby, so that a tap which races Start forfeits no match."""
    if table.phase is not Phase.LOBBY:
        raise Refused("already-started")
    return leave(table, now, caller)


def kick(table: Table, now: float, caller: Caller, user_id: int, *, banned: bool = False) -> Table:
    table.require_in_charge(caller)
    seat = table.seat_of(user_id)
    if seat is None or user_id not in table.people:
        raise Refused("they-are-not-seated")
    if user_id == caller.id:
        return leave(table, now, caller)
    table = last_round.before_a_kick(table.with_player(seat, banned=banned), seat)
    table = replace(conduct.kicking(table, caller, seat), barred=(*table.barred, user_id))
    table = table.noting(Noted.BANNED if banned else Noted.KICKED, table.players[seat].name, user_id)
    after = _without(table, now, seat)
    # A host must not win by kicking the last opponent: the match stops as it stands.
    # Under playing on, the places that end it were taken before the kick.
    decided = after.ending is Ending.FORFEIT or (after.ending is Ending.WON and not table.setup.rules.play_on)
    if not decided:
        return _unlogged(after, seat)
    if all(player.away for other, player in table.people.items() if other != caller.id):
        return table.ended(Ending.STOPPED)
    return conduct.halting(table, caller, Act.STOPPED).ended(Ending.STOPPED)


def _unlogged(table: Table, seat: Seat) -> Table:
    """Take the seat's leaving out of the log, where a kick has its own note."""
    log = (
        tuple(
            each for each in told if isinstance(each, Note) or (each.did, each.seat) != (EventKind.LEFT, seat)
        )
        for told in table.log
    )
    return replace(table, log=tuple(filter(None, log)))


def _without(table: Table, now: float, seat: Seat) -> Table:
    if table.match is None or seat >= len(table.match.totals):  # never dealt in, so there is no total to keep
        table = _without_trace(table, seat)
    else:
        table = table.with_player(seat, presence=Presence.LEFT, shown=())
        if seat in table.game.round.seated:
            paused_at = table.active_at
            table = gameplay.advance(table, now, *table.game.leave(seat))
            table = replace(table, active_at=paused_at) if table.paused else table
    if table.phase is Phase.OVER:
        return table
    if not table.people:
        return table.ended(Ending.DESERTED)
    return gameplay.deal_if_ready(pass_host_or_pause(table, now), now)


def _without_trace(table: Table, seat: Seat) -> Table:
    """Remove a seat and its notes in the log, where `forget` could not find the name afterwards."""
    player, log = table.players[seat], table.log
    if player.user_id not in table.barred:
        log = tuple(told for told in log if not (isinstance(told[0], Note) and told[0].is_about(player)))
    return replace(table, players=table.players[:seat] + table.players[seat + 1 :], log=log)


def pass_host_or_pause(table: Table, now: float) -> Table:
    """Pass the hosting on if the host is gone or away, and pause if everyone still in the match is.

    With fewer people here, a proposed last round may also have its majority.
    """
    table = last_round.counted(table)
    if table.phase is Phase.OVER:
        return table
    here = [user_id for user_id, player in table.people.items() if not player.away]
    contenders = table.contenders
    playing = [user_id for user_id in here if user_id in contenders]
    if table.host_id not in (here or table.people) and table.kind.hosted:
        table = hand_hosting_to(table, now, (playing or here or list(table.people))[0])
    deserted = contenders and not playing and table.phase is Phase.PLAYING
    return pausing.halt(table, now, PauseReason.ALL_AWAY) if deserted else table


def hand_hosting_to(table: Table, now: float, user_id: int) -> Table:
    table = replace(table, host_id=user_id, asked_at=now if table.phase is Phase.LOBBY else table.asked_at)
    return table.noting(Noted.HOSTS, table.people[user_id].name, user_id)


def heard_from(table: Table, now: float, caller: Caller) -> Table:
    """Mark a player as present. Any tap counts, even one that is refused."""
    seat = table.seat_of(caller.id)
    if seat is None or not table.players[seat].timeouts or caller.id not in table.people:
        return table
    if table.players[seat].away:
        table = table.noting(Noted.BACK, table.players[seat].name, caller.id)
        if table.game.round.awaited == (seat,):
            table = replace(table, asked_at=now)
    return pass_host_or_pause(table.with_player(seat, timeouts=0), now)


def looked_away(table: Table, now: float, caller: Caller) -> Table:
    """Take revealed hands off the player's screen."""
    seat = table.require_seat(caller)
    return table.with_player(seat, shown=()) if table.players[seat].shown else table


def forget(table: Table, now: float, user_id: int) -> Table:
    """Take a person out of the table and its memory. The seat and its total stay, without a name.

    A kick holds: the id stays among the barred until the table ends.
    """
    before, seat = table, table.seat_of(user_id)
    if str(user_id) in dict(table.evening):
        table = replace(table, evening=tuple(each for each in table.evening if each[0] != str(user_id)))
    if seat is None and user_id not in (table.host_id, *table.barred, *table.expected, *table.departed):
        return table
    if _in_a_challenge(table, user_id):
        table = table.ended(Ending.DESERTED)
    if seat is not None and user_id in table.people and table.phase is not Phase.OVER:
        table = _without(conduct.quitting(table, seat), now, seat)
        if table.phase is Phase.OVER and table.seat_of(user_id) is not None:
            # The match counts for the opponent only with two people in it. The id goes on the second call,
            # which `OpenTables.forget` makes for every finished table.
            return replace(table.with_player(seat, name="", avatar=""), log=())
    if (seat := table.seat_of(user_id)) is not None:
        nobody = Player(None, "", presence=table.players[seat].presence)
        table = replace(table, players=(*table.players[:seat], nobody, *table.players[seat + 1 :]))
    after = replace(
        table,
        host_id=None if table.host_id == user_id else table.host_id,
        barred=tuple(other for other in table.barred if other != user_id or table.phase is not Phase.OVER),
        departed=tuple(other for other in table.departed if other != user_id),
        expected=tuple(other for other in table.expected if other != user_id),
        log=(),
    )
    return before if after == before else after
