"""The Jokers that a menu may offer in a server. `dares` is whether the server allows dares."""

from bot.engine.jokers.gallery import GALLERY, GALLERY_GROUPS
from bot.engine.jokers.joker import Joker
from bot.interactions.in_server import server_of
from bot.interactions.tap import Tap
from bot.store.setups.jokers import SavedJoker


def is_allowed(joker: Joker, dares: bool) -> bool:
    return dares or not joker.has_dare


def gallery_on_offer(dares: bool) -> dict[str, Joker]:
    """The ready-made Jokers, by name."""
    return {joker.name: joker for joker in GALLERY if is_allowed(joker, dares)}


def in_group(group: str, dares: bool) -> dict[str, Joker]:
    """One group of the ready-made Jokers, by name."""
    return {joker.name: joker for joker in GALLERY_GROUPS[group] if is_allowed(joker, dares)}


async def saved_on_offer(tap: Tap) -> list[SavedJoker]:
    """The server's own Jokers, with the tapper's first."""
    dares, saved = (await server_of(tap)).dares, await tap.app.store.jokers.all(tap.guild_id)
    allowed = (each for each in saved if is_allowed(each.joker, dares))
    return sorted(allowed, key=lambda each: each.author_id != tap.caller.id)
