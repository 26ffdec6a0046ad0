"""Commands about the table in this channel: showing it, leaving, kicking, pausing, resuming and stopping."""

from functools import partial

from bot.engine.refusal import Refused
from bot.tables import pausing, seats
from bot.tables.table import Phase, Table
from bot.ui.message import Message
from bot.ui.router import Handler
from bot.ui.screens.results import score_sheet
from bot.ui.screens.scene import Scene
from bot.ui.tap import Tap
from bot.ui.taps.answers import act, change, shelved_here, table_here, table_of, unchanged, with_new_table


async def show_table(tap: Tap) -> None:
    table = await table_here(tap)
    await with_new_table(tap, table, change(tap, table, "table", unchanged))


async def show_scores(tap: Tap) -> None:
    await tap.reply(score_sheet(Scene(await _open_or_shelved(tap), tap.words, tap.app.emojis)))


async def leave(tap: Tap) -> None:
    await change(tap, await _open_or_shelved(tap), "leave", partial(seats.leave, caller=tap.caller))
    await tap.tell(tap.words("you-left"))


async def kick(tap: Tap, user_id: int) -> None:
    await change(tap, await table_here(tap), "kick", partial(seats.kick, caller=tap.caller, user_id=user_id))
    await tap.tell(tap.words("done-kicked"))


async def pause(tap: Tap, shelve: bool) -> None:
    def edit(table: Table, now: float) -> Table:
        if not (shelve and table.paused):
            table = pausing.pause(table, now, tap.caller)
        return pausing.shelve(table, now) if shelve else table

    await change(tap, await table_here(tap), "pause", edit)
    await tap.tell(tap.words("done-shelved" if shelve else "done-paused"))


async def stop(tap: Tap) -> None:
    await change(tap, await _open_or_shelved(tap), "stop", partial(pausing.stop, caller=tap.caller))
    await tap.tell(tap.words("done-stopped"))


async def resume_here(tap: Tap) -> None:
    """The caller's own paused match comes before one that is only in the way."""
    current, shelved = tap.app.hall.at(tap.channel_id), shelved_here(tap)
    paused = (table for table in (current, shelved) if table and table.paused)
    table = max(paused, key=lambda table: tap.caller.id in table.people, default=current)
    if table is None:
        raise Refused("nothing-to-resume")
    await _make_room(tap, table)
    await with_new_table(tap, table, _resumed(tap, table))


async def take_up(tap: Tap, table_id: int) -> None:
    """Resume, from the offer that `/uno start` makes."""
    table = await table_of(tap, table_id)

    async def resumed() -> Table:
        after = await _resumed(tap, table)
        await tap.update(Message.saying(tap.words("done-resumed")))
        return after

    await with_new_table(tap, table, resumed())


async def resume(tap: Tap, table_id: int) -> None:
    await _make_room(tap, await table_of(tap, table_id))
    await act(tap, table_id, "resume", partial(pausing.resume, caller=tap.caller))


async def _make_room(tap: Tap, table: Table) -> None:
    """A shelved match needs its channel back. Only another paused one gives way."""
    current = tap.app.hall.at(table.channel_id)
    if current and table.phase is Phase.SHELVED:
        table.require_player_or_moderator(tap.caller)
        if not current.paused:
            raise Refused("channel-taken", channel=f"<#{table.channel_id}>")
        await change(tap, current, "shelve", pausing.shelve)


async def _resumed(tap: Tap, table: Table) -> Table:
    return await change(tap, table, "resume", partial(pausing.resume, caller=tap.caller))


async def _open_or_shelved(tap: Tap) -> Table:
    """Leaving and stopping are final, so they never reach past the table in view."""
    return (not tap.app.hall.at(tap.channel_id) and shelved_here(tap)) or await table_here(tap)


ROUTES: dict[str, Handler] = {"resume": resume, "take-up": take_up}
