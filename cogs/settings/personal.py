"""`/uno help`, `/uno settings` and `/uno forget`."""

import asyncio
import logging
from typing import Literal

from pydantic import ValidationError

from bot.engine.refusal import Refused
from bot.interactions.router import Handler, handles
from bot.interactions.tap import Tap
from bot.store import erasure
from bot.store.db.daily_copies import Keeping
from bot.tables.table import Table
from bot.ui.localizer import languages, localizer_for
from bot.ui.message import Message
from cogs.settings import personal_screen

log = logging.getLogger(__name__)

Setting = Literal["hand", "reminders", "forced_moves", "language"]


@handles("help")
async def show_help(tap: Tap, page: personal_screen.HelpPage) -> None:
    await tap.show(personal_screen.help_page(tap.words, page, _table_of_reader(tap), tap.app.contact))


def _table_of_reader(tap: Tap) -> Table | None:
    """The latest that they play at from here, or else this channel's."""
    tables = tap.app.open_tables
    here = tables.at(tap.channel_id)
    within_reach = (
        table
        for table in tables
        if table is here
        or (tap.in_bot_dm and table.holds_channel)
        or (table.kind.personal and (not tap.in_server or not here or table.channel_id == tap.channel_id))
    )
    theirs = (table for table in within_reach if tap.caller.id in table.people)
    return max(theirs, key=lambda table: table.active_at, default=here)


async def show_settings(tap: Tap) -> None:
    await tap.show(personal_screen.settings(tap.words, await tap.app.store.people.get(tap.caller.id)))


@handles("setting")
async def change_setting(tap: Tap, name: Setting) -> None:
    await save_setting(tap, name, show_settings)


async def save_setting(tap: Tap, name: Setting, show: Handler) -> None:
    """Save what was chosen in a setting's menu, and answer through `show`."""
    value = "".join(tap.values)
    changes = {name: None if name == "language" and value not in languages() else value}
    try:
        settings = await tap.app.store.people.update(tap.caller.id, **changes)
    except ValidationError:
        raise Refused("unknown-button") from None
    tap.words = localizer_for(settings.language, tap.caller.locale)
    await show(tap)
    tap.app.publisher.person_changed(tap.caller.id, moved=name == "hand")


async def offer_to_forget(tap: Tap) -> None:
    await tap.show(personal_screen.forget_offer(tap.words, await _backups(tap)))


@handles("forget")
async def forget(tap: Tap, confirmed: bool) -> None:
    if confirmed:
        in_events = await tap.app.forget_person(tap.caller.id)
        at_tables = await tap.app.open_tables.forget(tap.caller.id)
        await tap.app.publisher.tokens.forget(tap.caller.id)
        had_settings = await tap.app.store.people.erase(tap.caller.id)
        await erasure.forget(
            tap.app.store.database, tap.caller.id, erased_elsewhere=in_events or at_tables or had_settings
        )
        log.info("A person asked to be forgotten, and has been")
        await tap.show(personal_screen.forgotten(tap.words, await _backups(tap)))
    else:
        await tap.show(Message.saying(tap.words("done-not-forgotten")))


async def _backups(tap: Tap) -> Keeping:
    return await asyncio.to_thread(tap.app.store.daily_copies.keeping)
