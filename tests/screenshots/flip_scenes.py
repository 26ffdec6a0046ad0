"""A table with the Flip deck, on each of its sides."""

from tests.e2e.world import QUIET_SECONDS

_PILE = "Y1/PE Y2/T1 G3/PX B4/V1 Y6/OE G7/O6 B8/T4 R9/V5"


async def flip(studio):
    world, (bo, cy, _) = studio.world, studio.friends
    await studio.deal(bo, cy, deck="flip")
    hands = (
        "RX/P8 R3/WD Y5/V9 GI/T6 B7/O3 W2/P2 RS/W",
        "R2/VQ Y4/PQ G9/PR B6/TE G6/WD",
        "B1/VE Y8/O2 W/T3 GS/O9 R7/V5 BR/O4",
    )
    await world.rig(*hands, discard="R5/P2 G5/T4", draw=_PILE)
    await world.wait(QUIET_SECONDS)
    yield "flip-light", studio.hand
    await studio.move(studio.me, "play RX")
    yield "flip-table", world.table
    yield "flip-turned", studio.hand
    await world.rig(*hands, discard="G5/T4", draw=_PILE, side="dark", turn=1, direction=-1)
    await studio.move(bo, "play WD V")
    yield "flip-draw-colour", studio.hand

    await studio.deal(*studio.friends, *studio.crowd[:2], deck="flip")
    await world.wait(QUIET_SECONDS)
    yield "flip-crowd", studio.hand
    yield "flip-backs", await studio.tap(studio.hand, "backs")
