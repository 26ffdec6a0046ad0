"""A server's results and standings as CSV files, read a batch at a time so that no table waits."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime

from bot.store.results.history import Finisher, PastMatch
from bot.store.results.standings import ON_THE_BOARD
from bot.store.store import Store

MOST_BYTES = 4 * 2**20
"""Of each file. The two together stay within what Discord lets a bot upload."""
BATCH_MATCHES = 50
BATCH_ROWS = 200

RESULT_COLUMNS = ("match", "ended_utc", "status", "place", "player_id", "name", "total", "counts")
_FIGURES = (
    *("rating", "matches", "wins", "points", "rounds", "rounds_won", "best_round"),
    *("streak", "best_streak", "bluffs", "challenges", "challenges_won", "catches"),
)
STANDING_COLUMNS = ("season", "rank", "player_id", "name", *_FIGURES)

_FORMULA_AFTER_A_SEPARATOR = re.compile(r"""(?<=[,;])(?=[\s"]*[-=+@])""")
_A_TRUTH_OR_A_DATE = re.compile(
    r"(true|false|doğru|yanlış)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., ]*\d",
    re.IGNORECASE,
)


def as_text(value: object) -> str:
    """A cell that a spreadsheet reads as text, never as a formula, a number or a date.

    That takes an apostrophe before it, and one inside it wherever the wrong separator would start a formula.
    """
    text = _FORMULA_AFTER_A_SEPARATOR.sub("'", " ".join(str("" if value is None else value).split()))
    return f"'{text}" if text and (not text[0].isalpha() or _A_TRUTH_OR_A_DATE.match(text)) else text


class Sheet:
    """A file in UTF-8, with the mark by which Excel knows that."""

    def __init__(self, columns: Sequence[str], separator: str) -> None:
        self.content, self._separator = bytearray(codecs.BOM_UTF8), separator
        self.add([columns])

    def add(self, rows: Iterable[Sequence[object]]) -> bool:
        """Add all the rows, or none if they would not fit. Returns which."""
        text = io.StringIO()
        csv.writer(text, delimiter=self._separator).writerows(rows)
        encoded = text.getvalue().encode(errors="replace")
        fits = len(self.content) + len(encoded) <= MOST_BYTES
        self.content += encoded if fits else b""
        return fits


async def results(
    store: Store,
    guild_id: int,
    separator: str,
    before: int,
    computer: Callable[[str], str] = "Computer {}".format,
) -> tuple[bytes, int | None]:
    """The matches numbered below `before`, latest first. If some did not fit, also the `before` for those."""
    sheet = Sheet(RESULT_COLUMNS, separator)
    while matches := await store.history.before(guild_id, before, BATCH_MATCHES):
        for match in matches:
            status = "void" if match.voided else "rated" if match.rated else "unrated"
            about = match.number, f"{datetime.fromtimestamp(match.ended_at, UTC):%Y-%m-%d %H:%M:%S}", status
            if not sheet.add((*about, *_cells(match, each, computer)) for each in match.finishers):
                return bytes(sheet.content), before
            before = match.number
    return bytes(sheet.content), None


def _cells(match: PastMatch, each: Finisher, computer: Callable[[str], str]) -> tuple[object, ...]:
    """`counts` is empty where nothing was counted: for a computer, and in a void or unrated match."""
    is_computer = each.user_id is None and bool(each.name)
    counts = each.counts if match.rated and not (match.voided or is_computer) else ""
    name = computer(each.name) if is_computer else each.name
    return each.place, as_text(each.user_id), as_text(name), each.total, counts


async def standings(store: Store, guild_id: int, separator: str) -> tuple[bytes, bool]:
    """The boards by rating, for all time and then for each season. Also whether they all fitted."""
    sheet = Sheet(STANDING_COLUMNS, separator)
    seasons = {season.key: season.name for season in await store.seasons.all(guild_id)}
    for key, title in ({"all": ""} | seasons).items():
        # One query, so that a match which ends meanwhile moves nobody from one batch to another.
        query = f"""SELECT rank() OVER (ORDER BY rating DESC), user_id, name, {", ".join(_FIGURES)}
                    FROM standings WHERE guild_id = ?1 AND period = ?2 AND {ON_THE_BOARD}"""
        async with store.database.cursor(query, (guild_id, key)) as cursor:
            while rows := await cursor.fetchmany(BATCH_ROWS):
                if not sheet.add(
                    (as_text(title), rank, as_text(user_id), as_text(name), *figures)
                    for rank, user_id, name, *figures in rows
                ):
                    return bytes(sheet.content), False
    return bytes(sheet.content), True
