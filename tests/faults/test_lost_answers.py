"""Answers that reach Discord while their responses do not reach the bot."""

import asyncio
import sqlite3
from contextlib import closing

from bot.tables import snapshot
from tests.loopback.interactions import DEFERRED_UPDATE


async def test_a_lost_deferral_never_puts_a_hand_on_the_public_table(club):
    party = await club.dealt()
    await party.settles()
    club.bot.kill()
    party.rig("R7 G2 B3", "B9 G8 Y7")
    club.sql("UPDATE tables SET snapshot = ?", snapshot.dump(party.saved.with_player(1, timeouts=1)))
    await club.bot.start()  # Bo has let one turn run out, so his next tap writes
    bo, table = party.players[1].user, party.table
    await party.host.press(table, "My hand")
    cut = club.discord.fault(
        "POST",
        "*/callback",
        reset=True,
        after=True,
        times=None,
        when=lambda r: r.body["type"] == DEFERRED_UPDATE,
    )
    with closing(sqlite3.connect(club.bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")  # each tap waits for the one before it to give up
        taps = [bo.press(table, "My hand") for _ in range(3)]
        await club.until(lambda: cut.hits >= 3)
    answers = await asyncio.gather(*taps)
    deferred = [answer for answer in answers if answer.type == DEFERRED_UPDATE]
    await club.until(lambda: table.button("Blue 9") or all(answer.followups for answer in deferred))
    assert table.button("My hand")
    assert {answer.followups[0].viewer for answer in deferred} == {bo}
