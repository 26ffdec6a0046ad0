"""The lobby and the results at their fullest, which must each fit one screen of a phone."""

from bot.engine.jokers.gallery import GALLERY
from bot.tables import lobby
from bot.tables.kinds import LIVE
from bot.tables.player import Caller

_HANDS = ("R2 Y3 G4 B8 W4", "R8 B2 B6", "R9 Y7 YS GD B0 B4 BD W", "G1 G7", "Y0 Y5 Y8 BS B9 R4") * 2


async def full_lobby(studio):
    world, me = studio.world, studio.me
    await studio.clear()
    message = await world.lobby(me, *studio.friends, studio.crowd[0])
    await studio.tap(message, "length", values=["chaos"])
    yield "lobby-chaos", message
    for person in studio.crowd[1:4]:
        await studio.tap(message, "join", by=person)
    for _ in range(2):
        await me.tap(message, f"uno:computer:{world.state.id}")
    setup = world.state.setup.model_copy(update={"jokers": tuple(GALLERY[-10:]), "bring_one": True})
    await world.app.open_tables.change(
        world.state.id,
        "rules",
        lambda table, now: lobby.change_setup(table, now, Caller(me.id, me.name), setup),
    )
    await world.wait(3)
    yield "lobby-fullest", message
    yield "lobby-changes", await studio.tap(message, "changes")


async def _won_by(studio, people, seat, **position):
    losers = [_HANDS[(studio.world.state.game.round_number + each) % 5] for each in range(len(people) - 1)]
    await studio.world.rig(*losers[:seat], "R7", *losers[seat:], turn=seat, **position)
    await studio.move(people[seat], "play R7")


async def _stack(studio, people):
    await studio.world.rig(
        "G1 G2", "RD G3", "BD G3 G4", *_HANDS[: len(people) - 3], turn=1, rules={"stacking": "same"}
    )
    await studio.move(people[1], "play RD")
    await studio.world.wait(5)
    await studio.move(people[2], "play BD")


async def stories(studio):
    world, me = studio.world, studio.me
    people = [me, *studio.friends, studio.crowd[2]]
    await studio.deal(*people[1:], target=0)
    await _stack(studio, people)
    await _won_by(studio, people, 1)
    yield "story-one-round", world.table
    result = world.table
    await studio.tap(result, "rematch")
    await studio.tap(world.table, "target")
    for person in people[1:4]:
        await studio.tap(world.table, "join", by=person)
    yield "story-rematch", world.table
    await studio.tap(world.table, "join", by=people[4])
    await world.wait(1)
    studio.hand = await me.slash("uno hand")
    for winner in (3, 2, 3):
        await _won_by(studio, people, winner)
        await world.wait(LIVE.result_seconds)
    await _stack(studio, people)
    await _won_by(studio, people, 0)
    yield "story-round", world.table
    while world.state:
        await world.wait(LIVE.result_seconds)
        await _won_by(studio, people, 0)
    yield "story-match", world.table
    yield "story-match-hand", studio.hand
    yield "story-details", await studio.tap(world.table, "result")
    yield "story-achievements", await studio.tap(await me.slash("uno stats"), "achievements")


async def crowded_results(studio):
    people = [studio.me, *studio.crowd]
    await studio.deal(*people[1:])
    await _stack(studio, people)
    await _won_by(studio, people, 4)
    yield "story-round-10", studio.world.table
    await studio.world.wait(LIVE.result_seconds)
    await _won_by(studio, people, 4)
    yield "story-match-10", studio.world.table
