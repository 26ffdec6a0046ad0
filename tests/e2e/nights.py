"""Setting up a tournament night in the `world`, and bringing its games to an end."""

from dataclasses import replace

from simcord.builders import ChannelHandle

from bot.engine.replay import Position
from bot.tables import gameplay
from bot.tournament import progress


async def sign_up(world, organiser, people, **options):
    await organiser.slash("uno-event create", **{"time": "00:30", "zone": "UTC", "games": 1} | options)
    await world.wait(3)
    for person in people:
        await person.press(world.table, person.label(world.table, "event-join"))
    await world.wait(3)
    return world.table


async def begin(world, organiser, people, **options):
    message = await sign_up(world, organiser, people, **options)
    await organiser.slash("uno-event start")
    await world.wait(5)
    return message


async def begin_after_a_roll_call(world, organiser, people, coming, **options):
    board = await sign_up(world, organiser, people, **options)
    await world.wait(progress.JUST_SIGNED_SECONDS)
    await organiser.slash("uno-event start")
    await world.wait(3)
    for person in coming:
        await person.press(board, "I'm here")
    await world.wait(5 if len(coming) == len(people) else progress.ROLL_CALL_SECONDS + 5)
    return board


def call_round(table, now):
    """The round's clock runs out, after everyone has played a card."""
    return gameplay.advance(table.with_everyone(has_laid=True), now, *table.game.call_round())


async def finish_tables(world):
    ended = [await world.app.open_tables.change(each.id, "rig", call_round) for each in world.app.open_tables]
    await world.wait(5)
    return [table.players[table.game.winners[0]] for table in ended]


async def win_for(world, person):
    """End every table's game, with this person first at theirs."""
    table = next(each for each in world.app.open_tables if person.id in each.people)
    hands = ["R1" if player.user_id == person.id else "B1 B2 B3" for player in table.players]
    await rig(world, table, hands)
    await finish_tables(world)


async def rig(world, table, hands):
    def dealt(table, now):
        round = replace(
            table.game.round, hands=Position(hands=hands, discard="R5").match().round.hands, plays=9
        )
        return replace(table, match=replace(table.game, round=round))

    await world.app.open_tables.change(table.id, "rig", dealt)


def thread_of(world, table):
    return ChannelHandle(world.env, world.guild, world.env.backend.get_channel(table.channel_id))


async def night_of(world):
    [(night_id,)] = await world.store.database.read("SELECT id FROM events")
    return await world.app.nights.get(night_id)
