"""A match with the Flip deck, played over sockets by people who know only what their hands show."""

from itertools import chain

from bot.engine.colours import Side
from bot.store.setup import Setup
from bot.tables.table import Ending


def cards_of(party):
    round = party.saved.game.round
    return [card.stored for card in chain(round.draw, round.discard, *round.hands)]


async def test_a_flip_match_survives_a_kill_on_the_dark_side_and_is_played_to_its_end(club):
    party = await club.dealt(2, deck="flip", target=50)
    assert party.saved.setup.jokers == () != Setup().jokers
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
        await party.play(10)
    await party.settles()
    assert party.saved.ending is Ending.WON and max(party.saved.game.totals) >= 50
