"""A match with the Flip deck, played over sockets by people who know only what their hands show."""

from itertools import chain

from bot.engine.colours import Side
from bot.store.preferences import ServerSettings
from bot.store.setup import Setup
from bot.tables.table import Ending
from tests.faults.club import open_club
from tests.loopback.limits import Limits
from tests.sizes import sized

TARGET = sized(50, long=200)
SHORT = Setup().with_rules(hand_size=4, uno_call=False)
"""Without calls, no move waits for a catch."""


def cards_of(party):
    round = party.saved.game.round
    return [card.stored for card in chain(round.draw, round.discard, *round.hands)]


async def test_a_flip_match_survives_a_kill_on_the_dark_side_and_is_played_to_its_end():
    async with open_club("flip 318", limits=Limits.lifted()) as club:
        guild = club.discord.add_guild()
        club.sql("INSERT INTO servers VALUES (?, ?)", guild.id, ServerSettings(setup=SHORT).model_dump_json())
        party = await club.dealt(2, guild.add_channel(), deck="flip", target=TARGET)
        while party.saved.game.round.side is Side.LIGHT:
            assert not party.over, "this deal has no Flip played in it"
            await party.play(1)
        await party.settles()
        assert all("Dark side" in screen.text for screen in (party.table, *(p.hand for p in party.players)))

        cards = cards_of(party)
        club.bot.kill()
        await club.bot.start()
        assert cards_of(party) == cards and len(cards) == 112
        while not party.over:
            await party.play(5)
        await party.settles()
        assert party.saved.ending is Ending.WON and max(party.saved.game.totals) >= TARGET
