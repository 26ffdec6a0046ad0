"""Four people play a match on a database that a release wrote."""

import shutil
from unittest.mock import patch

from bot.store.db.schema import format_of, migrations, set_aside_copies
from bot.tables.table import Ending
from tests.faults import audit
from tests.faults.club import Club, Party
from tests.faults.player import Player
from tests.fixtures.by_hand import ADA, BO, GUILD, LOBBY_CHANNEL, MATCH_CHANNEL
from tests.fixtures.formats import fixture_of
from tests.loopback import places, users
from tests.patience import PATIENCE

MOST_CHANGES = 5000


def with_id(module, number, make, *arguments):
    """Gives the next thing that `module` makes the id which the fixture knows it by."""
    snowflake, ids = module.snowflake, [number]
    with patch.object(module, "snowflake", lambda: ids.pop() if ids else snowflake()):
        return make(*arguments)


async def play_on_old_database(discord, bot, old_format, target):
    """`bot` has not been started."""
    discord.interactions.deadline = PATIENCE
    discord.fault("GET", "*/emojis", status=403, times=None)
    guild = with_id(places, GUILD, discord.add_guild)
    for channel_id in (LOBBY_CHANNEL, MATCH_CHANNEL):
        with_id(places, channel_id, guild.add_channel)
    channel = guild.add_channel()
    people = [with_id(users, known.id, discord.add_user, known.name) for known in (ADA, BO)]
    people += [discord.add_user(name) for name in ("Cy", "Di")]
    shutil.copy(fixture_of(old_format), bot.database)
    await bot.start()

    club = Club(discord, bot)
    party = Party(club, channel, [Player(user, channel, seat) for seat, user in enumerate(people)])
    await party.gather(target=target)
    await party.start()
    while not party.over:
        assert len(party.log) < MOST_CHANGES
        await party.play(20)
    await club.until(lambda: not audit.stale_screens(party))

    table = party.saved
    [winner] = table.game.winners
    assert table.ending is Ending.WON
    assert [total >= target for total in table.game.totals] == [seat == winner for seat in range(4)]
    assert [joker.name for joker in table.game.jokers] == ["Parcel"] * 3, "the server's stored default"
    rounds = club.sql("SELECT points FROM rounds WHERE table_id = ? AND won ORDER BY number", table.id)
    assert rounds == [(result.points,) for result in table.game.results]
    standing = "SELECT matches, points FROM standings WHERE period = 'all' AND user_id = ?"
    assert [club.sql(standing, user.id) for user in people] == [
        [pair] for pair in zip((2, 2, 1, 1), table.game.totals, strict=True)
    ]
    assert club.sql("SELECT count(*) FROM tables WHERE state = 'open'") == [(2,)]
    assert format_of(bot.database) == len(migrations())
    assert [format_of(backup) for backup in set_aside_copies(bot.database)] == [old_format]
    assert discord.violations == []
    assert "Traceback" not in bot.log
