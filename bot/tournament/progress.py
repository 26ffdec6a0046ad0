"""A night from stage to stage: the roll call, each game, the final, the end and next week."""

import secrets
from collections.abc import Collection
from dataclasses import replace

from bot.engine.refusal import Refused
from bot.tournament import points, seating
from bot.tournament.entries import require_open
from bot.tournament.night import FEWEST_PEOPLE, FINAL, Attendance, Night, Outcome, Plan, Sitting, Stage, Topic
from bot.tournament.points import standings
from bot.tournament.times import Start

JUST_SIGNED_SECONDS = 5 * 60
"""Someone who signed up this shortly before the start need not confirm."""
ROLL_CALL_SECONDS = 3 * 60
BREAK_SECONDS = 30
BLOCKED_SECONDS = 10 * 60
MISSED_SECONDS = 60 * 60
"""A night that is this overdue when the bot comes back is not begun."""
MOST_UNPLAYED_WEEKS = 3
FEWEST_TO_GO_ON = 2


def new_night(plan: Plan, start: Start) -> Night:
    return Night(id=secrets.randbits(52), plan=plan, start=start)


def next_due(night: Night) -> float | None:
    return night.start.moment if night.stage is Stage.SIGN_UP else night.due


def is_due(night: Night, now: float) -> bool:
    due = next_due(night)
    all_here = night.stage is Stage.ROLL_CALL and not night.who(Attendance.SIGNED_UP) and _enough(night)
    return all_here or (due is not None and now >= due)


def advance(night: Night, now: float) -> Night:
    """Take the step that is due, if one is."""
    if not is_due(night, now):
        return night
    match night.stage:
        case Stage.SIGN_UP if now >= night.start.moment + MISSED_SECONDS:
            return ended(night, Outcome.MISSED)
        case Stage.SIGN_UP:
            return _call_the_roll(night, now)
        case Stage.ROLL_CALL if not _enough(night):
            return ended(night, Outcome.TOO_FEW)
        case Stage.PLAYING:
            return ended(night, Outcome.NO_THREADS)
        case _:
            return _next_game(night)


def start_early(night: Night, now: float) -> Night:
    """Call the roll or, during the roll call, deal to those who have confirmed."""
    require_open(night)
    if night.stage not in (Stage.SIGN_UP, Stage.ROLL_CALL):
        raise Refused("event-under-way")
    signing_up = night.stage is Stage.SIGN_UP
    count = len(night.who(Attendance.SIGNED_UP if signing_up else Attendance.HERE))
    if count < FEWEST_PEOPLE:
        raise Refused("event-too-few", least=FEWEST_PEOPLE, count=count)
    return advance(_call_the_roll(night, now), now) if signing_up else _next_game(night)


def move(night: Night, now: float, start: Start) -> Night:
    """Give a night that has not begun another start, which a weekly night keeps from then on."""
    require_open(night)
    if night.stage is not Stage.SIGN_UP:
        raise Refused("event-under-way")
    if start == night.start:
        return night
    signed_up = (each.number for each in night.who(Attendance.SIGNED_UP))
    return replace(night, start=start).announcing(Topic.MOVED, signed_up)


def _enough(night: Night) -> bool:
    return len(night.who(Attendance.HERE)) >= FEWEST_PEOPLE


def _call_the_roll(night: Night, now: float) -> Night:
    for entrant in night.who(Attendance.SIGNED_UP):
        if now - entrant.signed_at < JUST_SIGNED_SECONDS:
            night = night.with_entrant(entrant, attendance=Attendance.HERE)
    return replace(night, stage=Stage.ROLL_CALL)


def time_to_confirm(night: Night, now: float) -> Night:
    """Give the roll call its whole time, from when it is announced."""
    return replace(night, due=now + ROLL_CALL_SECONDS) if night.stage is Stage.ROLL_CALL else night


def announced(night: Night, now: float, message_id: int | None) -> Night:
    """Note that the roll has been called. `message_id` is `None` if no message was posted for it."""
    return time_to_confirm(replace(night, roll_call_id=message_id), now)


def after_an_outage(night: Night, now: float) -> Night:
    """Start the roll call's time, or the wait for a thread, again after the bot was cut off."""
    if night.blocked:
        return replace(night, blocked=False, due=None)
    return time_to_confirm(night, now) if night.due else night


