"""Mentioning people about a lobby: an invitation, a first guest, a rematch. None of them is a DM."""

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import get_args

import discord

from bot.engine.house_rules import SEATS_A_BOX
from bot.engine.refusal import Refused
from bot.interactions import access
from bot.interactions.router import LARGEST_INTEGER, handles
from bot.interactions.tap import Tap
from bot.publishing.priority import Priority
from bot.store import pings
from bot.store.pings import Occasion, PingKind
from bot.store.quotas import Quota
from bot.tables.table import Phase, Table
from bot.transport.discord_api import Failed
from bot.transport.retries import with_retries
from bot.ui import blocks
from bot.ui.blocks import route
from bot.ui.localizer import localizer_for
from bot.ui.message import Notice
from bot.ui.text import escape, short_name
from cogs.settings.personal import show_settings

MOST_INVITED = SEATS_A_BOX - 1
MOST_SENT = 20
"""How many people one sender may ping in an hour, for each kind."""
MOST_RECEIVED = 4
"""How often one person may be pinged in an hour, for each kind, so that no kind crowds out another."""
WAITING_SECONDS = 10
"""A host who does nothing for this long after someone joins is taken to have looked away."""
_MENTION = re.compile(r"<@!?([1-9][0-9]{0,18})>")


def invitees(tap: Tap, typed: str | None) -> list[int]:
    """The people mentioned in the `invite` option. Roles and @everyone are ignored."""
    if typed is None:
        return []
    named = dict.fromkeys(map(int, _MENTION.findall(typed)))
    people = [user_id for user_id in named if user_id != tap.caller.id and user_id <= LARGEST_INTEGER]
    if not 1 <= len(people) <= MOST_INVITED:
        raise Refused("bad-invite", most=MOST_INVITED)
    return people


def invitees_on_message(tap: Tap) -> list[int]:
    """The people mentioned in the tapped question, whose ids would not fit its button's `custom_id`."""
    parts = tap.interaction.message.components if tap.interaction.message else []
    text = " ".join(part.content for part in parts if isinstance(part, discord.TextDisplay))
    return list(map(int, _MENTION.findall(text)))


def invite(tap: Tap, table: Table, user_ids: Sequence[int]) -> None:
    """Ping people in the background. The host is told who was left out, but not why: that is private."""

    async def job() -> None:
        pinged = await _ping(
            tap, table.id, Occasion("invite", table.guild_id, table.id, tap.caller.id), user_ids
        )
        seated = (tap.app.open_tables.get(table.id) or table).people
        if missed := [user_id for user_id in user_ids if user_id not in pinged and user_id not in seated]:
            with suppress(Failed):
                await tap.tell(tap.words("not-invited", mentions=mentions(missed), most=MOST_SENT))

    if user_ids:
        tap.app.publisher.counted.put(job, Priority.TABLE, job, server=table.guild_id)


def announce_rematch(tap: Tap, finished: Table, table: Table) -> None:
    async def job() -> None:
        others = [user_id for user_id in finished.people if user_id not in (tap.caller.id, *finished.barred)]
        await _ping(tap, table.id, Occasion("rematch", table.guild_id, finished.id, tap.caller.id), others)

    tap.app.publisher.counted.put(job, Priority.TABLE, job, server=table.guild_id)


def tell_host_later(tap: Tap, table_id: int) -> None:
    """Ping the host a little after a join, unless another join or the host's own tap comes first."""
    app, joined = tap.app, tap.app.open_tables.get(table_id)
    if joined is None or joined.phase is not Phase.LOBBY:
        return

    async def job() -> None:
        table = app.open_tables.get(table_id)
        if not table or table.asked_at != joined.asked_at or table.host_id in (None, tap.caller.id):
            return
        if guests := [user_id for user_id in table.people if user_id != table.host_id]:
            occasion = Occasion("joined", table.guild_id, table_id, guests[-1])  # the joiner may have left
            await _ping(tap, table_id, occasion, [table.host_id or 0])

    queue = partial(app.publisher.counted.put, job, Priority.TABLE, job, server=joined.guild_id)
    app.clock.call_at(app.clock.now() + WAITING_SECONDS, queue)


