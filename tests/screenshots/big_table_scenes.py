"""A table of 25."""

from tests.e2e.world import QUIET_SECONDS

_GUESTS = [
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ivy",
    "Kit",
    "Lena",
    "Max",
    "Nils",
    "Omar",
    "Pia",
    "Quinn",
    "Rosa",
    "Sam",
    "Tess",
    "Uma",
    "Vik",
]


async def big_table(studio):
    world = studio.world
    others = [*studio.friends, *studio.crowd[:4], *(world.person(name) for name in _GUESTS)]
    await studio.clear()
    lobby = await world.lobby(studio.me, *others)
    yield "big-lobby", lobby
    await studio.tap(lobby, "start")
    await world.wait(12)
    studio.hand = await studio.me.slash("uno hand")
    hands = ["R7 G2 G9 B4 Y8 W"] * 25
    hands[17] = "B1"
    for name, turn in (("far", 11), ("near", 24)):
        await world.rig(*hands, turn=turn)
        await world.wait(QUIET_SECONDS)
        yield f"big-hand-{name}", studio.hand
    yield "big-table", world.table
