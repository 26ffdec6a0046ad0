"""What an organiser does to a night that cannot be undone: removing, kicking, stopping and cancelling."""

from dataclasses import replace
from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.answers import change, table_of
from bot.interactions.commands import UserId, command
from bot.interactions.drafts import cancel_route, question_or_cancel
from bot.interactions.rights import Right, has, require
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.tables import pausing, seats
from bot.tables.open_tables import Edit
from bot.tables.player import Caller
from bot.tables.table import Phase, Table
from bot.tournament import entries
from bot.tournament.night import Night
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.events.director import Director
from cogs.events.night_messages import words_of
from cogs.events.organising import leave, night_of, organised_here
from cogs.events.screens import title, when


@command("uno-event remove")
async def offer_to_remove(tap: Tap, player: UserId) -> None:
    night, words = await organised_here(tap), tap.words
    if player == tap.caller.id:  # as a removal, it would put the others' title in doubt
        await leave(tap, night.id)
        return
    entries.remove(night, 0, player, tap.caller.id)  # nobody is asked about what would be refused
    yes = words("label-event-remove"), route("event-remove", night.id, player)
    await _ask(tap, night, words("event-remove-question", player=f"<@{player}>"), yes)


@handles("event-remove")
async def remove(tap: Tap, night_id: int, user_id: int) -> None:
    await require(tap, Right.EVENT)
    if user_id == tap.caller.id:
        await leave(tap, night_id, sure=True)
        return
    night = await night_of(tap, night_id)
    await tap.app.own(Director).remove(night.id, user_id, tap.caller)
    await tap.show(Message.saying(tap.words("done-event-removed")))
    await _disclose(tap, night, "event-removed-by-player", player=f"<@{user_id}>")


@handles("event-kick")
async def kick(tap: Tap, table_id: int, user_id: int, sure: bool = False) -> None:
    """Kick a player from a night's table. The kicker becomes a referee, unless the player was away."""
    edit, words = partial(seats.kick, caller=await _referee(tap), user_id=user_id), tap.words
    night, table = await _checked(tap, table_id, edit)
    if user_id != tap.caller.id and not table.people[user_id].away:
        if not sure:
            yes = words("label-event-remove"), route("event-kick", table.id, user_id, 1)
            await _ask(tap, night, words("event-kick-question", player=f"<@{user_id}>"), yes)
            return
        intervene = partial(entries.intervene, by=tap.caller.id, table_id=table.id)
        await tap.app.own(Director).change(night.id, intervene)
    await change(tap, table, "kick", edit)
    await tap.show(Message.saying(words("done-kicked")))


@handles("event-stop")
async def stop(tap: Tap, table_id: int, sure: bool = False) -> None:
    edit, words = partial(pausing.stop, caller=await _referee(tap)), tap.words
    night, table = await _checked(tap, table_id, edit)
    if not sure:
        yes = words("label-event-stop"), route("event-stop", table.id, 1)
        await _ask(tap, night, words("event-stop-question"), yes)
        return
    intervene = partial(entries.intervene, by=tap.caller.id, table_id=table.id)
    await tap.app.own(Director).change(night.id, intervene)
    await change(tap, table, "stop", edit)
    await tap.show(Message.saying(words("done-event-game-stopped")))


async def _referee(tap: Tap) -> Caller:
    """An event is the server's, so its tables are moderated by the server's organisers and moderators."""
    return replace(tap.caller, moderator=tap.server_rights.manage_messages or await has(tap, Right.EVENT))


async def _checked(tap: Tap, table_id: int, edit: Edit) -> tuple[Night, Table]:
    """The night and its table, unless the edit would be refused. A competitor may act only at their own."""
    table = await table_of(tap, table_id)
    if table.phase is Phase.OVER:
        raise Refused("table-over")
    night = await night_of(tap, table.night_id or 0)
    await tap.app.store.sanctions.require_not_banned(table.guild_id, tap.caller.id)
    edit(table, tap.app.clock.now())
    if table.seat_of(tap.caller.id) is None and entries.is_competing(night, tap.caller.id):
        raise Refused("event-rivals-table")
    return night, table


async def _ask(tap: Tap, night: Night, question: str, yes: tuple[str, str]) -> None:
    words = tap.words
    cost = words("event-costs-your-title" if entries.can_win(night, tap.caller.id) else "event-bars-you")
    text = lines(
        question,
        None if tap.caller.id in night.referees else cost,
        words("event-may-cost-the-title") if night.sittings else None,
    )
    await tap.show(question_or_cancel(words, text, yes))


async def _disclose(tap: Tap, night: Night, message: str, **facts: str) -> None:
    """Say in public what an organiser did to a night in which they take part."""
    if night.entrant(tap.caller.id):
        words = await words_of(tap.app.store, night)
        said = words(message, organiser=f"<@{tap.caller.id}>", event=title(words, night), **facts)
        await tap.reply(Message.saying(said), public=True)


@command("uno-event cancel")
async def offer_to_cancel(tap: Tap) -> None:
    night, words = await organised_here(tap), tap.words
    choices = {"label-event-cancel": 1}
    if night.plan.weekly:
        choices = {"label-event-cancel-once": 0, "label-event-cancel-all": 1}
    buttons = [
        blocks.button(words(label), route("event-cancel", night.id, for_good), Style.DANGER)
        for label, for_good in choices.items()
    ]
    buttons.append(blocks.button(words("label-keep"), cancel_route()))
    question = words("event-cancel-question", event=title(words, night), date=when(night.start.moment))
    await tap.show(Message(blocks.text(question), *blocks.rows(buttons)))


@handles("event-cancel")
async def cancel(tap: Tap, night_id: int, for_good: bool) -> None:
    await require(tap, Right.EVENT)
    night = await night_of(tap, night_id)
    await tap.app.own(Director).cancel(night, tap.caller, for_good=for_good)
    await tap.show(Message.saying(tap.words("done-event-cancelled")))
    await _disclose(tap, night, "event-cancelled-by-player")
