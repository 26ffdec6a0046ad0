"""A server's data after the bot has been removed."""

from bot.store import erasure
from tests.store.records import finish

DAY = 24 * 60 * 60


async def test_only_a_server_that_has_not_taken_the_bot_back_is_erased_after_thirty_days(world):
    here, gone = world.guild.id, 1
    for guild_id in (here, gone):
        await finish(world.store.database, 5, 6, guild=guild_id, at=world.clock.now())
        await erasure.note_removal(world.store.database, guild_id, world.clock.now())
    await world.restart(down_for=31 * DAY)
    assert await world.store.standings.of(here, 5)
    assert await world.store.standings.of(gone, 5) is None
