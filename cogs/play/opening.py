"""Opening a table: `/uno start`, a challenge, starting anew over a paused match, and the rematch."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Range

from bot.engine.decks import DECKS
from bot.engine.house_rules import HIGHEST_TARGET, MOST_COMPUTERS, SINGLE_ROUND
from bot.engine.refusal import Refused
from bot.interactions import access
from bot.interactions.answers import change, table_of, with_new_table
from bot.interactions.commands import command, on_person, suggested
from bot.interactions.in_server import default_setup, server_name
from bot.interactions.rights import require_uno_here
from bot.interactions.router import handles
from bot.interactions.tap import PrivateOnly, Tap
from bot.screens.setup import clash_notice
from bot.store.current_setups import presets_for, resolve_preset, up_to_date
from bot.store.names import folded
from bot.store.quotas import Quota
from bot.store.setup import Setup
from bot.store.setups.styles import choices_in, with_changes
from bot.tables import big, evening, lobby, pausing, seats
from bot.tables.table import Ending, Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.message import Message
from bot.ui.text import echo, lines
from cogs.play import pings, threads
from cogs.play.lobby import checked_target

_NO_PRESET = _NO_TARGET = -1

LOBBIES = Quota("lobbies-too-fast", 60)


async def _preset_names(tap: Tap, typed: str) -> list[str]:
    presets = await presets_for(tap.app.store, tap.place.id, tap.caller.id)
    return suggested((preset.name for preset in presets.values()), typed)


@command("uno start", choices={"deck": ("label-deck", DECKS)}, autocomplete={"preset": _preset_names})
async def start(
    tap: Tap,
    target: Range[int, SINGLE_ROUND, HIGHEST_TARGET] | None = None,
    computers: Range[int, 0, MOST_COMPUTERS] = 0,
    preset: str | None = None,
    deck: str | None = None,
    invite: str | None = None,
) -> None:
    await _start(tap, target, computers, preset, deck, pings.invitees(tap, invite))


@handles("play")
async def start_as_usual(tap: Tap) -> None:
    await _start(tap)


@on_person("label-challenge-person")
async def challenge(tap: Tap, rival: discord.User) -> None:
    if rival.bot or rival.id == tap.caller.id:
        raise Refused("challenge-a-person")
    if await tap.app.store.sanctions.has(tap.guild_id, "ban", rival.id):
        raise Refused("cannot-challenge", player=rival.mention)
    await _start(tap, SINGLE_ROUND, invited=[rival.id], rival_id=rival.id)


async def _start(
    tap: Tap,
    target: int | None = None,
    computers: int = 0,
    preset: str | None = None,
    deck: str | None = None,
    invited: Sequence[int] = (),
    rival_id: int = 0,
) -> None:
    """Open a lobby or, if the channel has a table, offer what can be done instead."""
    await require_uno_here(tap)
    table, notice = await _new_table(tap, target, computers, preset, deck, rival_id)
    await _require_usable_channel(tap, table)
    current = tap.app.open_tables.at(tap.channel_id)
    if not current:
        await _open(tap, table, notice)
        pings.invite(tap, table, invited)
        return
    presets = await presets_for(tap.app.store, tap.guild_id, tap.caller.id)
    preset_id = next((key for key, each in presets.items() if folded(each.name) == folded(preset or "")), 0)
    target = _NO_TARGET if target is None else target
    if not current.paused:
        beside = route("in-thread", target, computers, preset_id, deck or "", rival_id)
        note = tap.words("invite-if-thread", mentions=pings.mentions(invited)) if invited else None
        await threads.offer(tap, Refused("channel-busy"), beside, note)
        return
    anew = route("anew", current.id, target, computers, _NO_PRESET, preset_id, deck or "", rival_id)
    buttons = [
        blocks.button(tap.words("label-resume"), route("take-up", current.id), Style.GO),
        blocks.button(tap.words("label-shelve"), anew),
    ]
    note = tap.words("invite-if-anew", mentions=pings.mentions(invited)) if invited else None
    await tap.reply(Message(blocks.text(lines(tap.words("paused-match-here"), note)), *blocks.rows(buttons)))


@handles("anew")
async def start_anew(
    tap: Tap,
    table_id: int,
    target: int,
    computers: int,
    place: int,
    preset_id: int = 0,
    deck: str = "",
    rival_id: int = 0,
) -> None:
    """Shelve the paused match, and open a lobby in its place.

    A preset's name may not fit a `custom_id`, so it goes by `preset_id`. Buttons from 1.0.0 have its
    `place` in the server's list instead.
    """
    names = {key: each.name for key, each in (await tap.app.store.presets.all(tap.guild_id)).items()}
    preset = await _preset_name(tap, preset_id) or dict(enumerate(names.values())).get(place)
    table, notice = await _new_table(
        tap, None if target == _NO_TARGET else target, computers, preset, deck, rival_id
    )
    await _require_usable_channel(tap, table)
    tap.app.open_tables.check_room_for(table)  # before anything is shelved for it
    await change(tap, await table_of(tap, table_id), "shelve", pausing.shelve)
    await tap.update(Message.saying(tap.words("done-shelved")))
    await _open(tap, table, notice)
    pings.invite(tap, table, pings.invitees_on_message(tap))


@handles("in-thread")
async def start_in_thread(
    tap: Tap, target: int, computers: int, preset_id: int, deck: str, rival_id: int = 0
) -> None:
    preset = await _preset_name(tap, preset_id)
    table, notice = await _new_table(
        tap, None if target == _NO_TARGET else target, computers, preset, deck, rival_id
    )
    opened = await threads.open_in_thread(tap, table)
    if opened.id == table.id:
        pings.invite(tap, opened, pings.invitees_on_message(tap))
        if notice:
            await tap.tell(notice)


async def _preset_name(tap: Tap, preset_id: int) -> str | None:
    """The name of the preset whose id a button holds. The id 0 stands for no preset."""
    if not preset_id:
        return None
    if preset := (await presets_for(tap.app.store, tap.guild_id, tap.caller.id)).get(preset_id):
        return preset.name
    raise Refused("preset-gone")


@handles("rematch")
async def rematch(tap: Tap, table_id: int) -> None:
    """The first to tap opens a lobby with the same rules, and the others join it."""
    finished, open_tables = await table_of(tap, table_id), tap.app.open_tables
    if finished.phase is not Phase.OVER or not finished.kind.public:
        raise Refused("stale")
    await access.require_now(tap, finished)
    setup = await up_to_date(tap.app.store, finished.guild_id, await _setup_as_played(tap, finished))
    finished = replace(finished, setup=lobby.playable(setup, guest=tap.place.guest))
    channel, caller, seat = f"<#{finished.channel_id}>", tap.caller, finished.seat_of(tap.caller.id)
    if tap.in_bot_dm and seat is not None:  # a tap from there does not carry their name in the server
        caller = replace(caller, name=finished.players[seat].name)
    if not open_tables.at(finished.channel_id):
        await _require_usable_channel(tap, finished)
    last_played = await open_tables.last_played(finished.guild_id, finished.channel_id)
    now = tap.app.clock.now()
    tally = evening.carried(evening.continued(finished, last_played), now)
    table = replace(lobby.rematch(finished, now, caller), guest=tap.place.guest, evening=tally)
    if not open_tables.at(finished.channel_id):
        try:
            await (_open_unposted(tap, table) if tap.on_private else _open(tap, table))
        except Refused as refusal:
            if refusal.reason != "channel-busy":  # or else another player has just opened it
                raise
        else:
            pings.announce_rematch(tap, finished, table)
    current = await open_tables.opened_at(finished.channel_id)
    if current is None:
        raise Refused("stale")
    if current.paused:
        raise Refused("paused-there", channel=channel)
    if current.match and current.id != table.id:
        if tap.caller.id in current.people:
            raise Refused("another-match-yours", channel=channel)
        raise Refused("another-match", channel=channel)
    same = current.id == table.id or _is_rematch_of(current, finished)
    if tap.caller.id not in current.people:
        as_before = (current.setup, current.casual) == (finished.setup, finished.casual)
        seen = as_before and not any(player.brought for player in current.players)
        if not (seen or same):
            raise Refused("other-rules", channel=channel)
        edit = partial(
            seats.join_again, caller=caller, edition=current.edition if seen else None, finished=finished
        )
        current = await change(tap, current, "join", edit)
        pings.tell_host_later(tap, current.id)
    if not tap.answered:
        done = "done-rematch" if same else "done-joined-lobby"
        done = "you-wait-for-seat" if current.seat_of(caller.id) in big.without_a_seat(current) else done
        approved = current.people[tap.caller.id].approved
        await tap.tell(tap.words(done if approved else "done-rematch-changed", channel=channel))
    if not tap.in_bot_dm:
        tap.app.publisher.tapped_in_channel(current, tap.caller.id, tap.token, muted=tap.muted)


async def _setup_as_played(tap: Tap, finished: Table) -> Setup:
    """The setup, with the Jokers that were written in its lobby, unless their writer has left or is banned.

    Where everyone brings a Joker, none is kept: they bring one afresh.
    """
    setup, store, guild_id = finished.setup, tap.app.store, finished.guild_id
    if setup.bring_one or not finished.match:
        return setup
    written = set(finished.match.jokers) - set(setup.with_dares().jokers)
    kept = [
        saved.place
        for saved in (await store.jokers.all(guild_id) if written else [])
        if saved.joker in written
        and saved.author_id in finished.people
        and not await store.sanctions.has(guild_id, "ban", saved.author_id)
    ]
    return setup.with_places([*setup.places, *kept])


def _is_rematch_of(current: Table, finished: Table) -> bool:
    """Whether the lobby is that match's rematch. If everyone brings a Joker, `expected` is empty."""
    if finished.setup.bring_one:
        return current.setup.bring_one and current.host_id in finished.people
    return bool(current.expected) and set(current.expected) <= set(finished.people)


