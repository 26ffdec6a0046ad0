"""The lobby's `Same as last time` button."""

from functools import partial

from bot.engine.refusal import Refused
from bot.interactions.answers import act, table_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.store.current_setups import last_setup
from bot.tables import last_time


@handles("last-time")
async def same_as_last_time(tap: Tap, table_id: int) -> None:
    table = await table_of(tap, table_id)
    table.require_host(tap.caller)
    last = await last_setup(tap.app.store, table.guild_id, table.host_id)
    if last is None:
        raise Refused("no-last-time")
    await act(tap, table_id, "last time", partial(last_time.repeat, caller=tap.caller, last=last))
