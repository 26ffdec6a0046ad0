"""The rules and Jokers that a person can practise with, in a server, a group or the bot's DM."""

from bot.engine.decks import DECKS
from bot.engine.jokers.gallery import BLANK, GALLERY
from bot.engine.refusal import Refused
from bot.interactions.commands import suggested
from bot.interactions.in_server import default_setup, server_of
from bot.interactions.tap import Tap
from bot.store.current_setups import presets_for, resolve_preset, up_to_date
from bot.store.names import folded
from bot.store.setup import Place, Setup
from bot.store.setups.styles import STYLES, choices_in, with_changes, with_style
from bot.tables.table import Table
from bot.ui.localizer import localizer_for
from bot.ui.text import echo
from cogs.jokers.offers import distinct_labels, is_allowed


async def usual(tap: Tap) -> Setup:
    """What a table opened here would start with."""
    return Setup() if tap.in_bot_dm else await default_setup(tap)


async def chosen(tap: Tap, style: str | None, deck: str | None, preset: str | None) -> Setup:
    """A style replaces a preset's rules, and a deck comes after both."""
    if style not in (None, *STYLES) or deck not in (None, *DECKS):
        raise Refused("unknown-button")
    default = await usual(tap)
    setup = await resolve_preset(tap.app.store, tap.guild_id, tap.caller.id, preset) if preset else default
    if setup is None:
        raise Refused("no-such-preset", name=echo(preset or ""))
    kept = choices_in(setup) if preset else ()
    setup = with_style(setup, style, default, kept) if style else setup
    return with_changes(setup, {"deck": deck} if deck else {}, default, kept)


async def carried_over(tap: Tap, table: Table) -> Setup:
    """A finished round's setup, as its server's Jokers stand today."""
    if not table.guild_id:
        return table.setup
    setup = await up_to_date(tap.app.store, table.guild_id, table.setup, author_id=tap.caller.id)
    return setup if table.guild_id == tap.place.id else setup.without_origins()


async def preset_names(tap: Tap, typed: str) -> list[str]:
    presets = {} if tap.in_bot_dm else await presets_for(tap.app.store, tap.guild_id, tap.caller.id)
    return suggested([preset.name for preset in presets.values()], typed)


async def joker_names(tap: Tap, typed: str) -> list[str]:
    tap.words = localizer_for((await tap.app.store.people.get(tap.caller.id)).language, tap.caller.locale)
    return suggested(await _jokers(tap), typed)


async def joker_named(tap: Tap, name: str) -> Place:
    jokers = await _jokers(tap)
    by_label = (place for label, place in jokers.items() if folded(label) == folded(name))
    by_name = (p for p in jokers.values() if folded(tap.words.written(p.joker.name)) == folded(name))
    if place := next(by_label, None) or next(by_name, None):
        return place
    raise Refused("practice-no-joker", name=echo(name))


async def _jokers(tap: Tap) -> dict[str, Place]:
    """The Jokers on offer, by label: the server's (in a DM, the person's own), and then the gallery."""
    store, dares = tap.app.store, True
    if tap.in_bot_dm:
        places = [Place(joker) for joker in await store.jokers.written_by(tap.caller.id)]
    else:
        places = [saved.place for saved in await store.jokers.all(tap.guild_id)]
        dares = (await server_of(tap)).dares
    places += [Place(joker) for joker in GALLERY if joker != BLANK]
    allowed = {index: place.joker for index, place in enumerate(places) if is_allowed(place.joker, dares)}
    return {label: places[index] for index, label in distinct_labels(tap.words, allowed).items()}
