"""`Surprise me`, and the screen behind the Jokers tab: the whole gallery, ten places, and bringing one."""

from collections.abc import Callable, Iterator
from functools import partial
from random import sample

from bot.engine.cards import JOKER_CARDS
from bot.engine.jokers.gallery import BLANK, GALLERY_GROUPS
from bot.interactions.drafts import DraftSession, save_and_cancel, version_of
from bot.interactions.in_server import server_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import deck_jokers
from bot.store.setup import MOST_JOKERS, Place, Setup
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.jokers.offers import gallery_on_offer, in_group, joker_options, saved_on_offer
from cogs.rules import editor
from cogs.rules.draft import RulesDraft

Groups = dict[str, dict[str, Place]]
"""The Jokers on offer, by group and then by their value in a menu."""


async def _groups(tap: Tap) -> Groups:
    """The server's Jokers, in numbered groups of a menu each with the tapper's first, then the gallery's."""
    dares = (await server_of(tap)).dares
    groups: Groups = {}
    for index, each in enumerate(await saved_on_offer(tap)):
        groups.setdefault(str(index // blocks.MOST_OPTIONS + 1), {})[str(each.id)] = each.place
    for group in GALLERY_GROUPS:
        groups[group] = {name: Place(joker) for name, joker in in_group(group, dares).items()}
    return groups


async def _change(tap: Tap, draft_id: int, group: str, edit: Callable[[Setup], Setup]) -> None:
    draft = await editor.edited(tap, draft_id, lambda draft: draft.but(setup=edit(draft.setup)))
    groups = await _groups(tap)
    shown = group if group in groups else next(iter(groups))
    await tap.show(_screen(tap.words, draft_id, draft.setup, groups, shown))


def _screen(words: Localizer, draft_id: int, setup: Setup, groups: Groups, group: str) -> Message:
    entries = deck_jokers.of_setup(words, setup)
    text = lines(
        f"## {words('deck-title', count=len(entries), most=MOST_JOKERS)}",
        deck_jokers.listed(words, entries, bold=True) or words("setup-no-jokers"),
        f"-# {words('deck-bring-on' if setup.bring_one else 'deck-hint')}",
    )
    switch = route("deck-bring", draft_id, group, int(not setup.bring_one))
    bringing = blocks.tab(words("label-deck-bring", on=int(setup.bring_one)), switch, setup.bring_one)
    surprises = [blocks.button(words("label-surprise"), route("deck-surprise", draft_id, group, 0))]
    if len(entries) < MOST_JOKERS and not setup.bring_one:
        surprises.append(
            blocks.button(words("label-surprise-ten"), route("deck-surprise", draft_id, group, 1))
        )
    reading = deck_jokers.read_button(words, entries, route("deck-read-draft", draft_id, 0))
    back = blocks.button(words("label-page-back"), route("setup-tab", draft_id, "jokers"))
    return Message(
        blocks.card(
            blocks.text(text),
            blocks.separator(),
            *_menus(words, draft_id, setup, groups, group),
            *blocks.rows([*surprises, bringing, *reading]),
            blocks.separator(),
            *blocks.rows([back, *save_and_cancel(words, "setup-save", draft_id)]),
        )
    )


def _menus(words: Localizer, draft_id: int, setup: Setup, groups: Groups, group: str) -> Iterator[Block]:
    if len(setup.jokers) < MOST_JOKERS:
        titles = {
            key: words(f"gallery-group-{key}") if key in GALLERY_GROUPS else words("deck-own", page=int(key))
            for key in groups
        }
        options = [blocks.option(f"📂 {title}", key, chosen=key == group) for key, title in titles.items()]
        yield blocks.select(route("deck-group", draft_id), options)
        offer = {key: place.joker for key, place in groups[group].items()}
        to = route("deck-add", draft_id, group, version_of(*setup.jokers))
        yield blocks.select(to, joker_options(words, offer), words("setup-joker-add"))
    if setup.jokers:
        held = {str(slot): p.origin.withheld or p.joker for slot, p in enumerate(setup.places)}
        to = route("deck-remove", draft_id, group, version_of(*setup.jokers))
        yield blocks.select(to, joker_options(words, held), words("deck-remove"))


@handles("deck-open", "deck-group", in_order=True)
async def choose_group(tap: Tap, draft_id: int) -> None:
    await _change(tap, draft_id, "".join(tap.values), lambda setup: setup)


@handles("deck-add", in_order=True)
async def add(tap: Tap, draft_id: int, group: str, stamp: int) -> None:
    """`stamp` identifies the deck that the menu was drawn for, so that a double tap adds only once."""
    offer = {key: place for places in (await _groups(tap)).values() for key, place in places.items()}
    place = offer[tap.picked(offer)]

    def edit(setup: Setup) -> Setup:
        fits = version_of(*setup.jokers) == stamp and len(setup.jokers) < MOST_JOKERS
        return setup.with_places([*setup.places, place]) if fits else setup

    await _change(tap, draft_id, group, edit)


@handles("deck-remove", in_order=True)
async def remove(tap: Tap, draft_id: int, group: str, stamp: int) -> None:
    def edit(setup: Setup) -> Setup:
        if version_of(*setup.jokers) != stamp:
            return setup
        places = setup.places
        del places[tap.picked(range(len(places)))]
        return setup.with_places(places)

    await _change(tap, draft_id, group, edit)


@handles("deck-bring", in_order=True)
async def switch_bringing(tap: Tap, draft_id: int, group: str, on: bool) -> None:
    await _change(tap, draft_id, group, lambda setup: setup.model_copy(update={"bring_one": on}))


def _surprised(setup: Setup, *, dares: bool, full: bool = False) -> Setup:
    """Replace the Jokers with random ready-made ones: as many as before, at least three, or a full ten."""
    count = MOST_JOKERS if full else max(len(JOKER_CARDS), len(setup.jokers))
    allowed = [joker for joker in gallery_on_offer(dares).values() if joker != BLANK]
    return setup.with_places(map(Place, sample(allowed, count)))


@handles("deck-surprise", in_order=True)
async def surprise_here(tap: Tap, draft_id: int, group: str, full: bool) -> None:
    await _change(tap, draft_id, group, partial(_surprised, dares=(await server_of(tap)).dares, full=full))


@handles("setup-surprise", in_order=True)
async def surprise_on_tab(tap: Tap, draft_id: int) -> None:
    dares = (await server_of(tap)).dares
    await editor.change(tap, draft_id, lambda draft: draft.but(setup=_surprised(draft.setup, dares=dares)))


@handles("deck-read-draft", in_order=True)
async def read(tap: Tap, draft_id: int, page: int) -> None:
    words, draft = tap.words, await DraftSession(tap).get(draft_id, RulesDraft)
    entries = deck_jokers.of_setup(words, draft.setup)
    text, turners = deck_jokers.page_of(words, entries, page, partial(route, "deck-read-draft", draft_id))
    done = blocks.button(words("label-deck-done"), route("setup-tab", draft_id, "jokers"), Style.PRIMARY)
    await tap.show(Message(blocks.card(blocks.text(text), *blocks.rows([*turners, done]))))
