"""`uno-bot restore FILE`"""

import asyncio
import sqlite3
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from glob import escape
from itertools import count
from pathlib import Path

from bot.engine.refusal import Refused
from bot.failure import Failure
from bot.paths import path_argument
from bot.settings import load_settings
from bot.store import erasure_record
from bot.store.db import schema
from bot.store.db.daily_copies import DailyCopies


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=path_argument, help="a daily backup, or a file made by `uno-bot backup`"
    )
    parser.epilog = "Stop the bot first. The database that is replaced is kept beside the new one."


def execute(arguments: Namespace) -> int:
    database, backup = load_settings().database.resolve(), arguments.file
    _check_readable(backup)
    if database.is_dir():
        raise Failure(f"{database} is a folder; point UNO_DATABASE at a file.")
    try:
        with schema.without_stray_logs(backup) as source, ExitStack() as stack:
            _check_backup(source, backup)
            stack.callback(schema.claim(database).release)
            incoming = database.with_name(f"{database.name}.incoming")
            schema.copy(source, incoming)
            due = _gather_erasures(database, backup) - erasure_record.in_database(incoming)
            _set_aside(database)
            schema.replace(incoming, database)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"Cannot copy {backup} to {database}: {getattr(error, 'strerror', error)}.") from None
    print(f"Restored {database} from {backup}.")
    if due:
        try:
            with ThreadPoolExecutor(1) as thread:  # whoever calls `main` may have an event loop running
                thread.submit(asyncio.run, _erase_again(database)).result()
        except (Refused, schema.Unusable):
            raise Failure("Some erasures could not be applied again yet; the next start does it.") from None
        print(f"Erasures since that backup, which have been applied again: {len(due)}.")
    return 0


def _gather_erasures(database: Path, backup: Path) -> set[str]:
    """Complete the record from the database that is replaced, and from what lies with the backups."""
    recorded = erasure_record.in_file(database)
    known = recorded | erasure_record.in_database(database)
    source_name, is_daily, _ = backup.name.partition(".daily-")
    for namesake in (
        DailyCopies(database).folder / database.name,
        backup.with_name(source_name if is_daily else database.name),
    ):
        known |= erasure_record.in_file(namesake)
        for daily in namesake.parent.glob(f"{escape(namesake.name)}.daily-*.bak"):
            known |= erasure_record.in_database(daily)
    erasure_record.append(database, known - recorded)
    return known


async def _erase_again(database: Path) -> None:
    # Imported here, since most restores have nothing to erase, and these take longer than the rest.
    from bot.repeat_erasures import repeat_erasures
    from bot.store.store import Store
    from bot.tables.clock import Clock

    store = Store(database)
    await store.database.open()
    try:
        await repeat_erasures(store, Clock())
    finally:
        await store.database.close()


def _check_readable(backup: Path) -> None:
    try:
        if backup.is_dir():
            newest = max(backup.glob("*.daily-*.bak"), default=None)
            advice = f"the newest daily backup in it is {newest}" if newest else "give the name of a backup"
            raise Failure(f"{backup} is a folder, so nothing was changed; {advice}.")
        backup.open("rb").close()
    except OSError as error:
        raise Failure(f"Cannot read {backup.absolute()}: {error.strerror}; nothing was changed.") from None


def _check_backup(source: Path, backup: Path) -> None:
    """`source` is where `backup` is read from."""
    try:
        usable = schema.format_of(source) > 0
    except schema.TooNew:
        raise Failure(f"{backup} was written by a newer uno-bot; upgrade uno-bot to restore it.") from None
    except schema.Unusable:
        usable = False
    if not usable:
        raise Failure(f"{backup} is not a backup of uno-bot, or is damaged; nothing was changed.")
    if fault := schema.damage(source):
        raise Failure(f"{backup} is damaged ({fault}); nothing was changed.")


def _set_aside(database: Path) -> None:
    """Keep the old database under another name. It is renamed, since it may be too damaged to copy."""
    names = (Path(f"{database}.replaced-{number}") for number in count(1))
    aside = next(name for name in names if not any(part.exists() for part in schema.parts(name)))
    for part, renamed in zip(schema.parts(database), schema.parts(aside), strict=True):
        if part.exists():
            part.replace(renamed)
    if aside.exists():
        with suppress(OSError):  # it may be another user's
            aside.touch()  # its days count from now
        print(f"The database as it was is kept for {schema.SET_ASIDE_DAYS} days as {aside}.")
