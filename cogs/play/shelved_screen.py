"""Naming a match that is not on show, asking before it is changed, and choosing among several."""

from collections.abc import Sequence
from typing import Literal

from bot.screens import rated, round_status
from bot.screens.render_context import RenderContext
from bot.screens.results import score_sheet
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.message import Message
from bot.ui.text import countdown, lines

Command = Literal["stop", "leave", "scores", "resume"]
Final = Literal["stop", "leave"]
"""The commands that cannot be undone."""

_NAMES_IN_A_LIST = 3


def describe(scene: RenderContext, most_names: int | None = None) -> str:
    seats = list(scene.table.present)
    named = seats[:most_names]
    return scene.words(
        "shelved-match",
        progress=round_status.progress(scene),
        names=scene.names(seats) if named == seats else ", ".join([*map(scene.name, named), "…"]),
        when=countdown(scene.table.active_at),
    )


def question(scene: RenderContext, command: Final) -> Message:
    buttons = [
        scene.button(f"shelved-{command}", "shelved-confirm", command, style=Style.DANGER),
        blocks.button(scene.words("label-cancel"), route("shelved-cancel")),
    ]
    asked = scene.words(f"shelved-ask-{command}", match=describe(scene))
    final = rated.before_leaving(scene.words, scene.table) if command == "leave" else None
    return Message(blocks.text(lines(asked, final)), *blocks.rows(buttons))


def scores(scene: RenderContext) -> Message:
    title = blocks.text(scene.words("shelved-scores", match=describe(scene)))
    return Message(title, *score_sheet(scene).blocks)


def choice(scenes: Sequence[RenderContext], command: Command) -> Message:
    """Matches are numbered, since two can have the same players and totals."""
    words, listed = scenes[0].words, list(enumerate(scenes[: blocks.MOST_OPTIONS], start=1))
    text = lines(
        f"### {words(f'shelved-which-{command}')}",
        *(f"`{number}` {describe(scene, _NAMES_IN_A_LIST)}" for number, scene in listed),
        words("shelved-more", count=len(scenes) - len(listed)) if len(scenes) > len(listed) else None,
    )
    options = (
        blocks.option(f"{number} · {round_status.progress(scene)}", scene.table.id, _totals(scene))
        for number, scene in listed
    )
    menu = blocks.select(route("shelved-choose", command), options, words("label-shelved-choose"))
    return Message(blocks.text(text), menu)


def _totals(scene: RenderContext) -> str:
    totals = enumerate(scene.table.game.totals)
    return " · ".join(f"{scene.label(seat)} {total}" for seat, total in totals if seat in scene.table.present)
