"""Reading a table's or a server's Jokers in full, and bringing one to a lobby."""

from collections.abc import Iterator
from functools import partial

from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.interactions.in_server import caller_at, default_setup, server_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import deck_jokers
from bot.screens.descriptions import describe_joker
from bot.screens.names import seat_labels
from bot.screens.setup import joker_label, joker_title
from bot.tables import lobby
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.jokers import offers
from cogs.rules.editor import require_lobby


async def _table(tap: Tap, table_id: int) -> Table:
    """Anyone in its server may read a table's Jokers. From a DM, or in practice, only its players may."""
    table = await tap.app.open_tables.find(table_id)
    if table is None or not (
        tap.caller.id in table.people
        if tap.in_bot_dm or table.kind.personal
        else tap.guild_id == table.guild_id
    ):
        raise Refused("table-over")
    return table


@handles("deck-read")
async def read(tap: Tap, table_id: int, page: int = 0) -> None:
    table, words = await _table(tap, table_id), tap.words
    to = partial(route, "deck-read", table_id)
    text, buttons = deck_jokers.page_of(words, deck_jokers.of_table(words, table), page, to)
    if table.phase is Phase.LOBBY and table.setup.bring_one:
        buttons.append(blocks.button(words("label-bring"), route("bring", table_id)))
    message = Message(blocks.card(blocks.text(text), *blocks.rows(buttons)))
    # Only its own pages are replaced: the screen that led here may be an editor or a hand.
    await (tap.show if tap.data["custom_id"] == to(page) else tap.reply)(message)


@handles("deck-read-default")
async def read_default(tap: Tap, page: int) -> None:
    setup = await default_setup(tap)
    entries = deck_jokers.of_setup(tap.words, setup)
    text, turners = deck_jokers.page_of(tap.words, entries, page, partial(route, "deck-read-default"))
    await tap.show(Message(blocks.card(blocks.text(text), *blocks.rows(turners))))


async def _lobby(tap: Tap, table_id: int) -> Table:
    table = await _table(tap, table_id)
    require_lobby(table)
    table.require_player_or_moderator(caller_at(tap, table))
    await tap.app.store.sanctions.require_not_banned(table.guild_id, tap.caller.id)
    return table


async def _written_by_tapper(tap: Tap) -> dict[str, Joker]:
    saved = await offers.saved_on_offer(tap)
    return {str(each.id): each.joker for each in saved if each.author_id == tap.caller.id}


@handles("bring")
async def offer(tap: Tap, table_id: int) -> None:
    table, words = await _lobby(tap, table_id), tap.words
    player, own = table.people.get(tap.caller.id), await _written_by_tapper(tap)
    brought = player and player.brought
    bringing = table.setup.bring_one
    text = lines(
        f"## {words('label-bring')}",
        words("bring-yours", joker=joker_title(words, brought)) if brought else words("bring-how"),
        describe_joker(words, brought) if brought else None,
        f"-# {words('bring-copy' if own else 'bring-write')}",
    )
    if not bringing:
        written = deck_jokers.of_table(words, table)[len(table.setup.jokers) :]
        text = lines(words("writing-who-takes-out"), deck_jokers.listed(words, written, bold=True))
    menus = []
    if player and bringing:
        # Only someone with Manage Server can have written more Jokers than one menu holds.
        options = offers.joker_options(words, own)
        menus = blocks.selects(partial(route, "bring-own", table_id), options, words("bring-own"))
        to, dares = route("bring-ready", table_id), (await server_of(tap)).dares
        menus.append(offers.gallery_menu(words, to, dares, prompt="gallery-choose"))
    back = [blocks.button(words("label-bring-back"), route("bring-back", table_id))] if brought else []
    reading = blocks.button(words("label-deck-read"), route("deck-read", table_id, 0))
    write = [blocks.button(words("label-write-joker"), route("joker-create", table_id))] if player else []
    buttons = blocks.rows([*write, *back, reading])
    card = blocks.card(blocks.text(text), *menus, *_veto_menu(tap, table), *buttons)
    await tap.show(Message(card))


def _veto_menu(tap: Tap, table: Table) -> Iterator[Block]:
    options = [
        blocks.option(joker_label(tap.words, player.brought), player.user_id, name)
        for player, name in zip(table.players, seat_labels(tap.words, table.players), strict=True)
        if player.brought and player.user_id != tap.caller.id
    ]
    if options and (tap.caller.id == table.host_id or caller_at(tap, table).moderator):
        yield blocks.select(route("bring-veto", table.id), options, tap.words("bring-veto"))


@handles("bring-own")
async def bring_own(tap: Tap, table_id: int, _menu: int) -> None:
    await _lobby(tap, table_id)
    await _bring_picked(tap, table_id, await _written_by_tapper(tap))


@handles("bring-ready")
async def bring_ready_made(tap: Tap, table_id: int) -> None:
    await _lobby(tap, table_id)
    dares = (await server_of(tap)).dares
    if group := offers.group_picked(tap.values):
        to, back = route("bring-ready", table_id), route("bring", table_id)
        await tap.show(offers.group_screen(tap.words, to, back, dares, group))
    else:
        await _bring_picked(tap, table_id, offers.gallery_on_offer(dares))


async def _bring_picked(tap: Tap, table_id: int, jokers: dict[str, Joker]) -> None:
    edit = partial(lobby.bring_joker, caller=tap.caller, joker=jokers[tap.picked(jokers)])
    await tap.app.open_tables.change(table_id, "bring", edit)
    await offer(tap, table_id)


@handles("bring-back")
async def take_back(tap: Tap, table_id: int) -> None:
    await _take_out(tap, await _lobby(tap, table_id), tap.caller.id)


@handles("bring-veto")
async def veto(tap: Tap, table_id: int) -> None:
    table = await _lobby(tap, table_id)
    await _take_out(tap, table, tap.picked(table.people))


async def _take_out(tap: Tap, table: Table, user_id: int) -> None:
    edit = partial(lobby.take_out_joker, caller=caller_at(tap, table), user_id=user_id)
    await tap.app.open_tables.change(table.id, "take out", edit)
    await offer(tap, table.id)
