"""Faults that strike every table at once: the gateway, the global limit and the database."""

import asyncio
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.loopback.interactions import DEFERRED_REPLY

NOT_SAVED = "That could not be saved, so nothing changed."


async def test_the_gateway_drops_and_the_global_limit_is_hit(club):
    discord, gateway = club.discord, club.discord.gateway
    party, crowd = await asyncio.gather(club.dealt(), club.dealt(10))
    gateway.drop()
    gateway.copies = 2
    await party.play(1)  # tapped while nothing is connected
    assert (gateway.resumes, gateway.identifies) == (1, 1)

    discord.expire_tokens()
    limit = discord.fault("PATCH", "/channels/*", status=429, is_global=True, retry_after=1)
    await asyncio.gather(party.goes_on(), crowd.goes_on())
    assert limit.hits == discord.traffic.global_429s == 1
    assert not discord.traffic.codes[40060]


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.database, timeout=20, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot):
    """The process may not write a byte to any file."""
    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_move_that_cannot_be_saved_is_refused_and_changes_nothing(club):
    party = await club.dealt()
    await party.settles()
    player, before = await party.mover(), party.saved
    for trouble in (full, locked):
        with trouble(club.bot):
            await player.press("Draw")
            await club.until(lambda: NOT_SAVED in player.hand.text)
        await player.press("More")
        assert party.saved == before
        await party.settles()

    elsewhere = club.discord.add_guild().add_channel()
    with full(club.bot):
        assert NOT_SAVED in (await party.host.slash(elsewhere, "uno start")).text
    with locked(club.bot):
        waiting = [asyncio.create_task(player.press("Draw")) for _ in range(3)]
        await asyncio.sleep(0.1)
        start = await party.host.slash(elsewhere, "uno start")
    assert start.type == DEFERRED_REPLY, "behind those three, it has to say that it is thinking"
    await asyncio.gather(*waiting)
    await club.until(lambda: start.message.deleted)
    assert [m.ephemeral for m in elsewhere.history(party.host) if m.button("Join")] == [False]
    await party.goes_on()
