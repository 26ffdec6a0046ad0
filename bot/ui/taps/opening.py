"""Opening a table: `/uno start`, starting anew over a paused match, and the rematch."""

from dataclasses import replace
from functools import partial

import discord

from bot.engine.refusal import Refused
from bot.store.names import folded
from bot.store.setup import Setup
from bot.tables import lobby, pausing, seats
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.message import Message
from bot.ui.router import Handler
from bot.ui.tap import Tap
from bot.ui.taps.answers import change, table_of, with_new_table
from bot.ui.taps.lobby import checked_target
from bot.ui.text import clip, escape, short_name

_UNSET = -1
"""Stands for an option that was not given, in a `custom_id`."""


async def start(tap: Tap, target: int | None, computers: int, preset: str | None) -> None:
    _require_permissions(tap)
    wishes = (_UNSET if target is None else checked_target(target), computers, await _preset_id(tap, preset))
    if (current := tap.app.hall.at(tap.channel_id)) and current.paused:
        buttons = [
            blocks.button(tap.words("label-resume"), route("take-up", current.id), Style.GO),
            blocks.button(tap.words("label-shelve"), route("anew", current.id, *wishes)),
        ]
        await tap.reply(Message(blocks.text(tap.words("paused-match-here")), *blocks.rows(buttons)))
        return
    await _open(tap, await _new_table(tap, *wishes))


async def start_anew(tap: Tap, table_id: int, target: int, computers: int, preset_id: int) -> None:
    table = await _new_table(tap, target, computers, preset_id)
    await change(tap, await table_of(tap, table_id), "shelve", pausing.shelve)
    await tap.update(Message.saying(tap.words("done-shelved")))
    await _open(tap, table)


async def rematch(tap: Tap, table_id: int) -> None:
    """The first to tap opens a lobby with the same rules, and the others join it."""
    finished, hall = await table_of(tap, table_id), tap.app.hall
    if finished.phase is not Phase.OVER:
        raise Refused("stale")
    finished = replace(finished, setup=await _allowed(tap, finished.guild_id, finished.setup))
    channel = f"<#{finished.channel_id}>"
    if not hall.at(finished.channel_id):
        table = lobby.rematch(finished, tap.app.clock.now(), tap.caller)
        try:
            await (hall.open(table) if tap.on_private else _open(tap, table))
        except Refused as refusal:
            if refusal.reason != "channel-busy":  # or else another player has just opened it
                raise
    current = await hall.opened_at(finished.channel_id)
    if current is None or (current.setup != finished.setup and tap.caller.id not in current.people):
        raise Refused("other-rules", channel=channel)
    if tap.caller.id not in current.people:
        await change(tap, current, "join", partial(seats.join, caller=tap.caller, edition=current.edition))
    if not tap.answered:
        await tap.tell(tap.words("done-rematch", channel=channel))
    if not tap.in_dm:
        tap.app.publisher.tapped_in_channel(current, tap.caller.id, tap.token)


async def _open(tap: Tap, table: Table) -> None:
    await with_new_table(tap, table, tap.app.hall.open(table))


async def _new_table(tap: Tap, target: int, computers: int, preset_id: int) -> Table:
    store, now, guild_id = tap.app.store, tap.app.clock.now(), tap.guild_id
    preset = None if preset_id == _UNSET else (await store.presets.all(guild_id)).get(preset_id)
    setup = await _allowed(
        tap, guild_id, preset.setup if preset else (await store.servers.get(guild_id)).setup
    )
    if target != _UNSET:
        setup = setup.with_rules(target=checked_target(target))
    table = lobby.new_table(now, tap.caller, guild_id, tap.channel_id, _place(tap.interaction), setup)
    for _ in range(computers):
        table = lobby.add_computer(table, now, tap.caller)
    channel = tap.interaction.channel
    return replace(table, parent_id=channel.parent_id) if isinstance(channel, discord.Thread) else table


async def _allowed(tap: Tap, guild_id: int, setup: Setup) -> Setup:
    return setup if (await tap.app.store.servers.get(guild_id)).dares else setup.without_dares()


async def _preset_id(tap: Tap, name: str | None) -> int:
    if name is None:
        return _UNSET
    for preset_id, preset in (await tap.app.store.presets.all(tap.guild_id)).items():
        if folded(preset.name) == folded(name):
            return preset_id
    raise Refused("no-such-preset", name=escape(clip(name, 40)))


def _place(interaction: discord.Interaction) -> str:
    server, channel = (getattr(each, "name", "") for each in (interaction.guild, interaction.channel))
    return f"{short_name(server)} #{short_name(channel)}"


def _require_permissions(tap: Tap) -> None:
    """A command can work in a channel where the bot could never keep a table up."""
    in_thread = isinstance(tap.interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "attach_files")
    granted = tap.interaction.app_permissions
    if missing := [name for name in needed if not (granted.administrator or getattr(granted, name))]:
        raise Refused(
            "cannot-post", missing=tap.words.listed(tap.words(f"permission-{name}") for name in missing)
        )


ROUTES: dict[str, Handler] = {"anew": start_anew, "rematch": rematch}
