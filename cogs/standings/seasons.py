"""`/uno-admin season`, ending a season on its date, and the announcements of both."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from discord.app_commands import Range

from bot.engine.jokers.text import plain_line
from bot.engine.refusal import Refused
from bot.interactions import typed_times
from bot.interactions.commands import command
from bot.interactions.drafts import question_or_cancel
from bot.interactions.in_server import server_of
from bot.interactions.rights import Right, require
from bot.interactions.router import handles
from bot.interactions.services import Services
from bot.interactions.tap import Tap
from bot.publishing.priority import Priority
from bot.screens.names import distinct
from bot.screens.results import GOLD
from bot.store.results.periods import bounds, calendar_of
from bot.store.results.seasons import LONGEST_NAME, Season
from bot.transport.discord_api import Failed
from bot.ui import blocks
from bot.ui.blocks import route
from bot.ui.localizer import Localizer, localizer_for
from bot.ui.message import Message
from bot.ui.text import escape, lines, short_name
from cogs.base import UnoCog

log = logging.getLogger(__name__)

MOST_YEARS = 5
_LOOK_AHEAD = 60 * 60
"""The seconds between two runs of `schedule_endings`."""
_MOST_NAMED = 4
_HALF_A_DAY = 12 * 60 * 60


@command("uno-admin season start")
async def start(tap: Tap, title: Range[str, 1, LONGEST_NAME], ends: str | None = None) -> None:
    guild_id, now, name = await require(tap, Right.ADMIN), tap.app.clock.wall(), plain_line(title).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused("season-name", most=LONGEST_NAME)
    server = await server_of(tap)
    ends_at = None if ends is None else await _end_of(tap, ends, server.time_zone or "UTC", now)
    season = await tap.app.store.seasons.start(
        guild_id,
        name,
        tap.caller.id,
        now,
        ends_at=ends_at,
        channel_id=tap.channel_id,
        locale=tap.words.language,
    )
    if ends_at is not None and ends_at <= now + _LOOK_AHEAD:
        _end_on_time(tap.app, season)
    words = localizer_for(server.language, season.locale)
    heading = f"## 🏁 {escape(season.name)}\n-# {dates(words, season)}"
    said = lines(heading, words("season-started"), f"-# {words('season-title-needs')}")
    await tap.reply(Message(blocks.card(blocks.text(said), accent=GOLD)), public=True)


async def _end_of(tap: Tap, typed: str, zone: str, now: float) -> float:
    """The midnight that ends a typed day."""
    last = datetime.combine(await typed_times.day(tap, typed, zone), time(), ZoneInfo(zone))
    if not 0 <= (last.date() - datetime.fromtimestamp(now, last.tzinfo).date()).days < 366 * MOST_YEARS:
        raise Refused("season-date", years=MOST_YEARS)
    return (last + timedelta(days=1)).timestamp()


@command("uno-admin season end")
async def offer_to_end(tap: Tap) -> None:
    season, words = await tap.app.store.seasons.running(await require(tap, Right.ADMIN)), tap.words
    if season is None:
        raise Refused("no-season")
    yes = words("label-season-end"), route("season-end", season.number)
    early = f"-# {words('season-gives-up-title')}" if season.ends_at else None
    asked = lines(words("season-end-question", name=escape(season.name)), early)
    await tap.show(question_or_cancel(words, asked, yes))


@handles("season-end")
async def end(tap: Tap, number: int) -> None:
    guild_id, store = await require(tap, Right.ADMIN), tap.app.store
    season = await store.seasons.running(guild_id)
    await store.corrections.finish_recounts(guild_id)
    if not (season and await store.seasons.end(guild_id, number, tap.app.clock.wall(), tap.caller.id)):
        raise Refused("season-already-over")
    await tap.show(Message.saying(tap.words("season-over", name=escape(season.name))))
    await tap.reply(await _announcement(tap.app, season), public=True)
    await store.seasons.note_announced(season)


async def announce_corrected(tap: Tap, champions_before: set[tuple[int, int]]) -> None:
    """Tell the channel of the seasons whose title a correction has just moved."""
    store = tap.app.store.seasons
    changed = {number for number, _ in champions_before ^ await store.champions(tap.guild_id)}
    words = await public_words(tap)
    said = [
        f"{words('season-title-changed', name=escape(season.name))} "
        + champions(words, await store.winners(tap.guild_id, season.key))
        for season in await store.all(tap.guild_id)
        if season.number in changed
    ]
    if said:
        await tap.reply(Message.saying(lines(*said)), public=True)


async def schedule_endings(app: Services) -> None:
    """Set a timer for each season that ends within the hour, or whose end has not been announced."""
    for season in await app.store.seasons.ending_by(app.clock.wall() + _LOOK_AHEAD):
        _end_on_time(app, season)


def _end_on_time(app: Services, season: Season) -> None:
    assert season.ends_at is not None
    app.clock.start_at(
        season.ends_at - app.clock.drift(), partial(_close, app, season.guild_id, season.number)
    )


async def _close(app: Services, guild_id: int, number: int) -> None:
    """What fails here is tried again by the next `schedule_endings`."""
    with suppress(Refused):
        await app.store.corrections.finish_recounts(guild_id)
        await app.store.seasons.end(guild_id, number, app.clock.wall())
        job = partial(_announce, app, guild_id, number)
        app.publisher.counted.put(("season", guild_id, number), Priority.TABLE, job, server=guild_id)


async def _announce(app: Services, guild_id: int, number: int) -> None:
    season = next((each for each in await app.store.seasons.all(guild_id) if each.number == number), None)
    if season is None or season.channel_id is None:
        return
    try:
        await app.api.send(season.channel_id, await _announcement(app, season), f"s{guild_id:x}-{number}")
    except Failed as failure:
        log.warning("The end of a season in server %d could not be announced: %s", guild_id, failure)
        if failure.transient:
            return
    with suppress(Refused):
        await app.store.seasons.note_announced(season)


async def _announcement(app: Services, season: Season) -> Message:
    words = localizer_for((await app.store.servers.get(season.guild_id)).language, season.locale)
    names = await app.store.seasons.winners(season.guild_id, season.key)
    said = lines(f"## {words('season-over', name=escape(season.name))}", champions(words, names))
    board = blocks.button(words("label-season-standings"), route("board", 0, "rating", season.key, 0, ""))
    return Message(blocks.card(blocks.text(said), *blocks.rows([board]), accent=GOLD))


async def public_words(tap: Tap) -> Localizer:
    """The language of a public answer: the server's, or else the tapper's."""
    return localizer_for((await server_of(tap)).language, tap.words.language)


def named(words: Localizer, names: Sequence[str]) -> str:
    shown = [f"**{escape(name)}**" for name in distinct(map(short_name, names[:_MOST_NAMED]))]
    more = len(names) - len(shown)
    return words.listed([*shown, words("winners-more", count=more)] if more else shown)


def dates(words: Localizer, season: Season) -> str:
    start = f"<t:{int(season.started_at)}:d>"
    if season.ends_at is None:
        return words("season-since", start=start)
    return words("season-between", start=start, end=f"<t:{int(season.ends_at) - 1}:f>")


def champions(words: Localizer, names: Sequence[str]) -> str:
    if not names:
        return words("season-no-champion")
    return words("season-champion", count=len(names), names=named(words, names))


def period_name(words: Localizer, key: str) -> str:
    if calendar_of(key) == "week":  # its Monday at noon, which is that day nearly everywhere
        return words("winners-week", start=f"<t:{int(bounds(key)[0]) + _HALF_A_DAY}:d>")
    return key


class Seasons(UnoCog):
    async def chores(self) -> None:
        await schedule_endings(self.bot.app)
