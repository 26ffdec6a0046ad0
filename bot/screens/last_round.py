"""What screens say of a last round, proposed or decided, and the buttons that propose, agree and withdraw."""

from bot.engine.cards import Seat
from bot.screens.once import shared
from bot.screens.render_context import RenderContext
from bot.tables import last_round
from bot.tables.player import Vote
from bot.tables.table import Table
from bot.ui.blocks import Block


def status(ctx: RenderContext) -> str | None:
    """Why this round is the last, or who wants it to be."""
    table = ctx.table
    if table.last_round_cause:
        return ctx.words(f"last-round-{table.last_round_cause}")
    if not (seats := _agreeing(ctx)):
        return None
    needed = last_round.needed(table)
    return ctx.words(f"{topic(table)}-proposed", name=ctx.names(seats), count=len(seats), needed=needed)


def why_it_ended(ctx: RenderContext) -> str | None:
    """Says that the clock or a vote ended the match, if one did."""
    match, cause = ctx.table.game, ctx.table.last_round_cause
    return ctx.words(f"match-ended-{cause}") if cause and match.winners else None


def button(ctx: RenderContext) -> list[Block]:
    """The reader's one button: to propose, to agree or to withdraw. Empty if they can do none of these."""
    table, seat = ctx.table, ctx.seat
    if seat is None or table.paused or not last_round.undecided(table):
        return []
    number = table.game.round_number
    if table.players[seat].last_round is Vote.AGREED and last_round.has_a_say(table, seat):
        return [ctx.button("last-round-withdraw", "last-round-withdraw", number)]
    if not last_round.may_agree(table, seat):
        return []
    label = topic(table) + ("-agree" if _agreeing(ctx) else "")
    return [ctx.button(label, "last-round", number)]


def answer_button(ctx: RenderContext) -> list[Block]:
    """The reader's `button`, but only while a proposal is open. That is when it is shown on the hand."""
    return button(ctx) if _agreeing(ctx) else []


@shared
def _agreeing(ctx: RenderContext) -> list[Seat]:
    return last_round.agreeing(ctx.table)


def topic(table: Table) -> str:
    """What a vote is about, as the prefix of its messages. Between rounds it ends the match at once."""
    return "end-here" if table.game.round.over else "last-round"