def blocked(night: Night, now: float) -> Night:
    """Note that Discord refuses a table its thread, and set when the night gives up."""
    waiting = night.stage is Stage.PLAYING and not night.blocked
    return replace(night, blocked=True, due=now + BLOCKED_SECONDS) if waiting else night


def _next_game(night: Night) -> Night:
    game = night.game + 1
    final = game > night.plan.games
    ranked = points.finalists(night) if final else [each.entrant for each in standings(night)]
    here = [entrant.number for entrant in ranked if entrant.attendance is Attendance.HERE]
    if len(here) < FEWEST_TO_GO_ON:
        return _ended_with_champion(night)
    if final:
        sittings = [Sitting(game, FINAL, tuple(here))]
        night = _announcing_to_tables(night, Topic.FINAL, night.current, but=here)
    else:
        tables = seating.seat(here, (sitting.entrants for sitting in night.sittings))
        sittings = [Sitting(game, number, entrants) for number, entrants in enumerate(tables, start=1)]
    if game == 1:
        night = night.announcing(Topic.ABSENT, (each.number for each in night.who(Attendance.SIGNED_UP)))
    return replace(night, stage=Stage.PLAYING, due=None, sittings=(*night.sittings, *sittings))


def after_a_table(night: Night, now: float) -> Night:
    """Go on to the break or the end, if that was the game's last table."""
    if any(sitting.finishes is None for sitting in night.current):
        return night
    if night.final or (night.game == night.plan.games and night.one_table):
        return _ended_with_champion(night)
    if len(night.current) > 1:  # each result gave the standings only as they were when it came in
        for sitting in night.current:
            if thread_id := night.thread_of(sitting):
                night = night.announcing(Topic.STANDINGS, sitting.entrants, thread_id)
    return replace(night, stage=Stage.BREAK, due=now + BREAK_SECONDS, blocked=False)


def _announcing_to_tables(
    night: Night, topic: Topic, sittings: list[Sitting], but: Collection[int] = ()
) -> Night:
    """Announce something in these tables' threads, and below the hands of their players."""
    told = {each.number for each in night.who(Attendance.HERE)}.difference(but)
    for sitting in sittings:
        if thread_id := night.thread_of(sitting):
            night = night.announcing(topic, sitting.entrants, thread_id)
    for number in sorted(told.intersection(n for sitting in sittings for n in sitting.entrants)):
        night = night.announcing(topic, [number], dm=True)
    return night


def _ended_with_champion(night: Night) -> Night:
    champion = points.champion(night)
    return replace(ended(night, Outcome.PLAYED), champion=champion.number if champion else None)


def ended(night: Night, outcome: Outcome) -> Night:
    weekly = night.plan.weekly and _unplayed_weeks(night, outcome) < MOST_UNPLAYED_WEEKS
    plan = replace(night.plan, weekly=weekly)
    for entrant in night.who(Attendance.REMOVED):
        night = night.anonymised(entrant)
    told = night.who(Attendance.HERE, Attendance.GONE if night.sittings else Attendance.SIGNED_UP)
    night = night.announcing(Topic.ENDED, (each.number for each in told))
    latest = [
        each for each in night.sittings if each.game == min(night.game, plan.games) or each is night.final
    ]
    # The result of the table that ends a night says so on its players' hands.
    last_table = night.current if outcome is Outcome.PLAYED and night.stage is Stage.PLAYING else ()
    night = _announcing_to_tables(
        night, Topic.ENDED, latest, but=[n for each in last_table for n in each.entrants]
    )
    return replace(night, plan=plan, stage=Stage.OVER, outcome=outcome, due=None, blocked=False, referees=())


def cancel(night: Night, now: float, *, for_good: bool) -> Night:
    require_open(night)
    plan = replace(night.plan, weekly=night.plan.weekly and not for_good)
    return ended(replace(night, plan=plan), Outcome.CANCELLED)


def _unplayed_weeks(night: Night, outcome: Outcome | None) -> int:
    return 0 if outcome in (Outcome.PLAYED, Outcome.CANCELLED) else night.unplayed_before + 1


def next_week(night: Night, now: float) -> Night | None:
    """The night that follows one that has just ended."""
    if not night.plan.weekly:
        return None
    following = new_night(night.plan, night.start.next_week(now))
    return replace(following, unplayed_before=_unplayed_weeks(night, night.outcome))
