"""Correcting and exporting results, bans, and the log. Each tap checks the tapper's rights."""

from dataclasses import replace
from functools import partial
from math import ceil

from discord.app_commands import Range

from bot.engine.refusal import Refused
from bot.interactions.commands import UserId, command
from bot.interactions.drafts import cancel_route, question_or_cancel
from bot.interactions.in_server import require_power_over
from bot.interactions.rights import Right, require
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.names import past_computer
from bot.screens.paging import nearest_page, page_turners
from bot.store import mod_log, sanctions, spreadsheets
from bot.store.mod_log import Entry
from bot.store.quotas import Quota
from bot.store.results.corrections import recuse_over
from bot.tables import seats
from bot.tournament import entries as event_entries
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.events.director import Director
from cogs.standings import seasons
from cogs.standings.history import placings_of

EXPORTS = Quota("exports-too-fast", 20)
_PAGE_ENTRIES = 15
_AFTER_EVERY_MATCH = 2**62


@command("uno-admin void")
async def void_numbered(tap: Tap, match: Range[int, 1]) -> None:
    await offer_to_void(tap, match)


@handles("void-offer")
async def offer_to_void(tap: Tap, number: int) -> None:
    match, words = await tap.app.store.history.match(await require(tap, Right.ADMIN), number), tap.words
    if match.voided:
        raise Refused("already-void", number=number)
    text = lines(placings_of(words, match), words("void-question"), await _title_warning(tap))
    yes = words("label-void", number=number), route("void", number)
    await tap.show(question_or_cancel(words, text, yes))


async def _title_warning(tap: Tap) -> str | None:
    """The warning that whoever corrects a season's results cannot win its title."""
    has_seasons = await tap.app.store.seasons.all(tap.guild_id)
    return f"-# {tap.words('season-gives-up-title')}" if has_seasons else None


@handles("void")
async def void(tap: Tap, number: int) -> None:
    guild_id, corrections = await require(tap, Right.ADMIN), tap.app.store.corrections
    champions = await tap.app.store.seasons.champions(guild_id)
    await corrections.void(guild_id, number, tap.caller.id, tap.app.clock.wall())
    try:
        await tap.show(Message.saying(tap.words("void-counting", number=number)))
    finally:
        try:
            await corrections.finish_recounts(guild_id)
        except Refused:
            raise Refused("recount-later") from None
    await tap.show(Message.saying(tap.words("void-done", number=number)))
    await seasons.announce_corrected(tap, champions)


@command("uno-admin reset")
async def offer_to_reset(tap: Tap, player: UserId) -> None:
    hidden, words = (
        await tap.app.store.sanctions.has(await require(tap, Right.ADMIN), "hide", player),
        tap.words,
    )
    await require_power_over(tap, player, lifting=hidden)
    buttons = [
        blocks.button(words("label-reset"), route("reset", player), Style.DANGER),
        blocks.button(
            words("label-unhide" if hidden else "label-hide"), route("hide", player, int(not hidden))
        ),
        blocks.button(words("label-cancel"), cancel_route()),
    ]
    text = lines(
        words("reset-question", player=f"<@{player}>"),
        words("reset-hidden" if hidden else "reset-or-hide"),
        await _title_warning(tap),
    )
    await tap.show(Message(blocks.card(blocks.text(text), *blocks.rows(buttons))))


@handles("reset")
async def reset(tap: Tap, user_id: int) -> None:
    guild_id = await require(tap, Right.ADMIN)
    await require_power_over(tap, user_id)
    champions = await tap.app.store.seasons.champions(guild_id)
    await tap.app.store.corrections.reset(guild_id, user_id, tap.caller.id, tap.app.clock.wall())
    await tap.show(Message.saying(tap.words("reset-done", player=f"<@{user_id}>")))
    await seasons.announce_corrected(tap, champions)


@handles("hide")
async def hide(tap: Tap, user_id: int, hidden: bool) -> None:
    guild_id, now = await require(tap, Right.ADMIN), tap.app.clock.wall()
    await require_power_over(tap, user_id, lifting=not hidden)
    await tap.app.store.corrections.set_hidden(guild_id, user_id, tap.caller.id, now, hidden=hidden)
    said = tap.words("hide-done" if hidden else "unhide-done", player=f"<@{user_id}>")
    await tap.show(Message.saying(said))


