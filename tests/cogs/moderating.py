"""People with rights, and things for them to moderate."""

from bot.engine.jokers.effects import Dare
from bot.engine.jokers.joker import Joker
from tests.store.records import finish

RUDE = Joker(name="Rude", effects=(Dare(who="next", text="Say something vile", forfeit=2),))


def moderator(world):
    return world.person("Mo", permissions=["manage_messages"])


async def beat(world, winner, *losers):
    ids = (getattr(each, "id", each) for each in (winner, *losers))
    await finish(world.store.database, *ids, guild=world.guild.id, at=world.clock.wall())


def organiser(world, **options):
    return world.person("Max", permissions=["manage_guild"], **options)
