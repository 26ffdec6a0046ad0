"""The playing screens under house rules and with the No Mercy deck."""

NO_MERCY = {"deck": "no_mercy"}
TWENTY = "R1 R3 R6 RA RE Y1 Y2 Y4 YF YS G0 G2 G3 G5 B1 B2 B3 BE W10 WR"


async def house_rules(studio):
    world, me, (bo, cy, di) = studio.world, studio.me, studio.friends
    await studio.deal(bo, cy, di)
    await world.rig("R3 G3 B3 B9 Y8", "B1 B2", "G1 G2", "Y1 Y2", rules={"runs": True})
    await studio.move(me, "play R3")
    yield "hand-run", studio.hand
    answers = {"reverse_returns": True, "skip_passes": True, "stacking": "same"}
    await world.rig("RS RR GD B8", "B1 B2", "G1 G2", "RD Y1 Y2", turn=3, rules=answers)
    await studio.move(di, "play RD")
    yield "hand-answers", studio.hand
    await world.rig("W", "B1 B2", "G1 G2", "Y1 Y2", rules={"finish": "no_wild"})
    yield "hand-cannot-finish", studio.hand
    places = {"finish": "any", "play_on": True, "scoring": "knockout", "target": 100}
    await world.rig("R1", "R2", "R3", "W W4 Y2", rules=places)
    await studio.move(me, "play R1")
    yield "hand-went-out", studio.hand
    await studio.move(bo, "play R2")
    yield "table-playing-on", world.table
    await studio.move(cy, "play R3")
    yield "round-end-knockout", world.table


async def no_mercy(studio):
    world, me, (bo, cy, _) = studio.world, studio.me, studio.friends
    await studio.deal(bo, cy)
    await world.rig(TWENTY, "B1 B2", "G1 G2", rules=NO_MERCY)
    yield "hand-near-the-limit", studio.hand
    await world.rig(TWENTY, "B1 B2", "WC G1 G2", turn=2, draw="Y1 G4 G6 Y2 R8 B4")
    await studio.move(cy, "play WC")
    yield "hand-roulette", studio.hand
    await studio.move(me, "colour B")
    yield "hand-knocked-out", studio.hand
    await studio.move(bo, "play B1")
    await world.wait(5)
    yield "table-no-mercy", world.table
