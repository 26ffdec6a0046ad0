"""Reaching, rigging and winning a person's practice round."""

from bot.tables import practice


def round_of(world, person):
    return practice.open_for(world.app.open_tables, person.id)


async def in_dm(person, command, **options):
    return await person._answer(await person.member.user.slash(command, **options))


async def rig(world, person, *hands, **position):
    await world.rig(*hands, table=round_of(world, person), **position)


async def win(world, person, hand):
    await rig(world, person, "R7", "B1 B2")
    await person.press(hand, "Red 7")