@command("uno-mod ban")
async def ban(tap: Tap, player: UserId) -> None:
    guild_id, now = await require(tap, Right.MOD), tap.app.clock.wall()
    await require_power_over(tap, player)
    async with tap.app.store.database.transaction() as transaction:
        in_season = await recuse_over(transaction, guild_id, tap.caller.id, player)
        if await sanctions.impose(transaction, guild_id, "ban", player):
            await mod_log.note(transaction, guild_id, Entry(now, tap.caller.id, "ban", player))
    nights = await tap.app.nights.open_in(guild_id)
    for night in nights:  # first, since the kick may end a night and crown them
        at_table = tap.app.own(Director).at_table(night.id, player)
        await tap.app.nights.change(
            night.id, partial(event_entries.ban, user_id=player, by=tap.caller.id, at_table=at_table)
        )
    try:
        unseated = await _unseat(tap, player)
    finally:
        for night in nights:
            tap.app.own(Director).follow(night.id)
    said = tap.words("ban-done", player=f"<@{player}>")
    rival = any(event_entries.can_win(night, tap.caller.id) for night in nights if night.entrant(player))
    await tap.tell(
        lines(
            said,
            tap.words("ban-unseated", count=unseated) if unseated else None,
            tap.words("ban-of-a-rival") if rival else None,
            tap.words("ban-in-a-season") if in_season else None,
        )
    )


async def _unseat(tap: Tap, user_id: int) -> int:
    """Kick someone from the server's tables. Returns from how many."""
    guild_id, open_tables = tap.guild_id, tap.app.open_tables
    kick = partial(seats.kick, caller=replace(tap.caller, moderator=True), user_id=user_id, banned=True)
    unseated = 0
    for table in open_tables:
        if table.guild_id == guild_id and user_id in table.people and table.kind.in_channel:
            try:
                await open_tables.change(table.id, "ban", kick)
                unseated += 1
            except Refused as refusal:
                if refusal.reason not in ("table-over", "they-are-not-seated"):
                    raise
    return unseated


@command("uno-mod unban")
async def unban(tap: Tap, player: UserId) -> None:
    guild_id, now = await require(tap, Right.MOD), tap.app.clock.wall()
    await require_power_over(tap, player, lifting=True)
    async with tap.app.store.database.transaction() as transaction:
        if not await sanctions.lift(transaction, guild_id, "ban", player):
            raise Refused("not-banned", player=f"<@{player}>")
        await mod_log.note(transaction, guild_id, Entry(now, tap.caller.id, "unban", player))
    await tap.tell(tap.words("unban-done", player=f"<@{player}>"))


@command("uno-admin export")
async def export(tap: Tap, before: Range[int, 1] | None = None) -> None:
    guild_id, store, words = await require(tap, Right.ADMIN), tap.app.store, tap.words
    if not await store.history.before(guild_id, before or _AFTER_EVERY_MATCH, 1):
        raise Refused("no-such-match" if before else "no-results")
    await store.quotas.take(EXPORTS, tap.caller.id, tap.app.clock.wall())
    await store.corrections.finish_recounts(guild_id)
    separator = words("csv-separator")
    results, older = await spreadsheets.results(
        store,
        guild_id,
        separator,
        before or _AFTER_EVERY_MATCH,
        past_computer,
    )
    standings, whole = await spreadsheets.standings(store, guild_id, separator)
    async with store.database.transaction() as transaction:
        await mod_log.note(transaction, guild_id, Entry(tap.app.clock.wall(), tap.caller.id, "export"))
    said = lines(
        words("csv-done"),
        words("csv-older", before=str(older)) if older else None,
        None if whole else words("csv-standings-cut"),
    )
    files = {"uno-results.csv": results, "uno-standings.csv": standings}
    await tap.reply(Message(blocks.text(said), *map(blocks.download, files), files=files))


@command("uno-mod log")
async def show_latest_log(tap: Tap) -> None:
    await show_log(tap)


@handles("mod-log")
async def show_log(tap: Tap, page: int = 0) -> None:
    guild_id, words = tap.guild_id if tap.caller.manager else await require(tap, Right.MOD), tap.words
    entries = await mod_log.entries(tap.app.store.database, guild_id)
    pages = max(1, ceil(len(entries) / _PAGE_ENTRIES))
    page = nearest_page(page, pages)

    names = {season.number: escape(season.name) for season in await tap.app.store.seasons.all(guild_id)}

    def person(user_id: int | None) -> str:
        return f"<@{user_id}>" if user_id else words("forgotten-name")

    told = [
        f"<t:{int(entry.at)}:f> "
        + words(
            f"mod-log-{entry.action}",
            moderator=person(entry.moderator_id),
            player=person(entry.member_id),
            number=entry.number or 0,
            season=names.get(entry.number or 0, ""),
        )
        for entry in entries[page * _PAGE_ENTRIES :][:_PAGE_ENTRIES]
    ]
    text = lines(f"## {words('mod-log-title')}", *told or [words("mod-log-empty")])
    turners = page_turners(words, page, pages, partial(route, "mod-log"))
    await tap.show(Message(blocks.card(blocks.text(text), *blocks.rows(turners))))
