"""What the screens say of those who are out of the round or of the match."""

from bot.engine.cards import Seat
from bot.engine.round import Exit
from bot.screens.render_context import RenderContext
from bot.tables.watching import eliminated
from bot.ui.text import lines, unbroken

KNOCKED_OUT = "💥"
ELIMINATED = "❌"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def medal(place: int) -> str:
    return _MEDALS.get(place) or f"`{place}`"


def finishers(scene: RenderContext) -> dict[Seat, int]:
    """The places taken so far in a round that is played on."""
    seats = (out.seat for out in scene.view.out if out.how is Exit.FINISHED)
    return {seat: place for place, seat in enumerate(seats, start=1)}


def marks(scene: RenderContext) -> dict[Seat, str]:
    """A sign for each player who only watches, best placed first."""
    if not (scene.view.out or eliminated(scene.table)):
        return {}
    places, table = finishers(scene), scene.table
    return (
        {seat: medal(place) for seat, place in places.items()}
        | {out.seat: KNOCKED_OUT for out in reversed(scene.view.out) if out.seat not in places}
        | {seat: ELIMINATED for seat in reversed(eliminated(table)) if seat in table.present}
    )


def roster(scene: RenderContext) -> str:
    def line(seat: Seat, mark: str) -> str:
        state = {KNOCKED_OUT: "mark-out-of-round", ELIMINATED: "mark-eliminated"}.get(mark, "mark-finished")
        total = scene.words("seat-total", total=scene.view.totals[seat])
        return " · ".join(map(unbroken, (f"{mark} {scene.name(seat)}", scene.words(state), total)))

    return lines(*(line(seat, mark) for seat, mark in marks(scene).items()))


def in_a_line(scene: RenderContext) -> str | None:
    names = " · ".join(f"{mark}\u00a0{scene.name(seat)}" for seat, mark in marks(scene).items())
    return f"-# {scene.words('watching', name=names)}" if names else None


def why_watching(scene: RenderContext) -> str | None:
    """Why the reader has no cards, if they are out."""
    seat, words, rules = scene.seat, scene.words, scene.view.ruleset.rules
    if seat is None or seat not in marks(scene):
        return None
    if number := eliminated(scene.table).get(seat):
        return words("you-are-eliminated", target=rules.target, number=number)
    if place := finishers(scene).get(seat):
        return words("you-finished", medal=medal(place), place=place)
    return words("you-are-knocked-out", limit=rules.mercy)
