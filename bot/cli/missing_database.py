"""Telling a first start from a mistyped path or a lost file, which would look like lost standings."""

from contextlib import suppress
from pathlib import Path

from bot.settings import default_database
from bot.store.db.daily_copies import DailyCopies
from bot.store.db.schema import Unusable, format_of, require_rights, set_aside_copies

_ADVICE = "To start with an empty database there, run `uno-bot run --new-database` once."


def require_no_doubt(path: Path) -> None:
    """Raise `Unusable` if there is no database at `path`, and a sign that there should be."""
    require_rights(path)
    if not (path.exists() and path.stat().st_size) and (doubt := _doubt(path)):
        raise Unusable(f"There is no database at {path.absolute()}, {doubt}. {_ADVICE}")


def _doubt(path: Path) -> str | None:
    if not path.parent.exists():
        return None if path == default_database() else "nor such a folder; check UNO_DATABASE"
    with suppress(OSError):
        if copies := [*set_aside_copies(path), *(each.path for each in DailyCopies(path).listed())]:
            return f"but there are copies of one; bring it back with `uno-bot restore {copies[-1]}`"
    # A database that was copied here has no lock beside it.
    likely = ("*.lock", "*.sqlite3", "*.sqlite", "*.db")
    for found in (
        each for folder in ("", "data/") for name in likely for each in path.parent.glob(folder + name)
    ):
        with suppress(Unusable):
            if format_of(other := found.with_name(found.name.removesuffix(".lock"))):
                return f"but there is one at {other.absolute()}; check UNO_DATABASE"
    return None
