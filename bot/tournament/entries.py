"""Signing up, confirming, leaving, and being removed or forgotten."""

from dataclasses import replace

from bot.engine.refusal import Refused
from bot.tables.player import Caller
from bot.tournament.night import MOST_PEOPLE, Attendance, Entrant, Night, Stage

MOST_ON_RECORD = 2 * MOST_PEOPLE
"""Counting those who were removed, who are kept so that they cannot sign up again."""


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
    newcomer = Entrant(number, caller.id, caller.name, caller.locale, now, attendance)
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
    if _was_seated(night, entrant) or entrant.interfered:
        return night.with_entrant(entrant, attendance=Attendance.GONE)
    return _without(night, entrant)


def costs_the_title(night: Night, remover_id: int, user_id: int) -> bool:
    """Whether one would be taking the other, a rival, out of a night that they are both playing."""
    return remover_id != user_id and is_competing(night, remover_id) and is_competing(night, user_id)


def is_competing(night: Night, user_id: int) -> bool:
    """Whether they have come to a night whose first game has been seated. Someone who is away may return."""
    return bool(night.game) and night.entrant(user_id) in night.who(Attendance.HERE, Attendance.GONE)


def remove(night: Night, now: float, user_id: int, by: int = 0) -> Night:
    require_open(night)
    if (entrant := night.entrant(user_id)) is None or entrant.attendance is Attendance.REMOVED:
        raise Refused("event-they-are-not-in")
    return _charged(night, by, user_id).with_entrant(entrant, attendance=Attendance.REMOVED)


def ban(night: Night, now: float, user_id: int, by: int = 0) -> Night:
    """Someone who has not played yet only loses their place, and may sign up again once the ban is lifted."""
    entrant = night.entrant(user_id)
    if entrant is None or entrant.attendance is Attendance.REMOVED or night.stage is Stage.OVER:
        return night
    if _was_seated(night, entrant):
        return remove(night, now, user_id, by)
    return _without(_charged(night, by, user_id), entrant)


def _charged(night: Night, remover_id: int, user_id: int) -> Night:
    remover = night.entrant(remover_id)
    if remover and costs_the_title(night, remover_id, user_id):
        return night.with_entrant(remover, interfered=True)
    return night


def forget(night: Night, now: float, user_id: int) -> Night:
    """Results stay without an id or a name, so that nobody else's place changes.

    A removal holds: the id stays until the night ends.
    """
    if (entrant := night.entrant(user_id)) is None:
        return night
    if entrant.attendance is Attendance.REMOVED:
        return night.anonymised(entrant, keeps_id=night.stage is not Stage.OVER)
    if not _was_seated(night, entrant):
        return _without(night, entrant)
    return night.anonymised(entrant).with_entrant(entrant, attendance=Attendance.GONE)


def _was_seated(night: Night, entrant: Entrant) -> bool:
    return any(entrant.number in sitting.entrants for sitting in night.sittings)


def _without(night: Night, entrant: Entrant) -> Night:
    return replace(night, entrants=tuple(each for each in night.entrants if each != entrant))
