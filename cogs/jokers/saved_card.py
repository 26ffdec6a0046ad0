"""Saving a Joker, and putting it into the deck of the lobby that it was written for."""

from functools import partial

from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.interactions.in_server import caller_at, server_of
from bot.interactions.router import handles, why
from bot.interactions.tap import Tap
from bot.screens.setup import joker_title
from bot.store.names import folded
from bot.store.setups.jokers import SavedJoker
from bot.tables import lobby
from bot.tables.amendments import key_of
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.jokers.changes import editable, require_creator, update_copies
from cogs.jokers.editor_screen import joker_entry
from cogs.jokers.offers import joker_options


async def require_allowed(tap: Tap, joker: Joker) -> None:
    if joker.has_dare and not (await server_of(tap)).dares:
        raise Refused("dares-off")


async def written_for(tap: Tap, table_id: int) -> SavedJoker | None:
    """The card that the tapper wrote for this lobby, if any."""
    table = tap.app.open_tables.get(table_id)
    if table is None or table.setup.bring_one:  # then the card that they brought may be an old one
        return None
    if not ((player := table.people.get(tap.caller.id)) and player.brought):
        return None
    saved = await tap.app.store.jokers.all(tap.guild_id)
    return next((each for each in saved if each.joker == player.brought and each.is_by(tap.caller.id)), None)


async def add(tap: Tap, joker: Joker, table_id: int) -> tuple[int, str]:
    """Save it as the tapper's, over any of that name that they wrote for this lobby. Returns as `replace`."""
    if (earlier := await written_for(tap, table_id)) and folded(earlier.joker.name) == folded(joker.name):
        return await replace(tap, earlier.id, joker)
    jokers = tap.app.store.jokers
    await require_allowed(tap, joker)
    await jokers.add(tap.guild_id, tap.caller.id, joker, rationed=not tap.caller.manager)
    return next((each.id for each in await jokers.all(tap.guild_id) if each.joker.name == joker.name), 0), ""


async def replace(tap: Tap, joker_id: int, joker: Joker) -> tuple[int, str]:
    """Save an edit. Returns the Joker's id, and what to say about its copies."""
    await require_allowed(tap, joker)
    before = await editable(tap, joker_id)
    await tap.app.store.jokers.replace(tap.guild_id, joker_id, joker, approved=tap.caller.manager)
    return joker_id, await update_copies(tap, before.joker, joker, joker_id)


async def seated_in_lobby(tap: Tap, table_id: int) -> Table:
    table = await tap.app.open_tables.find(table_id)
    if table is None or table.guild_id != tap.guild_id or table.phase is Phase.OVER:
        raise Refused("table-over")
    if table.phase is not Phase.LOBBY:
        raise Refused("already-started")
    if tap.caller.id not in table.people:
        raise Refused("join-to-write")
    return table


async def show(tap: Tap, joker_id: int, joker: Joker, table_id: int, note: str = "") -> None:
    """Show a card that has been saved, after putting it into the lobby's deck if it was written for one."""
    said, ways_in = await _into_deck(tap, table_id, joker_id, joker) if table_id else ("", [])
    text = lines(said or tap.words("joker-saved"), note)
    buttons = [
        blocks.button(tap.words("label-joker-try"), route("joker-try-saved", joker_id)),
        blocks.button(tap.words("label-practice-joker"), route("practice-saved", joker_id)),
    ]
    card = blocks.card(blocks.text(joker_entry(tap.words, joker)), blocks.text(text))
    await tap.show(Message(card, *ways_in, *blocks.rows(buttons)))


async def _into_deck(tap: Tap, table_id: int, joker_id: int, joker: Joker) -> tuple[str, list[Block]]:
    """Returns what to say and, if the deck was full, the ways to get the card in."""
    words = tap.words
    try:
        before = await seated_in_lobby(tap, table_id)
        edit = partial(lobby.add_own_joker, caller=tap.caller, joker=joker)
        await tap.app.open_tables.change(table_id, "write", edit)
    except Refused as refusal:
        said = lines(words("writing-not-in-deck"), why(words, refusal))
        return said, _ways_in(tap, before, joker_id) if refusal.reason == "deck-full" else []
    old = before.people[tap.caller.id].brought
    replaced = words("writing-replaced", joker=joker_title(words, old)) if old and old != joker else None
    return lines(words("writing-in-deck", others=len(before.people) - 1), replaced), []


def _ways_in(tap: Tap, table: Table, joker_id: int) -> list[Block]:
    """The host can make room at once. Anyone else tries again when the host has."""
    again = blocks.button(tap.words("label-into-deck"), route("joker-deal", table.id, joker_id), Style.GO)
    options = joker_options(tap.words, {key_of(joker): joker for joker in table.setup.jokers})
    if tap.caller.id != table.host_id or not options:
        return blocks.rows([again])
    return [blocks.select(route("joker-instead", table.id, joker_id), options, tap.words("writing-instead"))]


async def _own(tap: Tap, joker_id: int) -> Joker:
    await require_creator(tap)
    saved = await tap.app.store.jokers.get(tap.guild_id, joker_id)
    if not saved.is_by(tap.caller.id):
        raise Refused("joker-not-yours")
    await require_allowed(tap, saved.joker)
    return saved.joker


@handles("joker-deal", in_order=True)
async def try_again(tap: Tap, table_id: int, joker_id: int) -> None:
    await show(tap, joker_id, await _own(tap, joker_id), table_id)


@handles("joker-instead", in_order=True)
async def make_room(tap: Tap, table_id: int, joker_id: int) -> None:
    joker, table = await _own(tap, joker_id), await seated_in_lobby(tap, table_id)
    in_deck = {key_of(each): each for each in table.setup.jokers}
    edit = partial(lobby.make_room, caller=caller_at(tap, table), joker=in_deck[tap.picked(in_deck)])
    await tap.app.open_tables.change(table_id, "make room", edit)
    await show(tap, joker_id, joker, table_id)
