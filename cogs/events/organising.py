"""Creating, moving, showing and starting a tournament night, and its players' buttons."""

from functools import partial

import discord
from discord.app_commands import Range

from bot.engine.jokers.text import plain_line, start_of
from bot.engine.refusal import Refused
from bot.interactions import access, typed_times
from bot.interactions.answers import table_of
from bot.interactions.commands import command, suggested
from bot.interactions.drafts import question_or_cancel
from bot.interactions.in_server import require_bot_in_server, server_name
from bot.interactions.rights import Right, require
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.store.current_setups import presets_for, resolve_preset
from bot.store.names import folded
from bot.store.setup import Setup
from bot.store.setups.styles import STYLES, with_style
from bot.tournament import entries, progress
from bot.tournament.games import game_setup, players_of
from bot.tournament.night import (
    FEWEST_MINUTES,
    LONGEST_NAME,
    MOST_GAMES,
    MOST_MINUTES,
    Attendance,
    Night,
    Plan,
    Stage,
)
from bot.tournament.times import Start
from bot.ui import blocks
from bot.ui.blocks import route
from bot.ui.catalogue import ENGLISH
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from bot.ui.text import echo, escape
from cogs.events.director import Director
from cogs.events.screens import when

_NEEDED = ("view_channel", "send_messages", "create_public_threads", "send_messages_in_threads")


async def preset_names(tap: Tap, typed: str) -> list[str]:
    presets = await presets_for(tap.app.store, tap.place.id, tap.caller.id)
    names = [*(preset.name for preset in presets.values()), *(tap.words(f"style-{name}") for name in STYLES)]
    return suggested(dict.fromkeys(names), typed)


async def _zone_names(tap: Tap, typed: str) -> list[str]:
    return await typed_times.zones_like(tap.app.clock, typed)


@command("uno-event create", autocomplete={"zone": _zone_names, "preset": preset_names})
async def create(
    tap: Tap,
    time: str,
    date: str | None = None,
    zone: str | None = None,
    weekly: bool = False,
    title: Range[str, 1, LONGEST_NAME] = "",
    games: Range[int, 1, MOST_GAMES] = 3,
    minutes: Range[int, FEWEST_MINUTES, MOST_MINUTES] = 8,
    preset: str | None = None,
) -> None:
    await require(tap, Right.EVENT)
    _require_threads(tap)
    await access.require_chosen_channel(tap, tap.guild_id, tap.channel_id)
    store = tap.app.store
    server = await store.servers.get(tap.guild_id)
    zone = await typed_times.zone(zone) if zone else server.time_zone
    if zone is None:
        raise Refused("event-no-zone")
    start = await typed_times.start(tap, time, date, zone)
    setup = server.setup if preset is None else await _setup_named(tap, preset, server.setup)
    plan = Plan(
        guild_id=tap.guild_id,
        channel_id=tap.channel_id,
        place=server_name(tap),
        name=start_of(plain_line(title), LONGEST_NAME).strip(),
        language=server.language or tap.words.language,
        setup=game_setup(setup, minutes),
        games=games,
        weekly=weekly,
    )
    night = progress.new_night(plan, start)
    await tap.app.nights.create(night)
    tap.app.own(Director).follow(night.id)
    if zone != server.time_zone and (server.time_zone is None or tap.caller.manager):
        await store.servers.update(tap.guild_id, time_zone=zone)
    await _say_when(tap, "done-event-created", start)


async def _setup_named(tap: Tap, name: str, usual: Setup) -> Setup:
    """The organiser's own preset of that name, or else the server's, or else a style."""
    if setup := await resolve_preset(tap.app.store, tap.guild_id, tap.caller.id, name):
        return setup
    for style in STYLES:
        if folded(name) in (folded(words(f"style-{style}")) for words in (tap.words, localizer_for(ENGLISH))):
            return with_style(usual, style, usual)
    raise Refused("no-such-preset", name=echo(name))


async def _say_when(tap: Tap, message: str, start: Start) -> None:
    local = f"{start.local:%Y-%m-%d %H:%M}"
    await tap.tell(tap.words(message, local=local, zone=escape(start.zone), date=when(start.moment)))


