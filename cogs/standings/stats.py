"""`/uno stats`: one person's record."""

from dataclasses import asdict

from bot.engine.refusal import Refused
from bot.interactions.tap import Tap
from bot.screens import practice
from bot.screens.results import GOLD
from bot.store.results.standings import Standing
from bot.ui import blocks
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines, short_name
from cogs.standings.leaderboard import public_words

_RECORD = ("rating", "matches", "rounds", "points", "streak", "bluffs", "challenges", "catches")
_MOST_TITLES = 5


async def show(tap: Tap, user_id: int, name: str) -> None:
    """The record against computers spans servers, so only its owner is shown it, and in private."""
    own = user_id == tap.caller.id
    if not tap.in_server and not own:
        raise Refused("needs-server")
    records = await tap.app.store.practice.of(user_id) if own else {}
    standing = None if not tap.in_server else await tap.app.store.standings.of(tap.guild_id, user_id)
    titled = tap.in_server and await tap.app.store.titles.of(tap.guild_id, user_id)
    if standing or titled or (tap.in_server and not records):
        words = await public_words(tap) if standing else tap.words
        season = await tap.app.store.seasons.running(tap.guild_id)
        in_season = await tap.app.store.standings.of(tap.guild_id, user_id, season.key) if season else None
        await tap.reply(
            _record(words, name, standing, await _honours(tap, words, user_id), in_season),
            public=standing is not None,
        )
    if records or not tap.in_server:
        await tap.reply(practice.record(tap.words, records))


def _record(
    words: Localizer, name: str, standing: Standing | None, honours: str, in_season: Standing | None
) -> Message:
    name = escape(short_name(name))
    if standing is None:
        return Message.saying(lines(words("stats-none", name=name), honours))
    figures = {field: value for field, value in asdict(standing).items() if isinstance(value, int)}
    said = (words(f"stats-{line}", **figures) for line in _RECORD)
    season = words("stats-rating-season", rating=in_season.rating) if in_season else None
    text = lines(f"## {name}", season, f"-# {words('label-period-all')}", *said, honours)
    return Message(blocks.card(blocks.text(text), accent=GOLD))


async def _honours(tap: Tap, words: Localizer, user_id: int) -> str:
    """Their titles and, if they are not the asker, how they have done against the asker."""
    store, asker = tap.app.store, tap.caller
    titles = await store.titles.of(tap.guild_id, user_id)
    between = None if user_id == asker.id else await store.history.between(tap.guild_id, asker.id, user_id)
    shown = [escape(title.name) or words("event-usual-name") for title in titles[:_MOST_TITLES]]
    if more := len(titles) - len(shown):
        shown.append(words("winners-more", count=more))
    return lines(
        words("stats-titles", count=len(titles), titles=words.listed(shown)) if titles else None,
        words(
            "stats-between",
            asker=escape(short_name(asker.name)),
            ahead=between.behind,
            behind=between.ahead,
            level=between.level,
        )
        if between
        else None,
    )
