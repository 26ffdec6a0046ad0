"""What `uno-bot doctor` looks at on this machine. It changes nothing, so the bot may be running."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.cli.findings import Finding
from bot.cli.missing_database import require_no_doubt
from bot.host.disk import MEGABYTE, needed_to_copy
from bot.store.db.application import mismatch
from bot.store.db.schema import (
    Unusable,
    damage,
    format_of,
    migrations,
    nearest_folder,
    read_only,
    require_rights,
)


def check_env_file(path: Path) -> Finding:
    if not path.is_file():
        return Finding("ok", "Settings", f"From the environment; there is no {path}.")
    if os.name == "posix" and path.stat().st_mode & 0o044:
        return Finding("note", "Settings", f"Other users can read {path}: run `chmod 600 {path}`.")
    return Finding("ok", "Settings", f"From the environment and {path}.")


def check_database(path: Path) -> Iterator[Finding]:
    try:
        require_rights(path)
        require_no_doubt(path)
        version = format_of(path)
    except Unusable as error:
        yield Finding("FAULT", "Database", str(error))
        return
    if version:
        yield from _check_contents(path, version)
    else:
        yield Finding("ok", "Database", f"{path} will be made at the first start.")
    yield _check_space(nearest_folder(path), path.stat().st_size if version else 0)


def check_owner(path: Path, application_id: int) -> Iterator[Finding]:
    try:
        with closing(read_only(path)) as connection:
            others = connection.execute(
                "SELECT id FROM application WHERE id != ?", (application_id,)
            ).fetchall()
    except sqlite3.Error:  # missing, damaged or of format 1, which `check_database` has said
        return
    for (owner,) in others:
        yield Finding("FAULT", "Token", mismatch(path, owner, application_id))


def _check_contents(path: Path, version: int) -> Iterator[Finding]:
    if fault := damage(path):
        advice = "stop the bot and bring back a backup with `uno-bot restore`"
        yield Finding("FAULT", "Database", f"{path} is damaged ({fault}): {advice}.")
        return
    if version < len(migrations()):
        yield Finding(
            "note", "Database", f"The next start copies {path} and upgrades it from format {version}."
        )
        return
    with closing(read_only(path)) as connection:
        tables = dict(connection.execute("SELECT state, count(*) FROM tables GROUP BY state"))
    yield Finding(
        "ok", "Database", f"{path} is sound; format {version}, open tables: {tables.get('open', 0)}."
    )
    if lost := tables.get("unreadable"):
        yield Finding("note", "Database", f"Saved tables that could not be read and were set aside: {lost}.")


def _check_space(folder: Path, size: int) -> Finding:
    """Check that there is disk space for an upgrade: for a copy, and for its write-ahead log."""
    free, needed = shutil.disk_usage(folder).free // MEGABYTE, needed_to_copy(size) // MEGABYTE
    if free < needed:
        return Finding(
            "FAULT", "Disk", f"Only {free:,} MB are free in {folder}: make it {needed:,} MB or more."
        )
    return Finding("ok", "Disk", f"{free:,} MB free.")
