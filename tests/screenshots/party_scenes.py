"""Moments, faces and reactions."""


async def moments(studio):
    world, me, (bo, cy, _) = studio.world, studio.me, studio.friends
    await studio.deal(cy, bo, computers=2)
    hands = ("G4 G6 G7 G8 G9", "B4 B6", "BD B3 B4 B5", "GD B1 B2")
    await world.rig("RD G1 G2 W Y7", *hands, direction=-1, rules={"stacking": "same"})
    for person, card in ((me, "RD"), (bo, "GD")):
        await studio.move(person, f"play {card}")
    await studio.tap(bo.hand, "react", "laugh", by=bo)
    await studio.tap(cy.hand, "move", "play BD", by=cy)
    await world.wait(2)
    yield "table-big-draw", world.table
    await studio.tap(studio.hand, "react", "sly")
    yield "hand-big-draw", studio.hand
    await world.rig("W4 R1 R2 Y7", *hands, direction=-1)
    await studio.move(me, "play W4 G")
    await studio.move(bo, "challenge")
    yield "table-bluff", world.table
    yield "hand-bluff", studio.hand
    await world.rig("R1 R2 Y7", *hands, direction=-1)
    await world.wait(3)
    yield "table-quiet", world.table


async def a_few_turns(studio):
    """The frames of the README's animation: for each, the table and a hand."""
    world, me, (bo, cy, di) = studio.world, studio.me, studio.friends
    await studio.deal(bo, cy, di)
    hands = ("RD Y7 W", "GD B4 Y6 Y9 RS", "BD B3 G4 R8", "G1 B6 Y2")
    await world.rig(*hands, rules={"stacking": "same"})
    yield world.table, studio.hand
    for person, card in ((me, "RD"), (bo, "GD"), (cy, "BD")):
        await studio.move(person, f"play {card}")
        yield world.table, studio.hand
    for person, reaction in ((di, "cry"), (bo, "laugh")):
        await studio.tap(person.hand, "react", reaction, by=person)
    await studio.tap(studio.hand, "react", "sly")
    await world.wait(3)
    yield world.table, studio.hand
    await studio.tap(studio.hand, "call", "uno")
    await studio.move(me, "play W Y")
    yield world.table, studio.hand
