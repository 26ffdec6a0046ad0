"""The process is killed or stopped, and started again on the same database."""

import asyncio
from random import Random

import pytest

from tests.faults import audit, soak
from tests.faults.club import open_club
from tests.faults.stormy_club import open_stormy_club


@pytest.fixture
async def club():
    async with open_club(unhurried=True) as club:
        yield club


async def test_a_kill_between_saving_and_showing_loses_nothing_and_scores_once(club):
    """Each table's last tap is saved, and the bot dies before any answer arrives."""
    lobby = club.party()
    *parties, _ = await asyncio.gather(club.dealt(), club.dealt(), club.dealt(target=0), lobby.gather())
    mid_round, last_card, last_of_the_match = parties
    await asyncio.gather(*(party.settles() for party in parties))
    club.bot.kill()
    mid_round.rig("R7 G2 G3", "B1 B2")
    last_card.rig("R7", "B1 B2")
    last_of_the_match.rig("R7", "B1 B2")
    await club.bot.start()
    await asyncio.gather(*(party.players[0].press("More") for party in parties))

    killed = asyncio.Event()
    answers = club.discord.fault(times=None, hook=lambda request: killed.wait(), reset=True)
    buttons = [party.players[0].hand.button("Red 7").custom_id for party in parties]
    taps = asyncio.gather(*(party.players[0].tap(id) for party, id in zip(parties, buttons, strict=True)))
    await club.until(lambda: all(party.log[-1] == "0 play R7" for party in parties))
    club.bot.kill()
    answers.stop()
    killed.set()
    taps.cancel()
    assert all(party.players[0].hand.button("Red 7") for party in parties)

    await club.bot.start()
    again = zip(parties, buttons, strict=True)
    await asyncio.gather(*(party.players[0].tap(id, checked=False) for party, id in again))
    await asyncio.gather(*(party.settles() for party in parties), lobby.start())
    assert [party.log.count("0 play R7") for party in parties] == [1, 1, 1]
    assert [party.saved.game.totals for party in parties] == [(0, 0), (3, 0), (3, 0)]
    assert last_of_the_match.over
    await asyncio.gather(mid_round.goes_on(), last_card.goes_on(), lobby.goes_on())


async def test_a_very_short_soak():
    async with open_stormy_club() as club:
        await soak.under_kills(club, Random(1), kills=3, tables=1)
    assert club.figures["kills"] == 3
    for kind in ("matches", "practice games", "nights"):
        assert club.figures[f"{kind} finished"] > 0


async def test_a_stop_and_what_time_and_damage_do_meanwhile(club):
    good, aged, damaged = await asyncio.gather(club.dealt(), club.dealt(), club.dealt())
    await asyncio.gather(good.settles(), aged.settles(), damaged.settles())

    hanging = club.discord.fault("PATCH", at=good.channel, hook=lambda request: asyncio.Event().wait())
    await good.play(1)
    await club.until(lambda: hanging.hits)
    mover = await aged.mover()
    retried = club.discord.fault("POST", "*/callback", at=mover.user.dm, status=429, retry_after=0.3)
    tapped = asyncio.create_task(mover.press("Draw"))
    await club.until(lambda: retried.hits)
    assert await club.bot.terminate() == 0
    assert tapped.done(), "a tap that is under way is still answered"

    club.sql("UPDATE tables SET snapshot = substr(snapshot, 1, 200) WHERE id = ?", damaged.table_id)
    club.sql("UPDATE messages SET posted_at = posted_at - 3700 WHERE table_id = ?", aged.table_id)
    old = [aged.table, *(player.hand for player in aged.players)]
    for message in old:
        message.mark_old()
    await club.bot.start()
    await asyncio.gather(*(party.host.slash(party.channel, "uno scores") for party in (good, aged)))
    await club.until(lambda: all(message.deleted for message in old))
    await asyncio.gather(good.goes_on(), aged.goes_on())
    assert not club.discord.traffic.codes[30046]
    assert "has closed" in (await damaged.host.press(damaged.table, "My hand")).text
    assert (await damaged.host.slash(damaged.channel, "uno start")).message.button("Join")
    assert f"Saved table {damaged.table_id} cannot be read" in club.bot.log


async def test_a_kill_before_the_hands_show_the_end_posts_no_second_result(club):
    party = await club.dealt(target=0)
    await party.settles()
    club.bot.kill()
    party.rig("R7", "B1 B2")
    await club.bot.start()
    winner, loser = party.players
    await winner.press("More")
    hung = club.discord.fault("PATCH", at=loser.user.dm, times=None, status=503)
    await winner.press("Red 7")
    await club.until(lambda: len(audit.stale_screens(party)) == 1 and hung.hits)
    await winner.user.slash(party.channel, "uno scores")  # by its answer, the bot has heard of its own edit
    club.bot.kill()
    hung.stop()
    tables = party.tables
    await club.bot.start()
    await party.settles()
    await club.until(lambda: not club.sql("SELECT * FROM messages WHERE kind = 'screen'"))
    assert party.tables == tables
