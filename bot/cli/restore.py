"""`uno-bot restore FILE`

Copying a backup into place by hand goes wrong after a crash: SQLite lays the old write-ahead log over it.
"""

import sqlite3
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.cli.as_failure import as_failure
from bot.cli.failure import Failure
from bot.settings import load_settings
from bot.store.schema import Unusable, claim, copy, damage, format_of, parts


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a daily backup, or a file made by `uno-bot backup`"
    )
    parser.epilog = "Stop the bot first. The database that is replaced is kept beside the new one."


@as_failure()
def execute(arguments: Namespace) -> int:
    database, backup = load_settings().database.resolve(), arguments.file
    _check_not_a_folder(backup)
    _check_backup(backup)
    if database.is_dir():
        raise Failure(f"{database} is a folder; point UNO_DATABASE at a file.")
    try:
        lock = claim(database)
        try:
            incoming = database.with_name(f"{database.name}.incoming")
            copy(backup, incoming)
            _set_aside(database)
            incoming.replace(database)
        finally:
            lock.release()
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"Cannot copy {backup} to {database}: {getattr(error, 'strerror', error)}.") from None
    print(f"Restored {database} from {backup}.")
    print("Anyone who used /uno forget since that backup was made is in it again: ask them to repeat it.")
    return 0


def _check_not_a_folder(backup: Path) -> None:
    with suppress(OSError):  # what cannot be looked at is refused as no backup
        if backup.is_dir():
            newest = max(backup.glob("*.daily-*.bak"), default=None)
            advice = f"the newest daily backup in it is {newest}" if newest else "give the name of a backup"
            raise Failure(f"{backup} is a folder, so nothing was changed; {advice}.")


def _check_backup(backup: Path) -> None:
    try:
        usable = format_of(backup) > 0
    except Unusable:
        usable = False
    if not usable:
        raise Failure(f"{backup} is not a backup that this version of uno-bot can open; nothing was changed.")
    if fault := damage(backup):
        raise Failure(f"{backup} is damaged ({fault}); nothing was changed.")


def _set_aside(database: Path) -> None:
    """Keep the old database under another name. It is renamed, since it may be too damaged to copy."""
    names = (Path(f"{database}.replaced-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for part, renamed in zip(parts(database), parts(aside), strict=True):
        if part.exists():
            part.replace(renamed)
    if aside.exists():
        print(f"The database as it was is kept as {aside}; delete it once all is well.")
