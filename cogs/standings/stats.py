"""`/uno stats`: one person's record."""

from dataclasses import asdict

import discord

from bot.engine.refusal import Refused
from bot.interactions.commands import command
from bot.interactions.tap import Tap
from bot.screens import practice
from bot.screens.results import GOLD
from bot.store.results.seasons import Title
from bot.store.results.standings import Standing
from bot.ui import blocks
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines, short_name
from cogs.standings import achievements
from cogs.standings.seasons import public_words

_RECORD = ("rating", "matches", "rounds", "points", "streak", "bluffs", "challenges", "catches")
_MOST_TITLES = 5


@command("uno stats", anywhere=True)
async def show(tap: Tap, player: discord.User | None = None) -> None:
    """The record against computers spans servers, so only its owner is shown it, and in private."""
    person = player or tap.interaction.user
    user_id, name = person.id, person.display_name
    own = user_id == tap.caller.id
    if tap.in_bot_dm and not own:
        raise Refused("needs-server")
    store = tap.app.store
    records = await store.practice.of(user_id) if own else {}
    if not tap.in_bot_dm:
        standing = await store.standings.of(tap.guild_id, user_id)
        titles = await store.titles.of(tap.guild_id, user_id)
        if standing or titles or not records:
            words = await public_words(tap) if standing else tap.words
            season = await store.seasons.running(tap.guild_id)
            in_season = await store.standings.of(tap.guild_id, user_id, season.key) if season else None
            honours = await _honours(tap, words, user_id, titles)
            record = _record(words, name, standing, honours, in_season).blocks
            earned = await achievements.summary(tap, words) if own and not records else []
            await tap.reply(Message(*record, *earned), public=standing is not None)
    if records or tap.in_bot_dm:
        await tap.reply(
            Message(*practice.record(tap.words, records).blocks, *await achievements.summary(tap, tap.words))
        )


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


async def _honours(tap: Tap, words: Localizer, user_id: int, titles: list[Title]) -> str:
    """Their titles and, if they are not the asker, how they have done against the asker."""
    shown = [escape(title.name) or words("event-usual-name") for title in titles[:_MOST_TITLES]]
    if more := len(titles) - len(shown):
        shown.append(words("winners-more", count=more))
    won = words("stats-titles", count=len(titles), titles=words.listed(shown)) if titles else ""
    if user_id == tap.caller.id:
        return won
    behind, ahead, level = await tap.app.store.history.between(tap.guild_id, tap.caller.id, user_id)
    asker = escape(short_name(tap.caller.name))
    return lines(won, words("stats-between", asker=asker, ahead=ahead, behind=behind, level=level))
