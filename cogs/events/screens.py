"""A tournament night's messages: the sign-up that becomes the standings, and the calls to play."""

from collections.abc import Collection, Iterable

from bot.screens.names import distinct
from bot.screens.results import GOLD
from bot.screens.setup import describe_rules, describe_timer, joker_title
from bot.screens.watchers import medal
from bot.store.setup import Setup
from bot.tables.table import Unrated
from bot.tournament.games import players_of
from bot.tournament.night import (
    FEWEST_PEOPLE,
    FINAL,
    MOST_PEOPLE,
    Announcement,
    Attendance,
    Night,
    Outcome,
    Sitting,
    Stage,
    Topic,
)
from bot.tournament.points import POINTS, finalists, standings
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message, Notice
from bot.ui.text import countdown, escape, length, lines, short_name

_NAME_LENGTHS = (16, 10, 6)
_NAMES_ROOM = 1600
_PODIUM = 3


def _summons(content: str, user_ids: Iterable[int | None], *controls: Block) -> Notice:
    people = [user_id for user_id in user_ids if user_id]
    return Notice(lines(content, " ".join(f"<@{each}>" for each in people)), *controls, pinging=people)


def when(moment: float) -> str:
    return f"<t:{int(moment)}:F>"


def title(words: Localizer, night: Night) -> str:
    return escape(night.plan.name) or words("event-usual-name")


def thread_name(words: Localizer, night: Night, sitting: Sitting) -> str:
    return f"{night.plan.name or words('event-usual-name')} · {_table_name(words, sitting)}"


def _table_name(words: Localizer, sitting: Sitting) -> str:
    return words("event-final") if sitting.number == FINAL else words("event-table", number=sitting.number)


def _game_name(words: Localizer, night: Night) -> str:
    return (
        words("event-final") if night.final else words("event-game", game=night.game, games=night.plan.games)
    )


def _here_button(words: Localizer, night: Night) -> list[Block]:
    return blocks.rows([blocks.button(words("label-event-here"), route("event-join", night.id), Style.GO)])


def roll_call(words: Localizer, night: Night) -> Message:
    awaited = (entrant.user_id for entrant in night.who(Attendance.SIGNED_UP))
    return _summons(words("event-roll-call", event=title(words, night)), awaited, *_here_button(words, night))


def call_to_table(words: Localizer, night: Night, sitting: Sitting) -> Message:
    content = words("event-call-to-table", game=_game_name(words, night))
    return _summons(content, (player.id for player in players_of(night, sitting)))


def announcement(words: Localizer, night: Night, said: Announcement) -> Message | None:
    """`None` if it is no longer true. News for a whole night pings in the channel, and only there."""
    people = [each for each in night.entrants if each.number in said.entrants]
    event, names = title(words, night), _names(words, night)
    match said.topic:
        case Topic.MOVED if night.stage is Stage.SIGN_UP and people:
            leave = blocks.button(words("label-leave"), route("event-leave", night.id))
            content = lines(words("event-moved", event=event), _start(words, night))
            return _summons(content, (each.user_id for each in people), *blocks.rows([leave]))
        case Topic.ABSENT | Topic.DROPPED if night.stage is not Stage.OVER:
            out = [e.user_id for e in people if e in night.who(Attendance.SIGNED_UP, Attendance.GONE)]
            may_return = night.game < night.plan.games or (said.topic is Topic.DROPPED and not night.final)
            back = words("event-way-back") if may_return else None
            content = lines(words(f"event-{said.topic}", event=event), back)
            buttons = _here_button(words, night) if may_return else []
            return _summons(content, out, *buttons) if any(out) else None
        case Topic.REMOVED if any(each.user_id for each in people):
            return _summons(words("event-removed", event=event), (each.user_id for each in people))
        case Topic.STANDINGS if night.stage is Stage.BREAK:
            return Notice(lines(_progress(words, night), _places(words, night, names, said.entrants)))
        case Topic.FINAL if night.final and night.stage is not Stage.OVER:
            playing = words.listed(names[number] for number in night.final.entrants if number in names)
            content = words("event-finalists", names=playing, channel=f"<#{night.plan.channel_id}>")
            return Notice(lines(content, _places(words, night, names, said.entrants) if said.dm else None))
        case Topic.ENDED:
            head = lines(f"**{event}**", _end(words, night, names))
            if said.dm or said.thread_id:
                return Notice(lines(head, _places(words, night, names, said.entrants)))
            best = [each.entrant.number for each in standings(night)[:_PODIUM]]
            return _summons(lines(head, _places(words, night, names, best)), (e.user_id for e in people))
    return None


def _places(words: Localizer, night: Night, names: dict[int, str], entrants: Collection[int]) -> str:
    """Where these entrants stand in the whole field."""
    ranked = standings(night) if any(each.finishes for each in night.sittings) else []
    before_final = night.stage is Stage.BREAK and night.game == night.plan.games
    through = finalists(night) if before_final else []
    return lines(
        *(
            f"{names[each.entrant.number]} · "
            + words("event-standing", points=each.points, rank=rank, entrants=len(ranked))
            + (f" · **{words('event-final')}**" if each.entrant in through else "")
            for rank, each in enumerate(ranked, start=1)
            if each.entrant.number in entrants
        )
    )


