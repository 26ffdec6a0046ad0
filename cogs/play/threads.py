"""A table in a new thread, for when the channel's own is taken or full."""

from collections import deque
from dataclasses import replace
from functools import partial

import discord

from bot.engine.house_rules import MOST_PLAYERS
from bot.engine.refusal import Refused
from bot.interactions import access
from bot.interactions.answers import change, table_of
from bot.interactions.router import handles, lock_for, why
from bot.interactions.services import Services
from bot.interactions.tap import Tap
from bot.store.current_setups import up_to_date
from bot.store.quotas import Quota
from bot.tables import lobby, seats
from bot.tables.table import Phase, Table
from bot.transport.discord_api import Code, Failed
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from bot.ui.text import lines, short_name

NEEDED = ("create_public_threads", "send_messages_in_threads")
THREADS = Quota("threads-too-fast", 5)
_LONGEST_NAME = 32


def _new_threads(app: Services) -> deque[int]:
    """The ids of the latest threads made, which discord.py may not have heard of yet."""
    return deque(maxlen=100)


async def offer(tap: Tap, refusal: Refused, to: str, note: str | None = None, *others: Block) -> None:
    """Explain the refusal and, if a thread can be made here, add a button whose id is `to`."""
    said = why(tap.words, refusal)
    if _allows_threads(tap) and (lacking := _missing_permissions(tap)):
        said = lines(said, f"-# {why(tap.words, lacking)}")
    elif _allows_threads(tap):
        said, others = (
            lines(said, note),
            (*others, blocks.button(tap.words("label-thread-table"), to, Style.GO)),
        )
    await tap.reply(Message(blocks.text(said), *blocks.rows(list(others))))


@handles("overflow")
async def overflow(tap: Tap, table_id: int, edition: int) -> None:
    """Seat someone whom a full table turned away, in a lobby with its rules. The first of them opens it."""
    full = await table_of(tap, table_id)
    if full.edition != edition:
        raise Refused("rules-changed")
    setup = await up_to_date(tap.app.store, full.guild_id, full.setup)
    table = lobby.new_table(
        tap.app.clock.now(), tap.caller, full.guild_id, full.channel_id, full.place, setup
    )
    table = replace(table, casual=full.casual)
    async with lock_for("thread", tap.channel_id):
        alike = [each for each in _lobbies_in_threads(tap) if _is_like(each, table, full)]
        found = next((each for each in alike if tap.caller.id in each.people), None)
        if not found and (found := next((each for each in alike if _has_room(tap, each)), None)):
            await change(tap, found, "join", partial(seats.join, caller=tap.caller, edition=found.edition))
        table = found or await _open(tap, table)
    await _point_to(tap, table)


async def open_in_thread(tap: Tap, table: Table) -> Table:
    """Open a lobby that was made for this channel in a thread of it. A second tap finds the first's."""
    async with lock_for("thread", tap.channel_id):
        theirs = (each for each in _lobbies_in_threads(tap) if each.host_id == tap.caller.id)
        table = next((each for each in theirs if each.setup == table.setup), None) or await _open(tap, table)
    await _point_to(tap, table)
    return table


async def _open(tap: Tap, table: Table) -> Table:
    app = tap.app
    if not _allows_threads(tap):
        raise Refused("unknown-button")
    if lacking := _missing_permissions(tap):
        raise lacking
    await app.store.sanctions.require_not_banned(table.guild_id, tap.caller.id)
    await access.require_chosen(tap, table)
    app.open_tables.check_room_for(table)  # before a thread is made for it
    await app.store.quotas.take(THREADS, tap.caller.id, app.clock.wall())
    words = localizer_for((await app.store.servers.get(table.guild_id)).language, tap.caller.locale)
    name = words("thread-name", name=short_name(tap.caller.name, _LONGEST_NAME))
    try:
        thread_id = await app.api.create_thread(table.channel_id, name)
    except Failed as failure:
        raise _refusal(tap, failure) from None
    table = replace(table, channel_id=thread_id, parent_id=table.channel_id)
    app.own(_new_threads).append(thread_id)
    return await app.open_tables.open(table)


async def _point_to(tap: Tap, table: Table) -> None:
    await tap.show(Message.saying(tap.words("done-thread-table", channel=f"<#{table.channel_id}>")))


def _lobbies_in_threads(tap: Tap) -> list[Table]:
    """The lobbies in those threads of this channel that anyone here can see."""
    tables = (each for each in tap.app.open_tables if each.parent_id == tap.channel_id)
    return [each for each in tables if each.phase is Phase.LOBBY and _is_public(tap, each.channel_id)]


def _is_public(tap: Tap, thread_id: int) -> bool:
    if thread_id in tap.app.own(_new_threads):
        return True
    thread = tap.interaction.guild.get_thread(thread_id) if tap.interaction.guild else None
    return thread is not None and not thread.is_private() and not thread.locked


def _is_like(other: Table, wanted: Table, full: Table) -> bool:
    """Whether joining it approves nothing that the full table did not show."""
    same = (other.setup, other.casual, other.excluded) == (wanted.setup, wanted.casual, full.excluded)
    return same and not other.expected and not any(player.brought for player in other.players)


def _has_room(tap: Tap, table: Table) -> bool:
    return len(table.players) < MOST_PLAYERS and tap.caller.id not in table.barred


def _allows_threads(tap: Tap) -> bool:
    """A thread, a voice channel's chat and an announcement channel take no plain public thread."""
    channel = tap.interaction.channel
    return channel is not None and channel.type is discord.ChannelType.text and not tap.place.guest


def _missing_permissions(tap: Tap) -> Refused | None:
    """The refusal that names the permissions which the bot lacks here, if it lacks any."""
    missing = access.missing_permissions(tap.words, tap.interaction.app_permissions, NEEDED)
    return Refused("no-threads", missing=missing) if missing else None


def _refusal(tap: Tap, failure: Failed) -> Refused:
    if failure.code in (Code.NO_ACCESS, Code.NO_PERMISSION):
        return Refused("no-threads", missing=tap.words("permission-create_public_threads"))
    return Refused("threads-used-up" if failure.code == Code.TOO_MANY_THREADS else "thread-not-made")
