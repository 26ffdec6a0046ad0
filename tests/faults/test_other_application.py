"""The database is started with the token of another application."""

import sqlite3
from contextlib import closing

import pytest

from bot.cli.doctor_checks import check_owner
from tests.faults.club import PATIENCE
from tests.loopback.process import RUN, BotProcess
from tests.loopback.server import Discord


@pytest.fixture
async def party(club):
    """A match, and its bot stopped."""
    party = await club.dealt()
    await club.until(lambda: club.sql("SELECT id FROM application WHERE id"))
    await club.bot.terminate(PATIENCE)
    return party


def contents(club):
    with closing(sqlite3.connect(club.bot.database)) as connection:
        return [line for line in connection.iterdump() if 'INTO "application"' not in line]


async def test_it_is_refused_whether_or_not_the_owner_is_on_record(club, party):
    before, env = contents(club), {"UNO_DATABASE": str(club.bot.database)}
    async with Discord() as other, BotProcess(other, env=env, start=False) as wrong:
        other.add_guild().add_channel()
        assert await wrong.run() == 1
        assert f"belongs to Discord application {club.discord.application.id}" in wrong.log
        assert (other.gateway.identifies, other.application.commands) == (0, [])

        [finding] = check_owner(club.bot.database, other.application.id)
        assert finding.text in wrong.log
        assert list(check_owner(club.bot.database, club.discord.application.id)) == []

        club.sql("DELETE FROM application")  # as after an upgrade from format 1
        assert await wrong.run() == 1
        assert "in none of the servers" in wrong.log
        assert wrong.log.count("--new-application") == 2
        assert "Traceback" not in wrong.log
    assert contents(club) == before
    await club.bot.start()
    await party.goes_on()
    await club.until(lambda: club.sql("SELECT id FROM application") == [(club.discord.application.id,)])


async def test_moving_on_purpose_posts_the_match_afresh(club, party):
    club.sql("UPDATE application SET id = 1")
    club.sql("UPDATE people SET settings = json_set(settings, '$.dm_channel_id', 2)")
    for message in (party.table, *(player.hand for player in party.players)):
        message.delete()
    club.discord.traffic.clear()
    club.bot.command = (*RUN, "--new-application")
    await club.bot.start()
    await club.until(lambda: party.tables and all(player.hand for player in party.players))
    assert not club.discord.traffic.where(status=404), "nothing of the old application's is touched"
    assert club.sql("SELECT id FROM application") == [(club.discord.application.id,)]
    await party.goes_on()