def board(words: Localizer, night: Night, setup: Setup, unrated: Unrated | None = None) -> Message:
    names, head = _names(words, night), f"## 🏆 {title(words, night)}"
    if night.stage in (Stage.SIGN_UP, Stage.ROLL_CALL):
        status = _start(words, night)
        parts = [_rules(words, night, setup, unrated), _people(words, night, names)]
    else:
        status = _end(words, night, names) if night.stage is Stage.OVER else _progress(words, night)
        parts = [_standings(words, night, names)]
    accent = GOLD if night.champion else blocks.NEUTRAL
    body = [block for part in parts if part for block in (blocks.separator(), blocks.text(part))]
    card = blocks.card(blocks.text(lines(head, status)), *body, accent=accent)
    return Message(card, *_buttons(words, night))


def _names(words: Localizer, night: Night) -> dict[int, str]:
    """By entrant. They are cut shorter where a full field would not fit."""
    entrants = night.who(Attendance.SIGNED_UP, Attendance.HERE, Attendance.GONE)
    for most in _NAME_LENGTHS:
        labels = distinct(short_name(e.name, most) if e.name else words("forgotten-name") for e in entrants)
        names = {entrant.number: escape(label) for entrant, label in zip(entrants, labels, strict=True)}
        if sum(map(length, names.values())) <= _NAMES_ROOM:
            break
    return names


def _start(words: Localizer, night: Night) -> str:
    if night.stage is Stage.ROLL_CALL:
        return lines(
            words("event-confirm"), words("event-deal-at", when=countdown(night.due)) if night.due else None
        )
    moment = night.start.moment
    weekly = words("event-weekly", time=f"{night.start.local:%H:%M}", zone=escape(night.start.zone))
    return lines(
        words("event-starts", date=when(moment), when=countdown(moment)),
        weekly if night.plan.weekly else None,
    )


def _rules(words: Localizer, night: Night, setup: Setup, unrated: Unrated | None) -> str:
    rules = describe_rules(words, setup, brief=True) or [words("event-official")]
    jokers = ", ".join(dict.fromkeys(joker_title(words, joker) for joker in setup.jokers))
    terms = describe_timer(words, setup.turn_seconds), words(f"unrated-{unrated}" if unrated else "rated")
    points = [each for by_place in POINTS.values() for each in by_place]
    return lines(
        words("event-format", games=night.plan.games, minutes=setup.round_minutes or 0),
        " · ".join([*rules, *terms]),
        words("event-jokers", jokers=jokers) if jokers else None,
        f"-# {words('event-points', most=max(points), least=min(points))}",
    )


def _people(words: Localizer, night: Night, names: dict[int, str]) -> str:
    here = {entrant.number for entrant in night.who(Attendance.HERE)}
    listed = ", ".join(f"✅\u00a0{name}" if number in here else name for number, name in names.items())
    return lines(words("event-signed-up", count=len(names), least=FEWEST_PEOPLE, most=MOST_PEOPLE), listed)


def _progress(words: Localizer, night: Night) -> str:
    if night.stage is Stage.BREAK:
        following = "event-final-at" if night.game == night.plan.games else "event-next-at"
        return lines(f"**{_game_name(words, night)}** ✅", words(following, when=countdown(night.due or 0)))
    tables = []
    for sitting in night.current:
        thread = night.thread_of(sitting)
        mark = "⏳" if sitting.table_id is None else "▶️"
        link = f"<#{thread}>" if thread else _table_name(words, sitting)
        tables.append(f"{mark if sitting.finishes is None else '✅'} {link}")
    blocked = words("event-blocked", when=countdown(night.due or 0)) if night.blocked else None
    return lines(f"**{_game_name(words, night)}**", *tables, blocked)


def _end(words: Localizer, night: Night, names: dict[int, str]) -> str:
    if night.champion in names:
        outcome = f"### {words('event-champion', champion=names[night.champion or 0])}"
    else:
        outcome = words(f"event-ended-{night.outcome or Outcome.PLAYED}", least=FEWEST_PEOPLE)
    return lines(outcome, words("event-again") if night.plan.weekly else None)


def _standings(words: Localizer, night: Night, names: dict[int, str]) -> str:
    if not night.sittings:
        return ""
    tables = {number: sitting for sitting in night.under_way for number in sitting.entrants}
    in_final = night.final.entrants if night.final else ()
    ranked, rows = standings(night), []
    for place, standing in enumerate(ranked, start=1):
        number = standing.entrant.number
        row = f"{medal(place) if standing.points else '·'} {names[number]} **{standing.points}**"
        if number in in_final:
            row += f" · {words('event-final')}"
        elif standing.entrant.attendance is Attendance.GONE:
            row += f" · {words('event-gone')}"
        elif number in tables:
            row += f" · {_table_name(words, tables[number])}"
        if standing.entrant.interfered:
            row += f" · {words('event-interfered')}"
        rows.append(row)
    if removed := sum(map(night.has_seated, night.who(Attendance.REMOVED))):
        rows.append(f"-# {words('event-removals', count=removed)}")
    if night.final:
        return lines(*rows, f"-# {words('event-final-decides')}")
    totals = [standing.points for standing in ranked if standing.points]
    return lines(*rows, f"-# {words('event-ties')}" if len(set(totals)) < len(totals) else None)


def _buttons(words: Localizer, night: Night) -> list[Block]:
    if night.stage is Stage.OVER:
        return []
    label = words("label-event-sign-up" if night.stage is Stage.SIGN_UP else "label-event-here")
    # Once play has begun it is only for latecomers, and must not look like something that everyone owes.
    join = blocks.button(label, route("event-join", night.id), Style.PLAIN if night.sittings else Style.GO)
    leave = blocks.button(words("label-leave"), route("event-leave", night.id))
    return blocks.rows([leave] if night.final else [join, leave])
