"""What the screens say of those who are out of the round or of the match."""

from bot.engine.cards import Seat
from bot.engine.round import Exit
from bot.screens.once import shared
from bot.screens.render_context import RenderContext
from bot.ui.text import lines, unbroken

KNOCKED_OUT = "💥"
ELIMINATED = "❌"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place) or f"`{place}`"


def finishers(ctx: RenderContext) -> dict[Seat, int]:
    """The places taken so far in a round that is played on."""
    seats = (out.seat for out in ctx.view.out if out.how is Exit.FINISHED)
    return {seat: place for place, seat in enumerate(seats, start=1)}


@shared
def marks(ctx: RenderContext) -> dict[Seat, str]:
    """A sign for each player who only watches, best placed first."""
    if not (ctx.view.out or ctx.table.eliminated):
        return {}
    places, table = finishers(ctx), ctx.table
    return (
        {seat: medal(place) for seat, place in places.items()}
        | {out.seat: KNOCKED_OUT for out in reversed(ctx.view.out) if out.seat not in places}
        | {seat: ELIMINATED for seat in reversed(table.eliminated) if seat in table.present}
    )


def roster(ctx: RenderContext) -> str:
    def line(seat: Seat, mark: str) -> str:
        state = {KNOCKED_OUT: "mark-out-of-round", ELIMINATED: "mark-eliminated"}.get(mark, "mark-finished")
        total = ctx.words("seat-total", total=ctx.view.totals[seat])
        return " · ".join(map(unbroken, (f"{mark} {ctx.name(seat)}", ctx.words(state), total)))

    return lines(*(line(seat, mark) for seat, mark in marks(ctx).items()))


def on_hand(ctx: RenderContext) -> str | None:
    if not (watching := marks(ctx)):
        return None
    names = " · ".join(f"{mark}\u00a0{ctx.name(seat)}" for seat, mark in watching.items())
    return f"-# {ctx.words('watching', name=names)}"


def why_watching(ctx: RenderContext) -> str | None:
    """Why the reader has no cards, if they are out."""
    seat, words, rules = ctx.seat, ctx.words, ctx.view.ruleset.rules
    if seat is None or seat not in marks(ctx):
        return None
    if number := ctx.table.eliminated.get(seat):
        return words("you-are-eliminated", target=rules.target, number=number)
    if place := finishers(ctx).get(seat):
        return words("you-finished", medal=medal(place), place=place)
    if any(out.seat == seat and out.by_joker for out in ctx.view.out):
        return words("you-are-put-out")
    return words("you-are-knocked-out", limit=rules.mercy)
