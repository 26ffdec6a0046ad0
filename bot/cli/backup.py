"""`uno-bot backup FILE`"""

import sqlite3
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.failure import Failure
from bot.host.status_file import StatusFile
from bot.paths import path_argument
from bot.settings import load_settings
from bot.store import erasure_record
from bot.store.db.daily_copies import DailyCopies
from bot.store.db.schema import Unusable, copy, format_of, is_set_aside, lock_of, parts, without_stray_logs
from bot.store.db.token_file import token_files


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=path_argument, help="the copy; an older backup there is replaced"
    )


def execute(arguments: Namespace) -> int:
    database, target = load_settings().database, arguments.file
    try:
        with without_stray_logs(database) as source:
            if not format_of(source):
                raise Failure(f"There is no database at {database} yet; check UNO_DATABASE.")
            _check_target(database, target.resolve())
            copy(source, target.resolve(), checked=True)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"Cannot copy {database} to {target}: {getattr(error, 'strerror', error)}.") from None
    print(f"Copied {database} to {target}.")
    return 0


def _check_target(database: Path, target: Path) -> None:
    daily, database = DailyCopies(database), database.resolve()
    locks = lock_of(database), lock_of(StatusFile(database).path)
    if target in (*parts(database), *locks, *token_files(database), erasure_record.file_of(database)):
        raise Failure(f"{target} is part of the database itself; give another name.")
    if target.name.endswith(("-wal", "-shm", "-journal")):
        raise Failure(f"{target} is named like one of SQLite's logs, which it deletes; give another name.")
    if target.is_dir():
        raise Failure(f"{target} is a folder; give the name of a file, such as {target / 'uno.backup'}.")
    if lock_of(target).exists():
        raise Failure(f"{target} is another uno-bot's database; give another name.")
    try:
        with without_stray_logs(target) as earlier:
            format_of(earlier)
    except Unusable:
        raise Failure(f"{target} exists and is not an earlier backup; give another name.") from None
    if is_set_aside(target, database):
        raise Failure(f"{target} is named like a copy that the bot deletes in time; give another name.")
    if target.parent == daily.folder.resolve() and daily.made_at(target.name) is not None:
        raise Failure(
            f"{target} is named like a daily backup, so the bot would delete it; give another name."
        )
