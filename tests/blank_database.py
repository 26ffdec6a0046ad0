"""An empty database of the newest format, for a test that is not about making one."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.db.schema import migrate


def blank_database(folder):
    """Copying one is much quicker than running the migrations again."""
    path = folder / "uno.sqlite3"
    path.write_bytes(_migrated())
    return path


@cache
def _migrated():
    with TemporaryDirectory() as folder:
        path = Path(folder, "blank.sqlite3")
        migrate(path)
        return path.read_bytes()
