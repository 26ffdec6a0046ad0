"""A server's leaderboard, and one person's record."""

from dataclasses import asdict
from typing import get_args

from bot.screens.names import distinct
from bot.screens.results import GOLD
from bot.screens.watchers import medal
from bot.store.results.standings import By, Page, Period, Ranked, Standing
from bot.tables.player import Caller
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines, short_name, unbroken
from cogs.standings.boards_screen import Board

_RECORD = ("rating", "matches", "rounds", "points", "streak", "bluffs", "challenges", "catches")


def leaderboard(
    words: Localizer, page: Page, by: By, period: str, caller: Caller, board: Board | None = None
) -> Message:
    board = board or Board(period)
    names, suffix = _names(page, caller), board.suffix

    def line(ranked: Ranked) -> str:
        rank, standing = ranked
        figure = words(f"board-figure-{by}", count=getattr(standing, by))
        played = unbroken(words("board-played", count=standing.matches))
        name = names[standing.user_id]
        name = f"__{name}__" if standing.user_id == caller.id else name
        return f"{medal(rank)} {name} · **{figure}** · {played}"

    def leading_to(label: str, by: By, period: str, number: int, *, chosen: bool = False) -> Block:
        to = blocks.route("board", caller.id, by, period, number, label)
        style = Style.PRIMARY if chosen else Style.PLAIN
        return blocks.button(words(label), to, style, enabled=0 <= number < page.pages)

    own = line(page.own) if page.own else f"-# {words(f'board-unranked{suffix}', name=names[caller.id])}"
    counter = words("board-page", number=page.number + 1, pages=page.pages)
    title = lines(
        f"## {words('board-title')}", board.heading(words), f"-# {counter}" if page.pages > 1 else None
    )
    periods = ({"season": board.running.key} if board.running else {}) | {
        each: each for each in get_args(Period)
    }
    rows = [
        blocks.text(
            lines(title, *map(line, page.rows))
            if page.rows
            else lines(
                title,
                words(f"board-empty{suffix}"),
                None if suffix == "-past" else words("board-how-to-get-on"),
            )
        )
    ]
    if page.rows and page.own not in page.rows:
        rows += [blocks.separator(), blocks.text(own)]
    pages = [
        leading_to("label-previous", by, period, page.number - 1),
        leading_to("label-next", by, period, page.number + 1),
    ]
    return Message(
        blocks.card(*rows, accent=GOLD),
        *blocks.rows(
            [leading_to(f"label-by-{each}", each, period, 0, chosen=each == by) for each in get_args(By)]
        ),
        *blocks.rows(
            [
                leading_to(f"label-period-{label}", by, each, 0, chosen=each == period)
                for label, each in periods.items()
            ]
        ),
        board.menu(words, caller.id, by),
        *blocks.rows(pages if page.pages > 1 else []),
    )


def _names(page: Page, caller: Caller) -> dict[int, str]:
    """Escaped, by user id. Namesakes are numbered in that order, so that sorting does not swap them."""
    shown = (standing for _, standing in (*page.rows, *filter(None, [page.own])))
    names = {standing.user_id: standing.name for standing in shown}
    ids = sorted(names)
    if caller.id not in names:
        ids, names[caller.id] = [*ids, caller.id], caller.name
    return dict(zip(ids, map(escape, distinct(short_name(names[each]) for each in ids)), strict=True))


def record(
    words: Localizer,
    name: str,
    standing: Standing | None,
    honours: str = "",
    in_season: Standing | None = None,
) -> Message:
    name = escape(short_name(name))
    if standing is None:
        return Message.saying(lines(words("stats-none", name=name), honours))
    figures = {field: value for field, value in asdict(standing).items() if isinstance(value, int)}
    said = (words(f"stats-{line}", **figures) for line in _RECORD)
    season = words("stats-rating-season", rating=in_season.rating) if in_season else None
    text = lines(f"## {name}", season, f"-# {words('label-period-all')}", *said, honours)
    return Message(blocks.card(blocks.text(text), accent=GOLD))
