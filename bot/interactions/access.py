"""Whether a person, or the bot, can use a table's channel.

Discord checks a tap in the channel itself. A tap in a DM carries nothing about the server, and without the
privileged members intent no event tells of a ban or a timeout, so the bot has to ask. It trusts the answer
for some minutes, since a request for every move would double the cost of a game.
"""

from collections.abc import Iterable
from contextlib import suppress
from http import HTTPStatus

import discord

from bot.engine.refusal import Refused
from bot.interactions.recent_access import RENEWAL_SECONDS
from bot.interactions.tap import PrivateOnly, Tap
from bot.tables.table import Table
from bot.transport.discord_api import Failed
from bot.ui.localizer import Localizer


async def require_lately(tap: Tap, table: Table) -> None:
    """Refuse a tap in a DM, unless its author was lately known to be able to use the table's channel."""
    if tap.place.guest:
        return
    recent, key, now = tap.app.access, (tap.caller.id, table.channel_id), tap.app.clock.wall()
    if tap.in_server:
        await recent.note(*key, now, allowed=True)
    elif not recent.allowed(*key, now):
        await require_now(tap, table)
    elif not recent.allowed(*key, now + RENEWAL_SECONDS):
        tap.app.clock.start(_renew(tap, table))


async def _renew(tap: Tap, table: Table) -> None:
    """Ask while the last answer still holds, so that no tap has to wait for it."""
    with suppress(Refused):
        await require_now(tap, table)


async def require_now(tap: Tap, table: Table) -> None:
    """Like `require_lately`, but it asks Discord afresh. Without an answer, it refuses."""
    if not tap.in_bot_dm:
        return
    recent, key, now = tap.app.access, (tap.caller.id, table.channel_id), tap.app.clock.wall()
    if recent.allowed(*key, now) is not False:
        try:
            member = await _member(tap, table, tap.caller.id)
            allowed = member is not None and await _admits(tap, table, member)
        except Failed:
            raise Refused("access-unknown", channel=f"<#{table.channel_id}>") from None
        await recent.note(*key, now, allowed=allowed)
        if allowed:
            return
    raise Refused("no-access", channel=f"<#{table.channel_id}>")


def require_bot_permissions(tap: Tap, table: Table) -> None:
    """Refuse a table that the bot could not keep posted. Commands and buttons work even in such a channel."""
    if tap.place.guest:
        if tap.muted:
            raise PrivateOnly
        return
    if tap.in_server:
        granted = tap.interaction.app_permissions
    else:
        channel = _channel(tap, table)
        granted = channel.permissions_for(channel.guild.me)
    in_thread = table.parent_id is not None
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    if tap.in_server or not in_thread or granted.send_messages:  # or the parent's overrides hide it
        needed.append("attach_files")
    if missing := missing_permissions(tap.words, granted, needed):
        if not tap.in_server:
            raise Refused("cannot-post-there", missing=missing, channel=f"<#{table.channel_id}>")
        raise Refused("cannot-post", missing=missing)


def missing_permissions(words: Localizer, granted: discord.Permissions, needed: Iterable[str]) -> str:
    """Those of `needed` that are not granted, listed in words. Empty if there are none."""
    lacking = (name for name in needed if not (granted.administrator or getattr(granted, name)))
    return words.listed(words(f"permission-{name}") for name in lacking)


async def require_bot_in_thread(tap: Tap, table: Table) -> None:
    """Refuse a private thread that the bot is not in, though its commands work there.

    If Discord gives no answer, the table goes ahead.
    """
    if tap.place.guest:
        return
    try:
        thread = await _thread(tap, table)
        if thread and thread.is_private() and not await _in_thread(tap, table, thread, _bot_id(tap)):
            raise _bot_not_in_thread(tap, table)
    except Failed:
        return


async def may_be_pinged(tap: Tap, table: Table, user_id: int) -> bool:
    """Whether Discord says that they can use the channel. A mention would add them to a private thread.

    A guest cannot ask, but its mention is in an answer, which reaches only those who read the channel.
    """
    if table.guest:
        return True
    with suppress(Failed, Refused):
        member = await _member(tap, table, user_id)
        return member is not None and not member.bot and await _admits(tap, table, member)
    return False


