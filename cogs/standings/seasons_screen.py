"""What is said of seasons, winners and titles."""

from collections.abc import Sequence

from bot.screens.names import distinct
from bot.screens.results import GOLD
from bot.store.results.history import HeadToHead
from bot.store.results.periods import bounds, calendar_of
from bot.store.results.seasons import Season
from bot.store.results.titles import Title
from bot.ui import blocks
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines, short_name

_MOST_NAMED = 4
_MOST_TITLES = 5
_HALF_A_DAY = 12 * 60 * 60


def named(words: Localizer, names: Sequence[str]) -> str:
    shown = [f"**{escape(name)}**" for name in distinct(map(short_name, names[:_MOST_NAMED]))]
    more = len(names) - len(shown)
    return words.listed([*shown, words("winners-more", count=more)] if more else shown)


def dates(words: Localizer, season: Season) -> str:
    start = f"<t:{int(season.started_at)}:d>"
    if season.ends_at is None:
        return words("season-since", start=start)
    return words("season-between", start=start, end=f"<t:{int(season.ends_at) - 1}:f>")


def started(words: Localizer, season: Season) -> Message:
    said = lines(
        f"## 🏁 {escape(season.name)}",
        f"-# {dates(words, season)}",
        words("season-started"),
        f"-# {words('season-title-needs')}",
    )
    return Message(blocks.card(blocks.text(said), accent=GOLD))


def champions(words: Localizer, names: Sequence[str]) -> str:
    if not names:
        return words("season-no-champion")
    return words("season-champion", count=len(names), names=named(words, names))


def ended(words: Localizer, season: Season, names: Sequence[str]) -> Message:
    said = lines(f"## {words('season-over', name=escape(season.name))}", champions(words, names))
    standings = blocks.button(
        words("label-season-standings"), blocks.route("board", 0, "rating", season.key, 0, "")
    )
    return Message(blocks.card(blocks.text(said), *blocks.rows([standings]), accent=GOLD))


def period_name(words: Localizer, key: str) -> str:
    if calendar_of(key) == "week":  # its Monday at noon, which is that day nearly everywhere
        return words("winners-week", start=f"<t:{int(bounds(key)[0]) + _HALF_A_DAY}:d>")
    return key


def honours(words: Localizer, titles: Sequence[Title], between: HeadToHead | None, asker: str) -> str:
    """The lines that a record gains from history. `between` is from the asker's side."""
    shown = [escape(title.name) or words("event-usual-name") for title in titles[:_MOST_TITLES]]
    if more := len(titles) - len(shown):
        shown.append(words("winners-more", count=more))
    return lines(
        words("stats-titles", count=len(titles), titles=words.listed(shown)) if titles else None,
        words(
            "stats-between",
            asker=escape(short_name(asker)),
            ahead=between.behind,
            behind=between.ahead,
            level=between.level,
        )
        if between
        else None,
    )
