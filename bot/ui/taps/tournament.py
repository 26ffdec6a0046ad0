"""`/uno event`, and the buttons of a tournament night."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.engine.jokers.text import plain_line, start_of
from bot.engine.refusal import Refused
from bot.tables.table import Table
from bot.tournament import entries, games, progress, times
from bot.tournament.night import LONGEST_NAME, Attendance, Night, Plan, Stage
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.editors.questions import cancel_route, question_or_cancel
from bot.ui.interactions.in_server import server_name
from bot.ui.interactions.router import Handler
from bot.ui.interactions.tap import Tap
from bot.ui.message import Message
from bot.ui.screens.tournament import title, when
from bot.ui.taps import access, channels
from bot.ui.text import echo, escape
from bot.ui.tournament.night_messages import words_of

_NEEDED = ("view_channel", "send_messages", "create_public_threads", "send_messages_in_threads")


@dataclass(frozen=True, slots=True)
class Options:
    time: str
    date: str | None
    zone: str | None
    weekly: bool
    name: str
    games: int
    minutes: int
    preset: str | None


async def create(tap: Tap, options: Options) -> None:
    _require_organiser(tap)
    _require_threads(tap)
    await channels.require_chosen_channel(tap, tap.guild_id, tap.channel_id)
    store, director = tap.app.store, tap.app.events
    server = await store.servers.get(tap.guild_id)
    zone = times.zone_named(options.zone) if options.zone else server.time_zone
    if zone is None:
        raise Refused("event-no-zone")
    start = times.chosen(options.time, options.date, zone, tap.app.clock.wall())
    setup = (
        server.setup if options.preset is None else await store.presets.named(tap.guild_id, options.preset)
    )
    if setup is None:
        raise Refused("no-such-preset", name=echo(options.preset or ""))
    plan = Plan(
        guild_id=tap.guild_id,
        channel_id=tap.channel_id,
        place=server_name(tap),
        name=start_of(plain_line(options.name), LONGEST_NAME).strip(),
        language=server.language or tap.words.language,
        setup=games.game_setup(setup, options.minutes),
        games=options.games,
        weekly=options.weekly,
    )
    night = progress.new_night(plan, start)
    await director.nights.create(night)
    director.follow(night.id)
    if zone != server.time_zone:
        await store.servers.update(tap.guild_id, time_zone=zone)
    local = f"{start.local:%Y-%m-%d %H:%M}"
    await tap.tell(tap.words("done-event-created", local=local, zone=escape(zone), date=when(start.moment)))


def is_organiser(tap: Tap) -> bool:
    return tap.caller.manager or tap.server_rights.manage_events


def _require_organiser(tap: Tap) -> None:
    if not is_organiser(tap):
        raise Refused("event-not-organiser")


def _require_threads(tap: Tap) -> None:
    channel, granted = tap.interaction.channel, tap.interaction.app_permissions
    if channel is None or channel.type is not discord.ChannelType.text:
        raise Refused("event-needs-text-channel")
    if missing := access.missing_permissions(tap.words, granted, _NEEDED):
        raise Refused("cannot-post", missing=missing)


async def _organised_here(tap: Tap) -> Night:
    """The night of this channel, or of this thread's channel."""
    _require_organiser(tap)
    channel = tap.interaction.channel
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else tap.channel_id
    nights = await tap.app.events.nights.open_in(tap.guild_id)
    if night := next((night for night in nights if night.plan.channel_id == channel_id), None):
        return night
    if nights:
        raise Refused("event-elsewhere", channels=", ".join(f"<#{each.plan.channel_id}>" for each in nights))
    raise Refused("event-none")


async def _named(tap: Tap, night_id: int) -> Night:
    night = await tap.app.events.nights.get(night_id)
    if night is None or night.plan.guild_id != tap.guild_id:
        raise Refused("event-over")
    return night


async def start(tap: Tap) -> None:
    night = await tap.app.events.change((await _organised_here(tap)).id, progress.start_early)
    await tap.tell(
        tap.words("done-event-roll-call" if night.stage is Stage.ROLL_CALL else "done-event-started")
    )