async def _member(tap: Tap, table: Table, user_id: int) -> discord.Member | None:
    try:
        return await tap.app.api.member(_channel(tap, table).guild, user_id)
    except Failed as failure:
        if failure.status == HTTPStatus.NOT_FOUND:
            return None
        raise


async def _admits(tap: Tap, table: Table, member: discord.Member) -> bool:
    rights = _channel(tap, table).permissions_for(member)
    if not rights.view_channel or (member.is_timed_out() and not rights.administrator):
        return False
    thread = None if rights.manage_threads else await _thread(tap, table)
    if thread and thread.locked:
        return False
    return not (thread and thread.is_private()) or await _in_thread(tap, table, thread, member.id)


def _channel(tap: Tap, table: Table) -> discord.abc.GuildChannel:
    """The channel whose permissions apply, which for a thread is its parent."""
    client = tap.interaction.client
    guild = client.get_guild(table.guild_id)
    if guild.unavailable if guild else not client.is_ready():  # its shard may have yet to connect
        raise Refused("access-unknown", channel=f"<#{table.channel_id}>")
    if guild and (channel := guild.get_channel(table.parent_id or table.channel_id)):
        return channel
    raise Refused("channel-gone")


async def _thread(tap: Tap, table: Table) -> discord.Thread | None:
    if table.parent_id is None:
        return None
    if isinstance(tap.interaction.channel, discord.Thread):
        return tap.interaction.channel
    guild = _channel(tap, table).guild
    try:  # an archived thread is not in the cache
        return guild.get_thread(table.channel_id) or await tap.app.api.thread(guild, table.channel_id)
    except Failed as failure:
        if failure.status == HTTPStatus.NOT_FOUND:
            raise Refused("channel-gone") from None
        if failure.status == HTTPStatus.FORBIDDEN:
            require_bot_permissions(tap, table)
            raise _bot_not_in_thread(tap, table) from None
        raise


async def _in_thread(tap: Tap, table: Table, thread: discord.Thread, user_id: int) -> bool:
    try:
        await tap.app.api.thread_member(thread, user_id)
    except Failed as failure:
        if failure.status == HTTPStatus.FORBIDDEN:
            raise _bot_not_in_thread(tap, table) from None
        if failure.status == HTTPStatus.NOT_FOUND:
            return False
        raise
    return True


def _bot_id(tap: Tap) -> int:
    user = tap.interaction.client.user
    assert user
    return user.id


def _bot_not_in_thread(tap: Tap, table: Table) -> Refused:
    return Refused("bot-not-in-thread", channel=f"<#{table.channel_id}>", bot=f"<@{_bot_id(tap)}>")


async def require_chosen(tap: Tap, table: Table) -> None:
    """Refuse to open or resume a table outside the server's channels. A thread counts as its parent.

    A night's thread is refused too: it looks free between two games, but is needed for the next.
    """
    if not table.kind.in_channel:
        return
    await require_chosen_channel(tap, table.guild_id, table.parent_id or table.channel_id)
    for night in await tap.app.nights.open_in(table.guild_id) if table.parent_id else ():
        if table.channel_id in dict(night.threads).values():
            raise Refused("event-thread", channel=f"<#{night.plan.channel_id}>")


async def require_chosen_channel(tap: Tap, guild_id: int, channel_id: int) -> None:
    chosen = (await tap.app.store.servers.get(guild_id)).channel_ids
    if not chosen or channel_id in chosen:
        return
    if left := chosen if tap.place.guest else existing(tap.interaction.client.get_guild(guild_id), chosen):
        raise Refused("other-channels", channels=tap.words.listed(f"<#{each}>" for each in left))
    raise Refused("channels-gone")


def existing(guild: discord.Guild | None, channel_ids: tuple[int, ...]) -> list[int]:
    return [each for each in channel_ids if guild and guild.get_channel(each)]
