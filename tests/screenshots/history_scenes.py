"""The screens of history, seasons, moderation and tournament nights."""

from tests.e2e.test_events import call_round
from tests.store.records import finish


async def history(studio):
    world, me, (bo, cy, _) = studio.world, studio.me, studio.friends
    store, guild_id = world.store, world.guild.id
    for name in ("Autumn", "Winter"):
        if season := await store.seasons.running(guild_id):
            await store.seasons.end(guild_id, season.number, world.clock.wall(), me.id)
        await store.seasons.start(guild_id, name, me.id, world.clock.wall())
        for order in ((bo, me, cy), (me, cy), (bo, cy)):
            await finish(store.database, *(each.id for each in order), guild=guild_id, at=world.clock.wall())
    page = await me.slash("uno history", player=bo)
    yield "history", page
    yield "history-sheet", await me.tap(page, "uno:history-sheet:0:0", ["1"])
    yield "leaderboard-season", await me.slash("uno leaderboard")
    yield "leaderboard-winners", await me.slash("uno leaderboard", period="winners")
    yield "stats-against", await me.slash("uno stats", player=bo)
    yield "mod-void", await me.slash("uno mod void", match=1)
    yield "mod-reset", await me.slash("uno mod reset", player=bo)
    yield "mod-log", await me.slash("uno mod log")


async def tournament(studio):
    world, me = studio.world, studio.me

    def board():
        return next(each for each in world.public if "Friday Cup" in each.text)

    await me.slash("uno event create", time="20:30", zone="Europe/London", weekly=True, title="Friday Cup")
    await world.wait(3)
    for person in (me, *studio.friends, *(world.person(name) for name in ("Maximiliana", "Ola", "Pip"))):
        await person.press(board(), person.label(board(), "event-join"))
    await world.wait(3)
    yield "event-sign-up", board()
    await me.slash("uno event start")
    await world.wait(5)
    for table in world.app.open_tables:
        if table.event_id:
            await world.app.open_tables.change(table.id, "rig", call_round)
    await world.wait(3)
    yield "event-standings", board()