def _lobby(tap: Tap, table_id: int, occasion: Occasion) -> Table | None:
    """The table, provided that it is still a lobby and the sender is still in it."""
    table = tap.app.open_tables.get(table_id)
    return table if table and table.phase is Phase.LOBBY and occasion.sender_id in table.people else None


async def _ping(tap: Tap, table_id: int, occasion: Occasion, user_ids: Sequence[int]) -> list[int]:
    """Mention those who allow it, are within the limits and may see the channel. Returns who that was."""
    store, kind = tap.app.store, occasion.kind
    willing = [user_id for user_id in user_ids if kind not in (await store.people.get(user_id)).pings_off]
    if not (willing and (table := _lobby(tap, table_id, occasion))):
        return []
    allowed = [user_id for user_id in willing if await _reserved(tap, table, occasion, user_id)]
    if not (table := _lobby(tap, table_id, occasion)):
        return []
    if kind != "joined":
        allowed = [user_id for user_id in allowed if user_id not in (*table.people, *table.barred)]
    return allowed if allowed and await _send(tap, table, occasion, allowed) else []


async def _reserved(tap: Tap, table: Table, occasion: Occasion, user_id: int) -> bool:
    """Record a ping, if it may be sent. Asking Discord about someone uses the sender's quota anyway."""
    database, quotas, now = tap.app.store.database, tap.app.store.quotas, tap.app.clock.wall()
    sent = Quota(f"{occasion.kind}-sent", MOST_SENT), occasion.sender_id, now
    # A guest's ping may be for someone who is not there, and must not use up those from their servers.
    received = (
        Quota(f"{occasion.kind}-{'from-guest' if table.guest else 'received'}", MOST_RECEIVED),
        user_id,
        now,
    )
    with suppress(Refused):  # a ping that cannot be recorded is not sent
        quotas.require_room(*sent)
        quotas.require_room(*received)
        if await pings.reserve(database, occasion, user_id, now):
            await quotas.take(*sent)
            if await access.may_be_pinged(tap, table, user_id):
                await quotas.take(*received)
                return True
            await pings.release(database, occasion, user_id)
    return False


async def _send(tap: Tap, table: Table, occasion: Occasion, user_ids: Sequence[int]) -> bool:
    kind, sender_id = occasion.kind, occasion.sender_id
    store, host = tap.app.store, table.people.get(table.host_id or 0)
    words = localizer_for(
        None if kind == "joined" else (await store.servers.get(table.guild_id)).language,
        (await store.people.get(table.host_id or 0)).language,
        host.locale if host else None,
    )
    # The text is in the past tense, since it stays in the channel after the lobby has gone.
    sender = escape(short_name(table.people[sender_id].name))
    text = words(f"ping-{kind}", mentions=mentions(user_ids), name=sender)
    off = blocks.button(words("label-ping-off"), route("ping-off", kind))
    message, nonce = Notice(text, *blocks.rows([off]), pinging=user_ids), secrets.token_hex(12)
    with suppress(Failed):
        if table.kind.uses_channel:
            await with_retries(partial(tap.app.api.send, table.channel_id, message, nonce))
        elif tap.place.guest and not tap.muted and tap.app.api.has_follow_ups(tap.token):
            await tap.reply(message, public=True)
        else:
            return False
        return True
    return False


@handles("ping-off")
async def turn_off(tap: Tap, kind: PingKind) -> None:
    """The button under a ping, which acts for whoever taps it."""
    people = tap.app.store.people
    await people.update(tap.caller.id, pings_off=sorted({*(await people.get(tap.caller.id)).pings_off, kind}))
    await tap.tell(tap.words("done-ping-off", kind=kind))


@handles("pings")
async def choose(tap: Tap) -> None:
    off = [kind for kind in get_args(PingKind) if kind not in tap.values]
    await tap.app.store.people.update(tap.caller.id, pings_off=off)
    await show_settings(tap)


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
