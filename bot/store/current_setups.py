"""Stored setups as a new table gets them: with their Jokers in step with the server's saved ones."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from bot.store.db.database import Transaction
from bot.store.names import folded
from bot.store.setup import Place, Setup
from bot.store.setups.jokers import SavedJoker
from bot.store.setups.presets import Preset
from bot.store.store import Store


async def up_to_date(store: Store, guild_id: int, setup: Setup, *, author_id: int | None = None) -> Setup:
    """Any setup, however old, as a new table in this server gets it.

    Deleted Jokers are left out, a manager's edits and imports are applied, and dares are blank while they are
    off. Pass `author_id` for a setup that is one person's own, so that it follows their own edits too.
    """
    server = await store.servers.get(guild_id)
    return server.allowing(_following(setup, await _sources(store, guild_id, setup), author_id))


async def for_keeping(store: Store, guild_id: int, setup: Setup) -> Setup:
    """A setup as a default or a preset stores it: up to date, with its dares even while they are off."""
    return _following(setup, await _sources(store, guild_id, setup))


async def update_kept(store: Store, guild_id: int, then: Callable[[Setup], Setup] = lambda it: it) -> None:
    """Rewrite the server's default and presets after a Joker has changed, so that they hold no old card.

    `then` is a further edit to make to each.
    """
    async with store.database.transaction() as transaction:
        saved = {each.id: each for each in await store.jokers.all(guild_id)}
        changed = [
            Preset(name=preset.name, setup=setup)
            for preset in (await store.presets.all(guild_id)).values()
            if (setup := then(_following(preset.setup, saved))) != preset.setup
        ]
        await store.presets.merge(transaction, guild_id, changed)
    await change_default(store, guild_id, lambda setup: then(_following(setup, saved)))


async def change_default(store: Store, guild_id: int, edit: Callable[[Setup], Setup]) -> None:
    """Edit the server's default as it stands, so that a save that is under way is not undone."""
    await store.servers.change(guild_id, lambda server: {"setup": edit(server.setup)})


async def kept_places(store: Store, guild_id: int) -> list[Place]:
    """Every place in the decks of the server's default and presets."""
    presets = (await store.presets.all(guild_id)).values()
    setups = [(await store.servers.get(guild_id)).setup, *(preset.setup for preset in presets)]
    return [place for setup in setups for place in setup.places]


async def _sources(store: Store, guild_id: int, setup: Setup) -> dict[int, SavedJoker]:
    """The saved Jokers that the setup's cards are copies of, by id."""
    ids = (origin.joker_id for origin in setup.origins)
    return {saved.id: saved for saved in await store.jokers.among(guild_id, ids)}


def _following(setup: Setup, saved: Mapping[int, SavedJoker], author_id: int | None = None) -> Setup:
    places = []
    for place in setup.with_dares().places:
        if place.origin.joker_id is None:
            places.append(place)
        elif source := saved.get(place.origin.joker_id):
            if author_id is not None and source.author_id == author_id:
                places.append(source.place)
            elif source.approved and source.revision > place.origin.revision:
                places.append(Place(source.approved, source.place.origin))
            else:
                places.append(place)
    return setup.with_places(places)


async def presets_for(store: Store, guild_id: int, user_id: int) -> dict[int, Preset]:
    """The person's own presets under their ids negated, then those of the server's that they do not hide."""
    own = {-key: preset for key, preset in (await store.presets.all(guild_id, user_id)).items()}
    taken = {folded(preset.name) for preset in own.values()}
    shared = await store.presets.all(guild_id)
    return own | {key: preset for key, preset in shared.items() if folded(preset.name) not in taken}


async def resolve_preset(store: Store, guild_id: int, user_id: int, name: str) -> Setup | None:
    """The setup of that name, ready for a new table, or `None` if the person has no such preset."""
    for key, preset in (await presets_for(store, guild_id, user_id)).items():
        if folded(preset.name) == folded(name):
            return await up_to_date(store, guild_id, preset.setup, author_id=user_id if key < 0 else None)
    return None


class LastMatch(NamedTuple):
    """How the last match that a person played in a server was set up. It outlasts the table."""

    setup: Setup
    casual: bool
    computers: list[str]
    """The level of each."""


async def record_setup(
    transaction: Transaction, guild_id: int, people: Iterable[int], last: LastMatch
) -> None:
    stored = last.setup.model_dump_json(), last.casual, " ".join(last.computers)
    await transaction.executemany(
        "INSERT OR REPLACE INTO last_setups VALUES (?, ?, ?, ?, ?)",
        [(guild_id, user_id, *stored) for user_id in people],
    )


async def last_setup(store: Store, guild_id: int, user_id: int | None) -> LastMatch | None:
    """Ready for a new table, or `None` if they have not played here."""
    rows = await store.database.read(
        "SELECT setup, casual, computers FROM last_setups WHERE guild_id = ? AND user_id = ?",
        (guild_id, user_id),
    )
    if not rows:
        return None
    stored, casual, computers = rows[0]
    setup = await up_to_date(store, guild_id, Setup.model_validate_json(stored), author_id=user_id)
    return LastMatch(setup, bool(casual), computers.split())
