"""A practice round, from its first hand to the record."""

from bot.tables.practice import open_for


async def practice(studio):
    world, me = studio.world, studio.me
    hand = await me.slash("uno practice")
    table = open_for(world.app.open_tables, me.id)
    await world.rig("R7 RS Y2 G5 G9 BR W4", "B1 B2 B3", table=table)
    yield "practice-hint", await studio.tap(hand, "hint")
    yield "practice-more", await studio.tap(hand, "table-rules")
    yield "practice-unfinished", await me.slash("uno practice", style="no_mercy")
    await world.rig("R7", "B1 B2 B3", table=table)
    yield "practice-result", await studio.tap(hand, "move", "play R7")
    yield "practice-record", await me.slash("uno stats")
