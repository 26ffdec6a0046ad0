"""The screens of a timed match, and of a last round."""


async def clocks(studio):
    world, me, (bo, cy, di) = studio.world, studio.me, studio.friends
    await studio.clear()
    await studio.tap(await world.lobby(me, bo, cy, di), "length", values=["30m"])
    yield "lobby-timed", world.table
    await studio.tap(world.table, "start")
    studio.hand = await me.slash("uno hand")
    await world.rig("R7", "R1 B2 B4", "G1 G3 W", "G4 G6")
    await bo.tap(bo.hand, f"uno:last-round:{world.state.id}:1")
    await world.wait(3)
    yield "hand-last-round-proposed", studio.hand
    await studio.move(me, "play R7")
    yield "round-end-proposed", studio.hand