@command("uno-event move")
async def move(tap: Tap, time: str | None = None, date: str | None = None) -> None:
    """Change the night's time, its date or both."""
    night = await organised_here(tap)
    if not (time or date):
        raise Refused("event-move-to")
    old, zone = night.start.local, night.start.zone
    start = await typed_times.start(tap, time or f"{old:%H:%M}", date or f"{old:%Y-%m-%d}", zone)
    await tap.app.own(Director).change(night.id, partial(progress.move, start=start))
    await _say_when(tap, "done-event-moved", start)


@command("uno event")
async def show(tap: Tap) -> None:
    """A private copy of the sign-up or the standings, whose buttons work, with a link to the public one."""
    night = await _required_here(tap)
    board = await tap.app.own(Director).messages.board(night, tap.words)
    if night.messages:
        link = f"https://discord.com/channels/{tap.guild_id}/{night.plan.channel_id}/{night.messages[-1]}"
        board = Message(*board.blocks, blocks.text(f"-# {tap.words('event-as-of-now', link=link)}"))
    await tap.reply(board)


def _require_threads(tap: Tap) -> None:
    channel, granted = tap.interaction.channel, tap.interaction.app_permissions
    if channel is None or channel.type is not discord.ChannelType.text:
        raise Refused("event-needs-text-channel")
    if missing := access.missing_permissions(tap.words, granted, _NEEDED):
        raise Refused("cannot-post", missing=missing)


async def night_here(tap: Tap) -> Night | None:
    """The night of this channel, or of this thread's channel."""
    channel = tap.interaction.channel
    channel_id = channel.parent_id if isinstance(channel, discord.Thread) else tap.channel_id
    nights = await tap.app.nights.open_in(tap.guild_id)
    return next((night for night in nights if night.plan.channel_id == channel_id), None)


async def organised_here(tap: Tap) -> Night:
    await require(tap, Right.EVENT)
    return await _required_here(tap)


async def _required_here(tap: Tap) -> Night:
    require_bot_in_server(tap)
    if night := await night_here(tap):
        return night
    if nights := await tap.app.nights.open_in(tap.guild_id):
        raise Refused("event-elsewhere", channels=", ".join(f"<#{each.plan.channel_id}>" for each in nights))
    raise Refused("event-none")


async def night_of(tap: Tap, night_id: int) -> Night:
    night = await tap.app.nights.get(night_id)
    if night is None or night.plan.guild_id != tap.guild_id:
        raise Refused("event-over")
    return night


@command("uno-event start")
async def start(tap: Tap) -> None:
    night = await tap.app.own(Director).change((await organised_here(tap)).id, progress.start_early)
    done = "done-event-roll-call" if night.stage is Stage.ROLL_CALL else "done-event-started"
    await tap.tell(tap.words(done))


@handles("event-join")
async def join(tap: Tap, night_id: int) -> None:
    await _join(tap, await night_of(tap, night_id))


@handles("event-back")
async def come_back(tap: Tap, table_id: int) -> None:
    """**I'm here** on the result of a game, which may be in a DM."""
    table = await table_of(tap, table_id)
    if table.seat_of(tap.caller.id) is None:
        raise Refused("event-not-in")
    await access.require_now(tap, table)
    if (night := await tap.app.nights.get(table.night_id or 0)) is None:
        raise Refused("event-over")
    await _join(tap, night)


async def _join(tap: Tap, night: Night) -> None:
    await tap.app.store.sanctions.require_not_banned(night.plan.guild_id, tap.caller.id)
    night = await tap.app.own(Director).change(night.id, partial(entries.join, caller=tap.caller))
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


@handles("event-leave")
async def leave(tap: Tap, night_id: int, sure: bool = False) -> None:
    """Leave the night. Someone who would give up a seat in a game is asked first."""
    night, words = await night_of(tap, night_id), tap.words
    playing = (player.id for each in night.under_way for player in players_of(night, each))
    if not sure and tap.caller.id in playing:
        yes = words("label-leave"), route("event-leave", night.id, 1)
        await tap.show(question_or_cancel(words, words("event-leave-question"), yes))
        return
    await tap.app.own(Director).change(night.id, partial(entries.leave, user_id=tap.caller.id))
    await tap.show(Message.saying(words("done-event-left")))
