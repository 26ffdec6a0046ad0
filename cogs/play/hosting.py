"""Commands about the table in this channel: showing it, leaving, kicking, pausing, resuming and stopping."""

from functools import partial

from bot.engine.refusal import Refused
from bot.interactions import access
from bot.interactions.answers import (
    act,
    change,
    shelved_matches,
    table_here,
    table_of,
    unchanged,
    with_hand,
    with_new_table,
)
from bot.interactions.commands import UserId, command
from bot.interactions.drafts import question_or_cancel
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import rated
from bot.screens.render_context import RenderContext
from bot.screens.results import score_sheet
from bot.tables import pausing, practice, seats
from bot.tables.rated import walking_away_may_cost
from bot.tables.table import Table
from bot.ui.blocks import route
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.events import organising, refereeing
from cogs.play import more, shelved
from cogs.standings import history


@command("uno table")
async def show_table(tap: Tap) -> None:
    """Post this channel's table again. If there is none, show the channel's night."""
    if not tap.app.open_tables.at(tap.channel_id) and await organising.night_here(tap):
        await organising.show(tap)
        return
    table = await table_here(tap)
    await with_new_table(tap, table, change(tap, table, "table", unchanged))


@command("uno scores")
async def show_scores(tap: Tap) -> None:
    """Show the scores of the current match, or else of the finished or shelved one last played here."""
    open_tables = tap.app.open_tables
    current = open_tables.at(tap.channel_id)
    table = None if current and current.match else await open_tables.last_played(tap.guild_id, tap.channel_id)
    if not current and (not table or any(each.active_at > table.active_at for each in shelved_matches(tap))):
        await shelved.answer(tap, "scores")
        return
    ctx = RenderContext(table or await table_here(tap), tap.words, tap.app.emojis)
    await tap.reply(score_sheet(ctx, await _which_match(tap, table) if table else None))


async def _which_match(tap: Tap, table: Table) -> str:
    words, said = tap.words, tap.words("history-latest-here")
    if match := await tap.app.store.history.of_table(table.guild_id, table.id):
        return f"{said} · {words('history-match', number=match.number)} · {history.caption(words, match)}"
    return said


@command("uno hand", anywhere=True)
async def show_hand(tap: Tap) -> None:
    table = await table_of(tap, own.id) if (own := _practice_meant(tap)) else await table_here(tap)
    await with_hand(tap, table, "hand", unchanged)


def _practice_meant(tap: Tap, *, needs_a_seat: bool = True) -> Table | None:
    """The caller's practice round, unless this channel has a table that the command could be about."""
    unfinished = practice.open_for(tap.app.open_tables, tap.caller.id)
    if tap.in_bot_dm and not unfinished:
        raise Refused("needs-server")
    here = filter(None, (tap.app.open_tables.at(tap.channel_id), *shelved_matches(tap)))
    taken = any(not needs_a_seat or table.seat_of(tap.caller.id) is not None for table in here)
    return None if taken else unfinished


@command("uno leave", anywhere=True)
async def leave(tap: Tap) -> None:
    if own := _practice_meant(tap):
        await more.ask_to_leave(tap, own.id)
    elif not tap.app.open_tables.at(tap.channel_id):
        await shelved.answer(tap, "leave")
    elif _may_cost_rating(tap, table := await table_here(tap)):
        await more.ask_to_leave(tap, table.id)
    else:
        table = await change(tap, table, "leave", partial(seats.leave, caller=tap.caller))
        await tap.tell(rated.after_leaving(tap.words, table, tap.caller.id))


def _may_cost_rating(tap: Tap, table: Table) -> bool:
    return walking_away_may_cost(tap.app.store, table, tap.caller.id, tap.app.clock.wall())


@command("uno kick")
async def kick(tap: Tap, player: UserId) -> None:
    table = await table_here(tap)
    if not table.kind.hosted:
        await refereeing.kick(tap, table.id, player)
        return
    await change(tap, table, "kick", partial(seats.kick, caller=tap.caller, user_id=player))
    await tap.tell(tap.words("done-kicked"))


