"""`/uno leaderboard` and its buttons."""

from math import ceil
from typing import get_args

from bot.engine.refusal import Refused
from bot.interactions.commands import command
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.paging import nearest_page
from bot.store.results.periods import Calendar, calendar_of, previous_key, utc_offset
from bot.store.results.standings import By, Period, period_key
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from cogs.standings import leaderboard_screen
from cogs.standings.leaderboard_screen import RECENT, WINNERS, Selection
from cogs.standings.seasons import public_words

SEASON = "season"
"""The running season, or else the latest."""
USUAL = ""
"""The running season, or else all time."""
_WINNERS_OF_A_KIND = 4


@command(
    "uno leaderboard",
    choices={
        "by": ("label-by", get_args(By)),
        "period": ("label-period", (*get_args(Period), SEASON, *RECENT, WINNERS)),
    },
)
async def leaderboard(tap: Tap, by: By = "rating", period: str = USUAL) -> None:
    await tap.reply(await page(tap, await public_words(tap), by, period, 0), public=True)


@handles("board")
async def turn_page(tap: Tap, owner: int, by: By, period: str, number: int, button: str) -> None:
    """Anyone but the caller gets a private copy, with their own rank on it.

    `button` only keeps the ids of two buttons that lead to the same page apart.
    """
    if tap.caller.id == owner and not tap.on_private:
        await tap.update(await page(tap, await public_words(tap), by, period, number))
    else:
        await tap.show(await page(tap, tap.words, by, period, number))


@handles("board-earlier")
async def show_earlier(tap: Tap, owner: int, by: By) -> None:
    await turn_page(tap, owner, by, "".join(tap.values), 0, "")


async def page(tap: Tap, words: Localizer, by: By, period: str, number: int) -> Message:
    store, now = tap.app.store, tap.app.clock.wall()
    now += utc_offset((await store.servers.get(tap.guild_id)).time_zone, now)
    seasons = await store.seasons.all(tap.guild_id)
    if period == SEASON and not seasons:
        raise Refused("needs-the-bot" if tap.place.guest else "no-season")
    if period in (SEASON, USUAL):
        period = seasons[0].key if seasons and (period == SEASON or not seasons[0].over) else "all"
    board = Selection(period, seasons)
    if period == WINNERS:
        return await _winners(tap, words, board, number, now)
    keys = {each: period_key(each, now) for each in get_args(Period)}
    keys |= {f"last-{each}": previous_key(each, now) for each in get_args(Calendar)}
    if not (period in keys or board.season):
        raise Refused("unknown-button")
    rows = await store.standings.page(tap.guild_id, by, keys.get(period, period), number, tap.caller.id)
    return leaderboard_screen.leaderboard(words, rows, by, board, tap.caller)


async def _winners(tap: Tap, words: Localizer, board: Selection, number: int, now: float) -> Message:
    """Each page has a few seasons, a few months and a few weeks. `now` is by the server's clock."""
    seasons = tap.app.store.seasons
    periods = await seasons.periods(tap.guild_id)
    kinds = [[season.key for season in board.seasons if season.over]] + [
        [key for key in periods if calendar_of(key) == calendar and key < period_key(calendar, now)]
        for calendar in get_args(Calendar)
    ]
    pages = max(1, ceil(max(map(len, kinds)) / _WINNERS_OF_A_KIND))
    number = nearest_page(number, pages)
    keys = [key for kind in kinds for key in kind[number * _WINNERS_OF_A_KIND :][:_WINNERS_OF_A_KIND]]
    won = [(key, await seasons.winners(tap.guild_id, key)) for key in keys]
    return leaderboard_screen.winners(words, board, won, tap.caller.id, number, pages)