async def _open_unposted(tap: Tap, table: Table) -> Table:
    table = await tap.app.open_tables.open(table)
    with suppress(Refused):  # the table is open, and must be shown
        await tap.app.store.quotas.take(LOBBIES, tap.caller.id, tap.app.clock.wall())
    return table


async def _open(tap: Tap, table: Table, notice: str = "") -> None:
    try:
        await with_new_table(tap, table, _open_unposted(tap, table))
    except PrivateOnly:
        await tap.app.open_tables.end(table.id, Ending.NEVER_STARTED)
        raise
    if notice:
        await tap.tell(notice)


async def _new_table(
    tap: Tap, target: int | None, computers: int, preset: str | None, deck: str | None, rival_id: int
) -> tuple[Table, str]:
    """The table, and a notice of any rule that the deck has turned off."""
    if deck and deck not in DECKS:
        raise Refused("unknown-button")
    store, now, guild_id = tap.app.store, tap.app.clock.now(), tap.guild_id
    usual = await default_setup(tap)
    setup = usual if preset is None else await resolve_preset(store, guild_id, tap.caller.id, preset)
    if setup is None:
        raise Refused("no-such-preset", name=echo(preset or ""))
    changes: dict[str, object] = {"deck": deck} if deck else {}
    if target is not None:
        changes["target"] = checked_target(target)
    chosen = choices_in(setup, usual, (*changes, *(choices_in(setup) if preset else ())))
    notice, setup = clash_notice(tap.words, setup.rules, changes), with_changes(setup, changes, usual, chosen)
    if (playable := lobby.playable(setup, guest=tap.place.guest)) != setup:
        notice, setup = lines(notice, tap.words("refused-slow-needs-the-bot")), playable
    table = lobby.new_table(now, tap.caller, guild_id, tap.channel_id, server_name(tap), setup)
    table = replace(table, chosen=chosen, guest=tap.place.guest)
    for _ in range(computers):
        table = lobby.add_computer(table, now, tap.caller)
    channel = tap.interaction.channel
    if isinstance(channel, discord.Thread):
        table = replace(table, parent_id=channel.parent_id)
    return lobby.challenge(table, rival_id) if rival_id else table, notice


async def _require_usable_channel(tap: Tap, table: Table) -> None:
    await tap.app.store.sanctions.require_not_banned(table.guild_id, tap.caller.id)
    await access.require_chosen(tap, table)
    access.require_bot_permissions(tap, table)
    await access.require_bot_in_thread(tap, table)
    tap.app.store.quotas.require_room(LOBBIES, tap.caller.id, tap.app.clock.wall())
