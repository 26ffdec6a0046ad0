"""Which of a server's leaderboards is meant, the menu that leads to the earlier ones, and their winners."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from bot.screens.results import GOLD
from bot.store.results.periods import season_of
from bot.store.results.seasons import Season
from bot.store.results.standings import By, Period
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.standings.seasons_screen import dates, named, period_name

RECENT = ("last-week", "last-month")
WINNERS = "winners"
_LISTED_SEASONS = 20


@dataclass(frozen=True, slots=True)
class Board:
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
        """Of the messages for an empty board and for someone who is not on it."""
        if self.period in get_args(Period):
            return "" if self.period == "all" else f"-{self.period}"
        return "-season" if self.season and not self.season.over else "-past"

    def heading(self, words: Localizer) -> str | None:
        """Needed where no button shows what is chosen."""
        if season := self.season:
            return f"**{escape(season.name)}**\n-# {dates(words, season)}"
        named = self.period in RECENT or (self.period == "all" and self.running)
        return f"**{words(f'label-period-{self.period}')}**" if named else None

    def menu(self, words: Localizer, owner: int, by: By) -> Block:
        """It lists the seasons around the chosen one, so that any can be reached."""
        latest = (season_of(self.period) or len(self.seasons)) + _LISTED_SEASONS // 2
        past = [season for season in self.seasons if season.over and season.number <= latest]
        labels = {period: words(f"label-period-{period}") for period in (*RECENT, WINNERS)}
        labels |= {season.key: season.name for season in past[:_LISTED_SEASONS]}
        options = (blocks.option(label, key, chosen=key == self.period) for key, label in labels.items())
        return blocks.select(route("board-earlier", owner, by), options, words("board-earlier"))


def winners(
    words: Localizer,
    board: Board,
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
    buttons = [
        blocks.button(
            words(label), route("board", owner, "rating", period, page, label), enabled=0 <= page < pages
        )
        for label, period, page in (
            *(
                (("label-previous", WINNERS, number - 1), ("label-next", WINNERS, number + 1))
                if pages > 1
                else ()
            ),
            ("label-period-all", "all", 0),
        )
    ]
    text = lines(f"## 🏆 {words('label-period-winners')}", *told or [words("winners-none")])
    return Message(
        blocks.card(blocks.text(text), accent=GOLD), board.menu(words, owner, "rating"), *blocks.rows(buttons)
    )
