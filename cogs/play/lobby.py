"""The buttons and menus of a lobby."""

from dataclasses import replace
from functools import partial

from bot.ai.level import Level
from bot.engine.house_rules import HIGHEST_TARGET, LOWEST_TARGET, check_target
from bot.engine.refusal import Refused
from bot.interactions.answers import act, change, table_of
from bot.interactions.in_server import default_setup
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import amendments
from bot.screens.lobby import ALL, CLOCKS, REMOVE
from bot.screens.rated import CHOICES
from bot.store.current_setups import last_setup
from bot.store.setups.styles import STYLES, choices_in, with_style
from bot.tables import big, lobby, seats
from bot.tables.table import Phase, Table
from bot.ui.blocks import button, route
from bot.ui.message import Message
from cogs.play import pings, threads


def checked_target(target: int | str) -> int:
    try:
        return check_target(int(target))
    except ValueError:
        raise Refused("bad-target", least=LOWEST_TARGET, most=HIGHEST_TARGET) from None


@handles("join")
async def join(tap: Tap, table_id: int, edition: int) -> None:
    try:
        await act(tap, table_id, "join", partial(seats.join, caller=tap.caller, edition=edition))
    except Refused as refusal:
        if refusal.reason == "kicked" and not tap.in_bot_dm:
            await tap.app.store.sanctions.require_not_banned(tap.guild_id, tap.caller.id)
        if refusal.reason != "table-full":
            raise
        wait = button(tap.words("label-wait-for-seat"), route("wait", table_id, edition))
        await threads.offer(tap, refusal, route("overflow", table_id, edition), None, wait)
    else:
        pings.tell_host_later(tap, table_id)


@handles("wait")
async def wait_for_a_seat(tap: Tap, table_id: int, edition: int) -> None:
    edit = partial(seats.join, caller=tap.caller, edition=edition, waits=True)
    table = await change(tap, await table_of(tap, table_id), "wait", edit)
    waits = table.seat_of(tap.caller.id) in big.without_a_seat(table)
    await tap.show(Message.saying(tap.words("you-wait-for-seat" if waits else "you-got-a-seat")))
    tap.app.publisher.tapped_in_channel(table, tap.caller.id, tap.token)


@handles("leave")
async def leave(tap: Tap, table_id: int) -> None:
    await act(tap, table_id, "leave", partial(seats.leave_lobby, caller=tap.caller))


@handles("start")
async def start(tap: Tap, table_id: int, without_objectors: bool) -> None:
    edit = partial(lobby.start, caller=tap.caller, without_objectors=without_objectors)
    await act(tap, table_id, "start", edit)


@handles("approve")
async def approve(tap: Tap, table_id: int, edition: int) -> None:
    await act(tap, table_id, "approve", partial(lobby.approve, caller=tap.caller, edition=edition))


@handles("changes")
async def show_changes(tap: Tap, table_id: int, page: int) -> None:
    table = await table_of(tap, table_id)
    if table.phase is not Phase.LOBBY:
        raise Refused("already-started")
    await tap.show(amendments.in_full(tap.words, table, page))


@handles("approve-changes")
async def approve_changes(tap: Tap, table_id: int, edition: int) -> None:
    edit = partial(lobby.approve, caller=tap.caller, edition=edition)
    table = await change(tap, await table_of(tap, table_id), "approve", edit)
    await tap.show(Message.saying(tap.words("done-approved")))
    tap.app.publisher.tapped_in_channel(table, tap.caller.id, tap.token)


@handles("computer")
async def add_computer(tap: Tap, table_id: int) -> None:
    await act(tap, table_id, "add computer", partial(lobby.add_computer, caller=tap.caller))


@handles("length")
async def set_style_or_length(tap: Tap, table_id: int) -> None:
    choice = "".join(tap.values)
    if choice in CHOICES:
        await act(tap, table_id, choice, partial(lobby.set_casual, caller=tap.caller, casual=CHOICES[choice]))
    elif choice in STYLES:
        await _set_style(tap, table_id, choice)
    elif choice in CLOCKS:
        edit = partial(lobby.set_match_clock, caller=tap.caller, minutes=CLOCKS[choice])
        await act(tap, table_id, "length", edit)
    else:
        await set_target(tap, table_id, checked_target(choice))


async def _set_style(tap: Tap, table_id: int, name: str) -> None:
    usual = await default_setup(tap)

    def edit(table: Table, now: float) -> Table:
        chosen = choices_in(table.setup, usual, table.chosen)
        setup = with_style(table.setup, name, usual, chosen)
        return lobby.change_setup(replace(table, chosen=chosen), now, tap.caller, setup)

    await act(tap, table_id, "style", edit)


@handles("target")
async def set_target(tap: Tap, table_id: int, target: int) -> None:
    edit = partial(lobby.set_length, caller=tap.caller, target=checked_target(target))
    await act(tap, table_id, "length", edit)


@handles("computers")
async def set_computers(tap: Tap, table_id: int) -> None:
    name, _, choice = "".join(tap.values).partition(" ")
    await _set_level(tap, table_id, name, choice)


@handles("level")
async def set_level(tap: Tap, table_id: int, name: str) -> None:
    """The menu that each computer had up to 1.1.0."""
    await _set_level(tap, table_id, name, "".join(tap.values))


async def _set_level(tap: Tap, table_id: int, name: str, choice: str) -> None:
    if choice not in (*Level, REMOVE):
        raise Refused("unknown-button")
    level = None if choice == REMOVE else Level(choice)

    def edit(table: Table, now: float) -> Table:
        everyone = [player.name for player in table.players if player.level]
        for each in everyone if name == ALL else [name]:
            table = lobby.set_computer(table, now, tap.caller, each, level)
        return table

    await act(tap, table_id, "level", edit)


@handles("last-time")
async def same_as_last_time(tap: Tap, table_id: int) -> None:
    table = await table_of(tap, table_id)
    table.require_host(tap.caller)
    last = await last_setup(tap.app.store, table.guild_id, table.host_id)
    if last is None:
        raise Refused("no-last-time")
    await act(tap, table_id, "last time", partial(lobby.repeat_last_match, caller=tap.caller, last=last))
