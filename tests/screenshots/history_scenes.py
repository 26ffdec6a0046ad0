"""The screens of history, seasons, moderation and tournament nights."""

from dataclasses import replace

from bot.engine.jokers.effects import Dare
from bot.engine.jokers.joker import Joker
from bot.tournament.progress import BREAK_SECONDS
from tests.e2e.nights import finish_tables
from tests.store.records import placing, record


async def history(studio):
    world, me, (bo, cy, _) = studio.world, studio.me, studio.friends
    store, guild_id = world.store, world.guild.id
    for name in ("Autumn", "Winter"):
        if season := await store.seasons.running(guild_id):
            await store.seasons.end(guild_id, season.number, world.clock.wall(), me.id)
        await store.seasons.start(guild_id, name, me.id, world.clock.wall(), locale=world.locales[me.id])
        for order in ((bo, me, cy), (me, cy), (bo, cy)):
            await record(store.database, *_placings(order), guild=guild_id, at=world.clock.wall())
    page = await me.slash("uno history", player=bo)
    yield "history", page
    yield "history-sheet", await me.tap(page, "uno:history-sheet:0:0", ["1"])
    yield "leaderboard-season", await me.slash("uno leaderboard")
    yield "leaderboard-winners", await me.slash("uno leaderboard", period="winners")
    yield "stats-against", await me.slash("uno stats", player=bo)
    yield "mod-void", await me.slash("uno-admin void", match=1)
    yield "mod-reset", await me.slash("uno-admin reset", player=bo)
    yield "mod-ban", await me.slash("uno-mod ban", player=cy)
    await me.slash("uno-mod unban", player=cy)
    rude = Joker(name="Rude", effects=(Dare(who="next", text="Insult the host", forfeit=2),))
    await store.jokers.add(guild_id, cy.id, rude)
    blanking = await me.slash("uno-mod blank", joker=rude.name)
    yield "mod-blank", blanking
    await studio.tap(blanking, "blank")
    question = await me.slash("uno-admin season end")
    yield "season-end-question", question
    await studio.tap(question, "season-end")
    await world.wait(3)
    yield "season-over", world.table
    yield "season-started", await me.slash("uno-admin season start", title="Spring")
    yield "mod-log", await me.slash("uno-mod log")


def _placings(order):
    for seat, person in enumerate(order):
        won = {} if seat else {"total": 50, "rounds_won": (50,)}
        yield replace(placing(seat, person.id, seat + 1, **won), name=person.name)


async def tournament(studio):
    world, me = studio.world, studio.me

    def board():
        return next(each for each in world.public if "Friday Cup" in each.text)

    await studio.clear()
    await me.slash(
        "uno-event create", time="20:30", zone="Europe/London", weekly=True, games=1, title="Friday Cup"
    )
    await world.wait(3)
    for person in (me, *studio.friends, *(world.person(name) for name in ("Maximiliana", "Ola", "Pip"))):
        await person.press(board(), person.label(board(), "event-join"))
    await world.wait(3)
    yield "event-sign-up", board()
    await me.slash("uno-event start")
    await world.wait(5)
    yield "event-playing", board()
    await finish_tables(world)
    yield "event-standings", board()
    yield "event-cancel", await me.slash("uno-event cancel")
    await world.wait(BREAK_SECONDS)
    await finish_tables(world)
    yield "event-champion", board()
