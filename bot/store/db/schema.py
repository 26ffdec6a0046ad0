"""The database file's format: recognising, copying and upgrading it."""

import logging
import os
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import BaseFileLock, FileLock, Timeout

from bot.failure import Failure
from bot.store.upgrades.apply import REVISION, upgrade_rows

log = logging.getLogger(__name__)

APPLICATION_ID = 0x554E4F42  # "UNOB"
SET_ASIDE_DAYS = 14
"""How long the copy from before an upgrade or a restore is kept."""
PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"
"""A commit returns once it is on the disk, on macOS too, and what is deleted is overwritten with zeros."""
_STEPS_BETWEEN_ASKING = 100_000
"""How many steps SQLite takes between two calls of `give_up`. They take some milliseconds."""
_PER_REVISION = 1000
"""The file's `user_version` is its format, plus this much for each revision."""


class Unusable(Failure):
    """The database cannot be opened. The message says why, and what to do."""


class TooNew(Unusable):
    """A later version of the bot wrote the database."""


class InUse(Unusable):
    """Another bot has the database."""


def migrations() -> list[str]:
    """The SQL migration scripts, in order. Format N is what the first N make."""
    scripts = (
        entry for entry in files("bot.store").joinpath("migrations").iterdir() if entry.name.endswith(".sql")
    )
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda entry: entry.name)]


def read_only(path: Path, give_up: Callable[[], bool] | None = None) -> sqlite3.Connection:
    """A long statement asks `give_up` now and then, and raises `sqlite3.OperationalError` if told to."""
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    connection.set_progress_handler(give_up, _STEPS_BETWEEN_ASKING)
    return connection


