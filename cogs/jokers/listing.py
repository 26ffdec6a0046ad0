"""Finding, listing and deleting a server's Jokers."""

import asyncio
from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.commands import command, suggested
from bot.interactions.drafts import cancel_route
from bot.interactions.in_server import server_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.paging import nearest_page, page_turners
from bot.screens.setup import joker_title
from bot.store.current_setups import kept_places
from bot.store.names import folded
from bot.store.setups.jokers import MOST_A_SERVER, SavedJoker
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import length, lines
from cogs.jokers import changes, editor
from cogs.jokers.changes import changeable, may_change, may_edit
from cogs.jokers.editor_screen import joker_entry
from cogs.jokers.offers import distinct_labels, is_allowed

_PAGE_JOKERS = 10
_PAGE_TEXT = 3500


def labels_of(words: Localizer, everything: list[SavedJoker]) -> dict[int, str]:
    """A different label for each Joker. As in `id_named`, a typed name wins over a ready-made namesake."""
    ordered = sorted(everything, key=lambda saved: words.written(saved.joker.name) != saved.joker.name)
    return distinct_labels(words, {saved.id: saved.joker for saved in ordered})


async def id_named(tap: Tap, name: str) -> int:
    """Find a Joker by name, or by its suggestion's label, which Discord sends if the command was edited."""
    everything = await tap.app.store.jokers.all(tap.guild_id)
    labels = labels_of(tap.words, everything)
    for spelling in (
        lambda saved: saved.joker.name,
        lambda saved: tap.words.written(saved.joker.name),
        lambda saved: labels[saved.id],
    ):
        for saved in everything:
            if folded(spelling(saved)) == folded(name):
                return saved.id
    raise Refused("joker-unknown")


async def suggest(tap: Tap, typed: str, *, anyones: bool = False, deleting: bool = False) -> dict[str, str]:
    """The names, by label, of the Jokers that the caller may change, or else of anyone's."""
    everything = [] if tap.in_bot_dm else await tap.app.store.jokers.all(tap.guild_id)
    labels = labels_of(tap.words, everything)
    offered = (
        s for s in everything if anyones or (may_change(tap.caller, s) if deleting else may_edit(tap, s))
    )
    names = {labels[saved.id]: saved.joker.name for saved in offered}
    return {label: names[label] for label in suggested(names, typed)}


@command("uno joker edit", autocomplete={"joker": suggest})
async def edit_named(tap: Tap, joker: str) -> None:
    await editor.edit(tap, await id_named(tap, joker))


@handles("joker-edit")
async def edit_picked(tap: Tap) -> None:
    ids = [saved.id for saved in await tap.app.store.jokers.all(tap.guild_id)]
    await editor.edit(tap, tap.picked(ids))


@command("uno joker delete", autocomplete={"joker": partial(suggest, deleting=True)})
async def offer_to_delete(tap: Tap, joker: str) -> None:
    saved, words = await changeable(tap, await id_named(tap, joker)), tap.words
    buttons = [
        blocks.button(words("label-delete"), route("joker-delete", saved.id), Style.DANGER),
        blocks.button(words("label-cancel"), cancel_route()),
    ]
    kept_ids = [place.origin.joker_id for place in await kept_places(tap.app.store, tap.guild_id)]
    in_use = words("joker-delete-in-use") if saved.id in kept_ids else None
    texts = joker_entry(words, saved.joker), lines(words("joker-delete-question"), in_use)
    await tap.show(Message(blocks.card(*map(blocks.text, texts), *blocks.rows(buttons))))


@handles("joker-delete")
async def delete(tap: Tap, joker_id: int) -> None:
    joker = (await changeable(tap, joker_id)).joker
    await tap.app.store.jokers.delete(tap.guild_id, joker_id)
    note = await changes.update_copies(tap, joker, None, joker_id)
    await tap.show(
        Message.saying(lines(tap.words("joker-deleted", name=joker_title(tap.words, joker)), note))
    )


@command("uno joker list")
async def show_first_page(tap: Tap) -> None:
    await show_page(tap, 0)


@handles("joker-list")
async def show_page(tap: Tap, page: int) -> None:
    words, everything = tap.words, await tap.app.store.jokers.all(tap.guild_id)
    pages = await asyncio.to_thread(_pages, words, everything, (await server_of(tap)).dares)
    page = nearest_page(page, len(pages))
    heading = words("joker-list-title", count=len(everything), most=MOST_A_SERVER)
    labels = labels_of(words, everything)
    own = [blocks.option(labels[saved.id], saved.id) for saved, _ in pages[page] if may_edit(tap, saved)]
    create = blocks.button(words("label-write-joker"), route("joker-create"), Style.PRIMARY)
    turners = page_turners(words, page, len(pages), partial(route, "joker-list"))
    texts = [f"## {heading}", *([entry for _, entry in pages[page]] or [words("joker-list-empty")])]
    menu = [blocks.select(route("joker-edit"), own, words("joker-list-edit"))] if own else []
    await tap.show(Message(blocks.card(*map(blocks.text, texts), *menu, *blocks.rows([*turners, create]))))


def _pages(words: Localizer, everything: list[SavedJoker], dares: bool) -> list[list[tuple[SavedJoker, str]]]:
    pages: list[list[tuple[SavedJoker, str]]] = [[]]
    for saved in everything:
        entry = _entry(words, saved, dares)
        used = sum(length(text) for _, text in pages[-1])
        if len(pages[-1]) == _PAGE_JOKERS or used + length(entry) > _PAGE_TEXT:
            pages.append([])
        pages[-1].append((saved, entry))
    return pages


def _entry(words: Localizer, saved: SavedJoker, dares: bool) -> str:
    author = f"-# {words('joker-list-author', author=f'<@{saved.author_id}>')}" if saved.author_id else None
    if not is_allowed(saved.joker, dares):
        return lines(f"**{joker_title(words, saved.joker)}**", words("joker-list-dare-off"), author)
    return lines(joker_entry(words, saved.joker), author)
