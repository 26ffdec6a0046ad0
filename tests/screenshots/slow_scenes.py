"""The screens of a table with a day for each turn."""

from bot.tables.kinds import DAY
from tests.e2e.ringing import set_turn


async def slow_table(studio):
    world, me, (bo, cy, di) = studio.world, studio.me, studio.friends
    await studio.clear()
    await world.lobby(me, bo, cy, di)
    await set_turn(world, DAY)
    await world.wait(3)
    yield "lobby-slow", world.table
    await studio.tap(world.table, "start")
    studio.hand = await me.slash("uno hand")
    await world.rig("R7", "R1 B2 B4", "G1 G3 W", "G4 G6")
    await studio.move(me, "play R7")
    await studio.tap(studio.hand, "next")
    yield "round-end-slow", studio.hand
    await world.wait(DAY + 1)
    await studio.tap(await me.slash("uno hand"), "next")
    await me.slash("uno pause")
    yield "hand-slow-paused", await me.slash("uno hand")
