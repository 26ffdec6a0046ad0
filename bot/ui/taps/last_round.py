"""The `Last round` buttons."""

from functools import partial

from bot.tables import last_round
from bot.ui.interactions.router import Handler
from bot.ui.interactions.tap import Tap
from bot.ui.taps.answers import act


async def agree(tap: Tap, table_id: int, round_number: int) -> None:
    edit = partial(last_round.agree, caller=tap.caller, round_number=round_number)
    await act(tap, table_id, "last round", edit)


async def withdraw(tap: Tap, table_id: int, round_number: int) -> None:
    edit = partial(last_round.withdraw, caller=tap.caller, round_number=round_number)
    await act(tap, table_id, "no last round", edit)


ROUTES: dict[str, Handler] = {"last-round": agree, "last-round-withdraw": withdraw}
