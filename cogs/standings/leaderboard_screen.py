"""A server's leaderboards, and the winners of the past ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from bot.screens.names import distinct
from bot.screens.results import GOLD
from bot.screens.watchers import medal
from bot.store.results.periods import season_of
from bot.store.results.seasons import Season
from bot.store.results.standings import By, Page, Period, Ranked
from bot.tables.player import Caller
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines, short_name, unbroken
from cogs.standings.seasons import dates, named, period_name

RECENT = ("last-week", "last-month")
WINNERS = "winners"
_LISTED_SEASONS = 20


@dataclass(frozen=True, slots=True)
class Selection:
    """Which of a server's leaderboards is shown."""

    period: str
    """A `Period`, one of `RECENT`, a season's key, or `WINNERS`."""
    seasons: Sequence[Season] = ()
    """All of the server's, the latest first."""

    @property
    def season(self) -> Season | None:
        return next((season for season in self.seasons if season.key == self.period), None)

    @property
    def running(self) -> Season | None:
        return next((season for season in self.seasons if not season.over), None)

    @property
    def suffix(self) -> str:
        """What this period adds to the message ids `board-empty` and `board-unranked`, such as `-week`."""
        if self.period in get_args(Period):
            return "" if self.period == "all" else f"-{self.period}"
        return "-season" if self.season and not self.season.over else "-past"

    def heading(self, words: Localizer) -> str | None:
        """The period's name, where no highlighted button gives it."""
        if season := self.season:
            return f"**{escape(season.name)}**\n-# {dates(words, season)}"
        named = self.period in RECENT or (self.period == "all" and self.running)
        return f"**{words(f'label-period-{self.period}')}**" if named else None

    def menu(self, words: Localizer, owner: int, by: By) -> Block:
        """The menu of earlier boards. It lists the seasons around the chosen one, so any can be reached."""
        latest = (season_of(self.period) or len(self.seasons)) + _LISTED_SEASONS // 2
        past = [season for season in self.seasons if season.over and season.number <= latest]
        labels = {period: words(f"label-period-{period}") for period in (*RECENT, WINNERS)}
        labels |= {season.key: season.name for season in past[:_LISTED_SEASONS]}
        options = (blocks.option(label, key, chosen=key == self.period) for key, label in labels.items())
        return blocks.select(route("board-earlier", owner, by), options, words("board-earlier"))


def winners(
    words: Localizer,
    board: Selection,
    won: Sequence[tuple[str, Sequence[str]]],
    owner: int,
    number: int,
    pages: int,
) -> Message:
    """`won` has the key of each period on this page, and the names of its winners."""
    seasons = {season.key: f"👑 {escape(season.name)}" for season in board.seasons}
    told = [
        words(
            "labelled",
            label=seasons.get(key) or period_name(words, key),
            text=named(words, names) if names else "—",
        )
        for key, names in won
    ]
    turners = (
        [("label-previous", WINNERS, number - 1), ("label-next", WINNERS, number + 1)] if pages > 1 else []
    )
    buttons = [
        blocks.button(
            words(label), route("board", owner, "rating", period, page, label), enabled=0 <= page < pages
        )
        for label, period, page in (*turners, ("label-period-all", "all", 0))
    ]
    text = lines(f"## 🏆 {words('label-period-winners')}", *told or [words("winners-none")])
    return Message(
        blocks.card(blocks.text(text), accent=GOLD), board.menu(words, owner, "rating"), *blocks.rows(buttons)
    )


def leaderboard(words: Localizer, page: Page, by: By, board: Selection, caller: Caller) -> Message:
    names, period, suffix = _names(page, caller), board.period, board.suffix

    def line(ranked: Ranked) -> str:
        rank, standing = ranked
        figure = words(f"board-figure-{by}", count=getattr(standing, by))
        played = unbroken(words("board-played", count=standing.matches))
        name = names[standing.user_id]
        name = f"__{name}__" if standing.user_id == caller.id else name
        new = f" · {unbroken(words('board-new'))}" if standing.user_id in page.newcomers else ""
        return f"{medal(rank)} {name} · **{figure}** · {played}{new}"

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
    empty = lines(words(f"board-empty{suffix}"), None if suffix == "-past" else words("board-how-to-get-on"))
    rows = [blocks.text(lines(title, lines(*map(line, page.rows)) or empty))]
    if page.rows and page.own not in page.rows:
        rows += [blocks.separator(), blocks.text(own)]
    pages = [
        leading_to("label-previous", by, period, page.number - 1),
        leading_to("label-next", by, period, page.number + 1),
    ]
    orders = [leading_to(f"label-by-{each}", each, period, 0, chosen=each == by) for each in get_args(By)]
    spans = [
        leading_to(f"label-period-{k}", by, each, 0, chosen=each == period) for k, each in periods.items()
    ]
    return Message(
        blocks.card(*rows, accent=GOLD),
        *blocks.rows(orders),
        *blocks.rows(spans),
        board.menu(words, caller.id, by),
        *blocks.rows(pages if page.pages > 1 else []),
    )


def _names(page: Page, caller: Caller) -> dict[int, str]:
    """Escaped names by user id. Namesakes are numbered by id, so that sorting does not swap them."""
    shown = (standing for _, standing in (*page.rows, *filter(None, [page.own])))
    names = {standing.user_id: standing.name for standing in shown}
    ids = sorted(names)
    if caller.id not in names:
        ids, names[caller.id] = [*ids, caller.id], caller.name
    return dict(zip(ids, map(escape, distinct(short_name(names[each]) for each in ids)), strict=True))
