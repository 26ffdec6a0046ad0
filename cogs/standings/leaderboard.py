"""`/uno leaderboard`, with its pages, and `/uno stats`."""

from bot.engine.refusal import Refused
from bot.interactions.in_server import server_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import practice
from bot.store.results.standings import By
from bot.ui.localizer import Localizer, localizer_for
from cogs.standings import boards, leaderboard_screen
from cogs.standings.seasons_screen import honours


async def leaderboard(tap: Tap, by: By, period: str) -> None:
    await tap.reply(await boards.page(tap, await _public_words(tap), by, period, 0), public=True)


@handles("board")
async def turn_page(tap: Tap, owner: int, by: By, period: str, number: int, button: str) -> None:
    """Anyone but the caller gets a private copy, with their own rank on it.

    `button` only keeps the ids of two buttons that lead to the same page apart.
    """
    if tap.caller.id == owner and not tap.on_private:
        await tap.update(await boards.page(tap, await _public_words(tap), by, period, number))
    else:
        await tap.show(await boards.page(tap, tap.words, by, period, number))


@handles("board-earlier")
async def show_earlier(tap: Tap, owner: int, by: By) -> None:
    await turn_page(tap, owner, by, "".join(tap.values), 0, "")


async def stats(tap: Tap, user_id: int, name: str) -> None:
    """The record against computers spans servers, so only its owner is shown it, and in private."""
    own = user_id == tap.caller.id
    if not tap.in_server and not own:
        raise Refused("needs-server")
    records = await tap.app.store.practice.of(user_id) if own else {}
    standing = None if not tap.in_server else await tap.app.store.standings.of(tap.guild_id, user_id)
    titled = tap.in_server and await tap.app.store.titles.of(tap.guild_id, user_id)
    if standing or titled or (tap.in_server and not records):
        words = await _public_words(tap) if standing else tap.words
        season = await tap.app.store.seasons.running(tap.guild_id)
        in_season = await tap.app.store.standings.of(tap.guild_id, user_id, season.key) if season else None
        await tap.reply(
            leaderboard_screen.record(words, name, standing, await _honours(tap, words, user_id), in_season),
            public=standing is not None,
        )
    if records or not tap.in_server:
        await tap.reply(practice.record(tap.words, records))


async def _honours(tap: Tap, words: Localizer, user_id: int) -> str:
    """Their titles and, if they are not the asker, how they have done against the asker."""
    store, asker = tap.app.store, tap.caller
    between = None if user_id == asker.id else await store.history.between(tap.guild_id, asker.id, user_id)
    return honours(words, await store.titles.of(tap.guild_id, user_id), between, asker.name)


async def _public_words(tap: Tap) -> Localizer:
    return localizer_for((await server_of(tap)).language, tap.words.language)