@command("uno pause")
async def pause(tap: Tap, shelve: bool = False) -> None:
    def edit(table: Table, now: float) -> Table:
        if not (shelve and table.paused):
            table = pausing.pause(table, now, tap.caller)
        return pausing.shelve(table, now) if shelve else table

    await change(tap, await table_here(tap), "pause", edit)
    await tap.tell(tap.words("done-shelved" if shelve else "done-paused"))


@command("uno stop", anywhere=True)
async def stop(tap: Tap) -> None:
    if own := _practice_meant(tap, needs_a_seat=not tap.caller.moderator):
        await more.ask_to_leave(tap, own.id)
    elif not tap.app.open_tables.at(tap.channel_id):
        await shelved.answer(tap, "stop")
    elif not (table := await table_here(tap)).kind.hosted:
        await refereeing.stop(tap, table.id)
    elif _may_cost_rating(tap, table):
        table.require_host(tap.caller)
        text = lines(f"### {tap.words('ask-stop')}", rated.before_stopping(tap.words, table))
        yes = tap.words("label-shelved-stop"), route("stop", table.id)
        await tap.show(question_or_cancel(tap.words, text, yes))
    else:
        await stop_now(tap, table.id)


@handles("stop")
async def stop_now(tap: Tap, table_id: int) -> None:
    table = await table_of(tap, table_id)
    table.require_host(tap.caller)  # a night's table has no host, and only its referees stop it
    await change(tap, table, "stop", partial(pausing.stop, caller=tap.caller))
    await tap.show(Message.saying(tap.words("done-stopped")))


@command("uno resume")
async def resume_here(tap: Tap) -> None:
    tables = _resumable(tap)
    if len(tables) > 1:
        await shelved.offer(tap, tables, "resume")
        return
    table = await table_of(tap, tables[0].id)
    await _prepare_to_resume(tap, table)
    await with_new_table(tap, table, _resumed(tap, table))


def _resumable(tap: Tap) -> list[Table]:
    """The matches that `/uno resume` may mean. One that the caller plays in comes before any other."""
    current, others = tap.app.open_tables.at(tap.channel_id), shelved_matches(tap)
    if current is None:
        if not others:
            raise Refused("nothing-to-resume")
        return others
    if not current.paused:
        return others[:1] or [current]  # either is refused, with its own reason
    return [table for table in (current, *others) if tap.caller.id in table.people] or [current]


@handles("shelved-choose")
async def choose_shelved(tap: Tap, command: shelved.Command) -> None:
    """A match was chosen from the menu that a command offered."""
    table_id = tap.picked_id()
    if command == "resume":
        await take_up(tap, table_id)
    else:
        await shelved.show(tap, await table_of(tap, table_id), command)


@handles("take-up")
async def take_up(tap: Tap, table_id: int) -> None:
    """Resume, from the offer that `/uno start` or `/uno resume` makes."""
    table = await table_of(tap, table_id)
    if not table.kind.public:
        raise Refused("unknown-button")
    await _prepare_to_resume(tap, table)

    async def resumed() -> Table:
        after = await _resumed(tap, table)
        await tap.update(Message.saying(tap.words("done-resumed")))
        return after

    await with_new_table(tap, table, resumed())


@handles("resume")
async def resume(tap: Tap, table_id: int) -> None:
    await _prepare_to_resume(tap, await table_of(tap, table_id))
    await act(tap, table_id, "resume", partial(pausing.resume, caller=tap.caller))


async def _prepare_to_resume(tap: Tap, table: Table) -> None:
    """Check that the channel can be used, and shelve any other paused match that holds it."""
    if not table.kind.in_channel:
        return
    if not table.paused or not (tap.caller.moderator or tap.caller.id in table.people):
        return  # resuming refuses it
    await access.require_now(tap, table)
    await access.require_chosen(tap, table)
    await access.require_bot_in_thread(tap, table)
    current = tap.app.open_tables.at(table.channel_id)
    if current and current.id != table.id:
        if not current.paused:
            raise Refused("channel-taken", channel=f"<#{table.channel_id}>")
        await change(tap, current, "shelve", pausing.shelve)


async def _resumed(tap: Tap, table: Table) -> Table:
    return await change(tap, table, "resume", partial(pausing.resume, caller=tap.caller))