def parts(path: Path) -> list[Path]:
    """The file, and those that SQLite may keep beside it."""
    return [Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", "-journal")]


def stray_logs(path: Path) -> list[Path]:
    """The logs beside one of the bot's files that are not its own, and that SQLite would lay over it.

    The bot keeps no rollback journal, and a backup has no write-ahead log, as its header says.
    Do not call this with the file open: closing it here would drop SQLite's locks on it.
    """
    _, log_file, _, journal = parts(path)
    try:
        with path.open("rb") as file:
            header = file.read(72)
    except OSError:
        return []
    if int.from_bytes(header[68:]) != APPLICATION_ID:
        return []
    has_log = header[18] == 2
    return [part for part in ([journal] if has_log else [journal, log_file]) if part.exists()]


@contextmanager
def without_stray_logs(path: Path) -> Iterator[Path]:
    """A path from which the file reads as it was written: its own, or else a temporary copy's."""
    path = path.resolve()
    if not (strays := stray_logs(path)):
        yield path
        return
    with TemporaryDirectory() as folder:
        for part in parts(path)[:2]:
            if part.exists() and part not in strays:
                shutil.copyfile(part, Path(folder, part.name))
        yield Path(folder, path.name)


def lock_of(path: Path) -> Path:
    return Path(f"{path}.lock")


def nearest_folder(path: Path) -> Path:
    return next((folder for folder in path.absolute().parents if os.access(folder, os.F_OK)), path)


def require_rights(path: Path) -> None:
    """Refuse a file that cannot be written. SQLite would open it, and fail only at the first move."""
    folder = nearest_folder(path)
    if not folder.is_dir():
        raise Unusable(f"{folder} is not a folder; point UNO_DATABASE at another place.")
    for place in (folder, *parts(path)):
        if os.access(place, os.F_OK) and not os.access(place, os.R_OK | os.W_OK):
            raise Unusable(f"This user may not write {place}; change its rights, or UNO_DATABASE.")


def format_of(path: Path) -> int:
    """The format, or 0 for a new file. It never writes, and raises `Unusable` for a file it cannot use."""
    return _version_of(path)[0]


def _version_of(path: Path) -> tuple[int, int]:
    """The format and its revision."""
    try:
        if not path.exists():
            return 0, 0
        if path.is_dir() or path.stat().st_size == 1:  # SQLite takes a file of one byte for an empty one
            raise sqlite3.DatabaseError("it is a folder" if path.is_dir() else "file is not a database")
        with closing(read_only(path)) as connection:
            owner, version, objects = connection.execute(
                """SELECT *, (SELECT count(*) FROM sqlite_master)
                   FROM pragma_application_id, pragma_user_version"""
            ).fetchone()
    except (sqlite3.Error, OSError) as error:
        raise Unusable(
            f"{path} cannot be read as a database ({error}); check UNO_DATABASE and the file's rights, "
            "or bring back a backup with `uno-bot restore`."
        ) from None
    if owner != APPLICATION_ID and (objects or version):
        raise Unusable(f"{path} is another program's database; point UNO_DATABASE at another file.")
    revision, number = divmod(version, _PER_REVISION)
    if (number, revision) > (len(migrations()), REVISION):
        named = f"format {number}" + (f", revision {revision}" if revision else "")
        raise TooNew(f"{path} was written by a newer uno-bot ({named}); upgrade uno-bot to open it.")
    return number, revision


def damage(path: Path, give_up: Callable[[], bool] | None = None) -> str | None:
    """The first fault that SQLite finds on reading the whole file."""
    try:
        with closing(read_only(path, give_up)) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        return str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def claim(path: Path) -> BaseFileLock:
    """Take the lock that only one bot can hold. The system releases it when the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(lock_of(path.resolve()), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(f"Another uno-bot is using {path}; stop that one first.") from None
    return lock


def copy(
    source: Path, target: Path, *, checked: bool = False, give_up: Callable[[], bool] | None = None
) -> None:
    """A consistent copy in one file, even while the bot is writing. It appears whole or not at all.

    If `checked`, it appears only if `uno-bot restore` would take it.
    """
    partial = target.with_name(f"{target.name}.partial")
    try:
        delete(partial)
        partial.touch(mode=0o600)
        with closing(read_only(source, give_up)) as connection:
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("VACUUM INTO ?", (str(partial),))
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        if checked and (fault := _unfit(partial, give_up)):
            raise sqlite3.DatabaseError(f"the copy failed its check ({fault})")
        replace(partial, target)
    finally:
        delete(partial)


def replace(source: Path, target: Path) -> None:
    """Rename a database that has no logs, so that neither the target's old logs nor a power cut undo it."""
    for part in parts(target)[1:]:
        part.unlink(missing_ok=True)
    source.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network disks cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def delete(path: Path) -> None:
    for part in parts(path):
        part.unlink(missing_ok=True)


def _unfit(path: Path, give_up: Callable[[], bool] | None) -> str | None:
    try:
        return damage(path, give_up) if format_of(path) else "it is empty"
    except Unusable:
        return "it is not this bot's database"


def is_set_aside(other: Path, path: Path) -> bool:
    """Whether it is named like the copies of `path` that an upgrade or a restore leaves beside it."""
    endings = r"(format-\d+\.bak|replaced-\d+|incoming)(\.partial)?"
    return other.parent == path.parent and bool(
        re.fullmatch(rf"{re.escape(path.name)}\.{endings}", other.name)
    )


def set_aside_copies(path: Path) -> list[Path]:
    """The copies that upgrades and restores have left beside `path` or its link's target, oldest first."""
    found = {
        other
        for each in (path.absolute(), path.resolve())
        for other in each.parent.iterdir()
        if is_set_aside(other, each)
    }
    return sorted(found, key=lambda other: other.stat().st_mtime)


def migrate(path: Path) -> None:
    """Bring the file to today's format and revision, after setting a copy of an older one aside."""
    (version, revision), scripts = _version_of(path), migrations()
    outdated = (version, revision) < (len(scripts), REVISION)
    if version and outdated:
        backup = path.with_name(f"{path.name}.format-{version}.bak")
        copy(path, backup)
        log.info("Upgrading the database from format %d; the old one is kept as %s", version, backup)
        for other in set_aside_copies(path):
            if ".replaced-" in other.name and version < 3:
                other.touch()  # formats 1 and 2 kept these for good, so their days are counted from now
    if not path.exists():
        path.touch(mode=0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"PRAGMA journal_mode = WAL; {PRAGMAS}")
        if 0 < version < len(scripts):
            connection.execute("VACUUM")  # earlier versions may have left deleted data in free pages
        for number, script in enumerate(scripts[version:], start=version + 1):
            marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}"
            connection.executescript(f"BEGIN; {script}\n; {marks}")
            upgrade_rows(connection, number)
            connection.commit()
        if outdated and REVISION:
            connection.execute(f"PRAGMA user_version = {len(scripts) + REVISION * _PER_REVISION}")
