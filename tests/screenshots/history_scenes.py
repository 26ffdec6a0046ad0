"""The screens of history, seasons and moderation."""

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