async def remove(tap: Tap, user_id: int) -> None:
    """Take someone out of the night. It asks first if that would cost the organiser the title."""
    night, words = await _organised_here(tap), tap.words
    own = night.entrant(tap.caller.id)
    if own and not own.interfered and entries.costs_the_title(night, tap.caller.id, user_id):
        yes = words("label-event-remove"), route("event-remove", night.id, user_id)
        await tap.show(question_or_cancel(words, words("event-remove-question", player=f"<@{user_id}>"), yes))
    else:
        await remove_now(tap, night.id, user_id)


async def remove_now(tap: Tap, night_id: int, user_id: int) -> None:
    _require_organiser(tap)
    night = await _named(tap, night_id)
    await tap.app.events.remove(night.id, user_id, tap.caller)
    await tap.show(Message.saying(tap.words("done-event-removed")))
    if user_id != tap.caller.id:
        await _declare_interest(tap, night, "event-removed-by-player", player=f"<@{user_id}>")


async def _declare_interest(tap: Tap, night: Night, message: str, **facts: str) -> None:
    """Say in public what an organiser did to a night in which they take part."""
    if night.entrant(tap.caller.id):
        words = await words_of(tap.app.store, night)
        said = words(message, organiser=f"<@{tap.caller.id}>", event=title(words, night), **facts)
        await tap.reply(Message.saying(said), public=True)


async def require_no_stake(tap: Tap, table: Table) -> None:
    """Keep an organiser or a moderator who competes in a night from kicking or stopping at other tables."""
    if (
        table.event_id
        and (tap.server_rights.manage_messages or is_organiser(tap))
        and table.seat_of(tap.caller.id) is None
    ):
        night = await tap.app.events.nights.get(table.event_id)
        if night and entries.is_competing(night, tap.caller.id):
            raise Refused("event-rivals-table")


async def offer_to_cancel(tap: Tap) -> None:
    night, words = await _organised_here(tap), tap.words
    choices = {"label-event-cancel": 1}
    if night.plan.weekly:
        choices = {"label-event-cancel-once": 0, "label-event-cancel-all": 1}
    buttons = [
        blocks.button(words(label), route("event-cancel", night.id, for_good), Style.DANGER)
        for label, for_good in choices.items()
    ]
    buttons.append(blocks.button(words("label-keep"), cancel_route()))
    question = words("event-cancel-question", event=title(words, night), date=when(night.start.moment))
    await tap.show(Message(blocks.text(question), *blocks.rows(buttons)))


async def cancel(tap: Tap, night_id: int, for_good: bool) -> None:
    _require_organiser(tap)
    night = await _named(tap, night_id)
    await tap.app.events.cancel(night, tap.caller, for_good=for_good)
    await tap.show(Message.saying(tap.words("done-event-cancelled")))
    await _declare_interest(tap, night, "event-cancelled-by-player")


async def join(tap: Tap, night_id: int) -> None:
    await tap.app.store.sanctions.require_not_banned(tap.guild_id, tap.caller.id)
    night = await tap.app.events.change(
        (await _named(tap, night_id)).id, partial(entries.join, caller=tap.caller)
    )
    await tap.tell(_what_next(tap, night))


def _what_next(tap: Tap, night: Night) -> str:
    entrant, words = night.entrant(tap.caller.id), tap.words
    assert entrant
    if entrant.attendance is Attendance.SIGNED_UP:
        return words("done-event-signed-up", date=when(night.start.moment))
    for sitting in night.current:
        table = tap.app.open_tables.get(sitting.table_id or 0)
        if table and tap.caller.id in table.people:
            return words("done-event-seated", channel=f"<#{table.channel_id}>")
        if entrant.number in sitting.entrants and sitting.table_id is None and sitting.finishes is None:
            return words("done-event-here")
    if night.game >= night.plan.games:
        return words("done-event-no-more")
    return words("done-event-next-game" if night.game else "done-event-here")


async def leave(tap: Tap, night_id: int) -> None:
    await tap.app.events.change(
        (await _named(tap, night_id)).id, partial(entries.leave, user_id=tap.caller.id)
    )
    await tap.tell(tap.words("done-event-left"))


ROUTES: dict[str, Handler] = {
    "event-join": join,
    "event-leave": leave,
    "event-cancel": cancel,
    "event-remove": remove_now,
}
