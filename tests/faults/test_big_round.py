"""A round of 25 people over sockets."""

from bot.store.preferences import ServerSettings
from bot.store.setup import Setup
from bot.tables.table import Ending
from tests.faults import audit
from tests.faults.club import open_club
from tests.loopback.limits import Limits

SHORT = Setup(jokers=(), turn_seconds=None).with_rules(hand_size=3, uno_call=False)


async def test_a_round_of_25_survives_a_kill_and_is_played_to_its_end():
    async with open_club("big", limits=Limits.lifted()) as club:
        guild = club.discord.add_guild()
        club.sql("INSERT INTO servers VALUES (?, ?)", guild.id, ServerSettings(setup=SHORT).model_dump_json())
        party = await club.dealt(25, guild.add_channel())
        await party.play(10)
        before = party.saved.game
        club.bot.kill()
        await club.bot.start()
        assert party.saved.game == before and before.round.boxes == 3
        while not party.over:
            await party.play(5)
        await club.until(lambda: all(" win" in player.hand.text for player in party.players))
        assert party.saved.ending is Ending.WON
        audit.check_books(party)
