"""What a result leaves to retell: the awards, the evening's tally and new achievements."""

from bot.screens.render_context import RenderContext
from bot.tables import evening
from bot.tables.awards import awards
from bot.ui.text import lines, unbroken

_MOST_IN_TALLY = 4


def award_lines(ctx: RenderContext) -> str:
    said = (
        ctx.sentence(f"award-{award.name}", [award.seat], award.target, count=award.figure)
        for award in awards(ctx.table)
    )
    return lines(*said)


def tally(ctx: RenderContext) -> str | None:
    """Who at this table has won most since the first match. There is none until a rematch."""
    wins = evening.wins(ctx.table)
    leaders = sorted((seat for seat, won in enumerate(wins) if won), key=lambda seat: -wins[seat])
    if not (ctx.table.evening and leaders):
        return None
    named = [unbroken(f"{ctx.name(seat)} **{wins[seat]}**") for seat in leaders[:_MOST_IN_TALLY]]
    named += ["…"] if len(leaders) > _MOST_IN_TALLY else []
    return ctx.words("tally-tonight" if ctx.table.pace.live else "tally-so-far", wins=" · ".join(named))


def unlocked(ctx: RenderContext, *, in_full: bool = False) -> str:
    """New achievements. A hand has its reader's, and the table one line for everyone's."""
    words = ctx.words
    new = {seat: player.unlocked for seat, player in enumerate(ctx.table.players) if player.unlocked}
    if ctx.seat is not None and not in_full:
        new = {seat: names for seat, names in new.items() if seat == ctx.seat}

    def line(seat: int) -> str:
        titles = ", ".join(f"**{words(f'achievement-{name}')}**" for name in new[seat])
        return ctx.sentence("achievement-new", [seat], titles=titles)

    if in_full or len(new) < 2:
        return lines(*map(line, new))
    first = max(new, key=lambda seat: len(new[seat]))
    return f"{line(first)} · {words('achievement-others')}"
