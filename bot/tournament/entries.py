"""Signing up, confirming, leaving, and being removed or forgotten."""

from dataclasses import replace

from bot.engine.refusal import Refused
from bot.tables.player import Caller
from bot.tournament.night import MOST_PEOPLE, Attendance, Entrant, Night, Stage, Topic

MOST_ON_RECORD = 2 * MOST_PEOPLE
"""This includes those who were removed, who are kept so that they cannot sign up again."""


def require_open(night: Night) -> None:
    if night.stage is Stage.OVER:
        raise Refused("event-over")


def join(night: Night, now: float, caller: Caller) -> Night:
    """Sign up or, once the night has begun, be there for the next game."""
    require_open(night)
    entrant = night.entrant(caller.id)
    if entrant and entrant.attendance is Attendance.REMOVED:
        raise Refused("event-removed")
    attendance = Attendance.SIGNED_UP if night.stage is Stage.SIGN_UP else Attendance.HERE
    if entrant:
        return night.with_entrant(entrant, attendance=attendance, signed_at=now)
    if night.game >= night.plan.games:
        raise Refused("event-too-late")
    night = _with_room(night)
    number = max((each.number for each in night.entrants), default=0) + 1
    newcomer = Entrant(
        number, caller.id, caller.name, caller.locale, now, attendance, caller.id in night.referees
    )
    return replace(night, entrants=(*night.entrants, newcomer))


def _with_room(night: Night) -> Night:
    """Once play has begun, someone who has not come gives up their place."""
    taking_part = len(night.entrants) - len(night.who(Attendance.REMOVED))
    if taking_part < MOST_PEOPLE and len(night.entrants) < MOST_ON_RECORD:
        return night
    if night.game and (absent := night.who(Attendance.SIGNED_UP)):
        return _without(night, absent[-1])
    raise Refused("event-full", most=MOST_PEOPLE)


def leave(night: Night, now: float, user_id: int) -> Night:
    require_open(night)
    entrant = night.entrant(user_id)
    if entrant is None or entrant.attendance is Attendance.REMOVED:
        raise Refused("event-not-in")
    if night.has_seated(entrant):
        return night.with_entrant(entrant, attendance=Attendance.GONE)
    return _without(night, entrant)


def drop(night: Night, now: float, user_id: int, thread_id: int | None = None) -> Night:
    """Have someone sit out until they ask to play on, and tell them."""
    if (entrant := night.entrant(user_id)) is None or entrant.attendance is not Attendance.HERE:
        return night
    night = night.with_entrant(entrant, attendance=Attendance.GONE)
    return night.announcing(Topic.DROPPED, [entrant.number], thread_id)


def can_win(night: Night, user_id: int) -> bool:
    """Whether they take part and can still win, which they give up by becoming a referee."""
    entrant = night.entrant(user_id)
    return entrant is not None and entrant.attendance is not Attendance.REMOVED and not entrant.interfered


def intervene(night: Night, now: float, by: int, table_id: int | None = None) -> Night:
    """Make someone a referee, because they stop this table or take a player out."""
    require_open(night)
    for sitting in night.under_way:
        if table_id and sitting.table_id == table_id:
            night = night.with_sitting(sitting, disturbed=True)
    if entrant := night.entrant(by):
        night = night.with_entrant(entrant, interfered=True)
    return night if by in night.referees else replace(night, referees=(*night.referees, by))


def is_competing(night: Night, user_id: int) -> bool:
    """Whether they have come to a night whose first game has been seated. Someone who is away may return."""
    return bool(night.game) and night.entrant(user_id) in night.who(Attendance.HERE, Attendance.GONE)


def remove(night: Night, now: float, user_id: int, by: int, *, at_table: bool = True) -> Night:
    """Take someone out of the night for good. Their game counts as disturbed, unless they had left it."""
    require_open(night)
    if (entrant := night.entrant(user_id)) is None or entrant.attendance is Attendance.REMOVED:
        raise Refused("event-they-are-not-in")
    night, thread_id = night if by == user_id else intervene(night, now, by), None
    for sitting in night.current:
        if entrant.number in sitting.entrants:
            thread_id = night.thread_of(sitting)
            playing = entrant.attendance is Attendance.HERE and (at_table or sitting.table_id is None)
            if playing and sitting.finishes is None:
                night = night.with_sitting(sitting, disturbed=True)
    night = night.with_entrant(entrant, attendance=Attendance.REMOVED)
    return night.announcing(Topic.REMOVED, [entrant.number], thread_id)


def ban(night: Night, now: float, user_id: int, by: int, *, at_table: bool = True) -> Night:
    """Someone who has not played yet only loses their place, and may sign up again once the ban is lifted."""
    entrant = night.entrant(user_id)
    if entrant is None or entrant.attendance is Attendance.REMOVED or night.stage is Stage.OVER:
        return night
    if night.has_seated(entrant):
        return remove(night, now, user_id, by, at_table=at_table)
    return _without(intervene(night, now, by), entrant)


def forget(night: Night, now: float, user_id: int) -> Night:
    """Results stay without an id or a name, so that nobody else's place changes.

    The id of someone who was removed, or is a referee, stays until the night ends.
    """
    if (entrant := night.entrant(user_id)) is None:
        return night
    if entrant.attendance is Attendance.REMOVED:
        return night.anonymised(entrant, keeps_id=night.stage is not Stage.OVER)
    if not night.has_seated(entrant):
        return _without(night, entrant)
    if entrant.interfered and night.stage is not Stage.OVER:
        night = intervene(night, now, user_id)  # format 2 marked only the entrant
    return night.anonymised(entrant).with_entrant(entrant, attendance=Attendance.GONE)


def _without(night: Night, entrant: Entrant) -> Night:
    """Delete an entrant. Their number may be given out again, so it leaves the outbox too."""
    outbox = (
        replace(each, entrants=tuple(number for number in each.entrants if number != entrant.number))
        for each in night.outbox
    )
    entrants = tuple(each for each in night.entrants if each.number != entrant.number)
    return replace(night, entrants=entrants, outbox=tuple(outbox))
