"""Screens that are worth reading but not photographing: forms, replies, refusals and notices."""

from bot.engine.jokers.joker import Joker
from cogs.jokers.draft import KINDS
from tests.e2e.editing import open_menus
from tests.e2e.nights import call_round


async def every_effect(studio):
    editor = await open_menus(studio.me)
    for kind in KINDS:
        await studio.me.tap(editor, _menu(editor, "joker-kind"), [kind])
        yield f"effect-{kind}", editor
    yield "joker-form", await studio.tap(editor, "joker-write")


def _menu(message, verb):
    return next(menu["custom_id"] for menu in message.menus if menu["custom_id"].startswith(f"uno:{verb}"))


async def refusals(studio):
    world, me, (bo, cy, _) = studio.world, studio.me, studio.friends
    await studio.clear()
    for command in ("uno hand", "uno-admin server", "uno-mod log", "uno-event start", "uno resume"):
        yield f"refused: /{command}", await cy.slash(command)
    yield "refused: no such preset", await cy.slash("uno start", preset="Friday")
    yield "refused: alone", await studio.tap(await world.lobby(me), "start")
    await studio.deal(bo)
    for command in ("uno start", "uno stop", "uno leave"):
        yield f"at a busy table: /{command}", await cy.slash(command)
    yield "stop", await me.slash("uno stop")
    await world.wait(3)
    yield "stopped-table", world.table


async def moderation(studio):
    world, bo = studio.world, studio.friends[0]
    mo = world.person("Mo", locale=world.locales[bo.id], permissions=["manage_guild", "manage_messages"])
    yield "ban", await mo.slash("uno-mod ban", player=bo)
    yield "banned", await bo.slash("uno start")
    yield "unban", await mo.slash("uno-mod unban", player=bo)
    await world.store.jokers.add(world.guild.id, bo.id, Joker(name="Rude"))
    yield "blank", (question := await mo.slash("uno-mod blank", joker="Rude"))
    yield "blanked", await studio.tap(question, "blank", by=mo)
    yield "export", await mo.slash("uno-admin export")
    yield "season-end", await mo.slash("uno-admin season end")
    yield "log", await mo.slash("uno-mod log")


async def running_an_event(studio):
    world, me = studio.world, studio.me
    channel = world.guild.create_text_channel("cup")

    def board():
        return next(each for each in world.messages(channel.id) if not each.private)

    yield "event-no-such-time", await me.slash("uno-event create", channel, time="8", zone="UTC")
    yield "event-created", await me.slash("uno-event create", channel, time="20:30", zone="UTC", games=1)
    await world.wait(3)
    yield "event-too-few", await me.slash("uno-event start", channel)
    for person in studio.crowd[4:]:
        joined = await studio.tap(board(), "event-join", by=person)
    yield "event-joined", joined
    yield "event-moved", await me.slash("uno-event move", channel, time="21:00")
    yield "event-show", await me.slash("uno event", channel)
    yield "event-cancel", await me.slash("uno-event cancel", channel)
    yield "event-started", await me.slash("uno-event start", channel)
    await world.wait(5)
    table = next(each for each in world.app.open_tables if each.parent_id == channel.id)
    for message in world.messages(table.channel_id):
        yield "event-table", message
    yield "event-remove", await me.slash("uno-event remove", channel, player=studio.crowd[-1])
    await world.app.open_tables.change(table.id, "rig", call_round)
    await world.wait(5)
    yield "event-champion", board()
    for message in (*world.messages(table.channel_id)[-2:], world.messages(channel.id)[-1]):
        yield "event-over", message


SCENES = (every_effect, refusals, moderation, running_an_event)
