"""The buttons that make moves, and that move a match on to its next or last round."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Literal

from bot.engine.actions import LEAVE, VOTE, Action, Verb
from bot.engine.cards import Card, Colour
from bot.engine.refusal import Refused
from bot.interactions.answers import act, change, table_of, unchanged, with_hand
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.last_round import topic
from bot.screens.render_context import RenderContext
from bot.tables import gameplay, last_round, seats
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.blocks import Style
from bot.ui.message import Message


@handles("move")
async def move(tap: Tap, table_id: int, stamp: str, notation: str) -> None:
    await _make(tap, table_id, stamp, notation.split(","))


@handles("pick")
async def pick(tap: Tap, table_id: int, stamp: str, menu: str) -> None:
    """Make the actions chosen in a menu. The ballot's menu also submits the ballot."""
    await _make(tap, table_id, stamp, [*tap.values, *([menu] if menu == str(VOTE) else [])])


@handles("call")
async def call(tap: Tap, table_id: int, verb: Literal["uno", "catch"]) -> None:
    await _make(tap, table_id, None, [verb])


@handles("call-out")
async def call_out(tap: Tap, table_id: int, menu: int) -> None:
    """`menu` only keeps the ids of two menus apart."""
    if not all(value.startswith(f"{Verb.CALL_OUT} ") for value in tap.values):
        raise Refused("unknown-button")
    await _make(tap, table_id, None, tap.values)


async def _make(tap: Tap, table_id: int, stamp: str | None, notations: Iterable[str]) -> None:
    """`stamp` names the prompt that the button was drawn for. Calls, catches and call-outs have none."""
    try:
        actions = [Action.parse(notation) for notation in notations]
    except ValueError:
        actions = []
    if not actions or LEAVE in actions:
        raise Refused("unknown-button")
    edit = partial(gameplay.move, caller=tap.caller, actions=actions, seen=stamp)
    await act(tap, table_id, "; ".join(map(str, actions)), edit, keep_picker=stamp is None)


@handles("wild")
async def wild(tap: Tap, table_id: int, stamp: str, card: Card) -> None:
    """Ask for a wild's colour. Nothing is played yet, and nobody else can tell."""

    def rehearse(table: Table, now: float) -> Table:
        colour = Colour.RED.on(table.require_playing().round.side)
        gameplay.move(table, now, tap.caller, [Action(Verb.PLAY, card, colour)], stamp)
        return table

    await with_hand(tap, await table_of(tap, table_id), "wild", rehearse, card)


@handles("refresh")
async def refresh(tap: Tap, table_id: int, which: str) -> None:
    """Redraw the hand. `which` only keeps the ids of Refresh and Cancel apart."""
    table = await table_of(tap, table_id)
    seated = table.phase is not Phase.OVER and tap.caller.id in table.people
    edit = partial(seats.looked_away, caller=tap.caller) if seated else unchanged
    await with_hand(tap, table, "refresh", edit)


@handles("hand")
async def my_hand(tap: Tap, table_id: int) -> None:
    await with_hand(tap, await table_of(tap, table_id), "hand", unchanged)


@handles("next")
async def next_round(tap: Tap, table_id: int, round_number: int) -> None:
    await act(tap, table_id, "ready", partial(gameplay.ready, caller=tap.caller, round_number=round_number))


@handles("last-round")
async def agree_to_last_round(tap: Tap, table_id: int, round_number: int, confirmed: str = "") -> None:
    """Ask first if this one vote would decide it. `confirmed` is the topic of the question answered."""

    def needs_asking(table: Table) -> bool:
        seat = last_round.voter(table, tap.caller, round_number)
        return last_round.decides_alone(table, seat) and confirmed != topic(table)

    def edit(table: Table, now: float) -> Table:
        if needs_asking(table):  # the table changed while the tap waited for it
            raise Refused("stale")
        return last_round.agree(table, now, tap.caller, round_number)

    await change(tap, await table_of(tap, table_id), "back", unchanged)  # someone who was away counts again
    table = await table_of(tap, table_id)
    with suppress(Refused):  # `act` meets it again, and notes it on the hand
        if needs_asking(table):
            ctx = RenderContext(table, tap.words, tap.app.emojis, table.seat_of(tap.caller.id))
            await tap.show(_last_round_question(ctx))
            return
    await act(tap, table_id, "last round", edit)


@handles("last-round-withdraw")
async def withdraw_from_last_round(tap: Tap, table_id: int, round_number: int) -> None:
    edit = partial(last_round.withdraw, caller=tap.caller, round_number=round_number)
    await act(tap, table_id, "no last round", edit)


def _last_round_question(ctx: RenderContext) -> Message:
    """Ask someone whose vote alone decides. The button carries the topic, as the round may end first."""
    asked, number = topic(ctx.table), ctx.table.game.round_number
    buttons = [
        ctx.button("last-round-withdraw", "more-page", "rules"),
        ctx.button(asked, "last-round", number, asked, style=Style.DANGER),
    ]
    return Message(blocks.card(blocks.text(ctx.words(f"{asked}-question"))), *blocks.rows(buttons))
