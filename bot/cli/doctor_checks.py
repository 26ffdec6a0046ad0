"""The checks that `uno-bot doctor` always makes, of this machine and of the Discord application.

They change nothing and spend none of the day's logins, so the bot may be running.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

import discord

from bot.cli.first_run import refuse_if_missing
from bot.client import PERMISSIONS
from bot.host.backups import MEGABYTE, needed_to_copy
from bot.settings import PORTAL
from bot.store.db.application import mismatch
from bot.store.db.schema import Unusable, damage, format_of, migrations, nearest_folder, read_only
from bot.transport.internals import permissions_in_servers
from bot.ui.emojis import wanted

FEWEST_LOGINS = 100
_MOST_SERVERS = 200
"""As many as Discord lists in one answer."""


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    subject: str
    text: str
    """What was found, and for a fault how to mend it."""


def check_env_file(path: Path) -> Finding:
    if not path.is_file():
        return Finding("ok", "Settings", f"From the environment; there is no {path}.")
    if os.name == "posix" and path.stat().st_mode & 0o044:
        return Finding("note", "Settings", f"Other users can read {path}: run `chmod 600 {path}`.")
    return Finding("ok", "Settings", f"From the environment and {path}.")


def check_database(path: Path) -> Iterator[Finding]:
    try:
        refuse_if_missing(path)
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
        text = f"The next start copies {path} and upgrades it from format {version}."
        yield Finding("note", "Database", text)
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


def check_application(application: discord.AppInfo) -> list[Finding]:
    if faults := list(_wrong_settings(application)):
        return [Finding("FAULT", "Application", f"{fault} ({PORTAL}/{application.id}).") for fault in faults]
    install = _add_app_button(application)
    if install and _never_set_up(install):
        advice = "add the scope `bot` and the link's permissions under Installation > Guild Install"
        text = f"Use the invite link: Discord's Add App button leaves the bot out until you {advice}."
        return [Finding("note", "Application", text)]
    if install and not _may_make_threads(install.permissions):
        text = "Add App leaves out Create Public Threads: add it under Installation > Guild Install."
        return [Finding("note", "Application", text)]
    who = "Anyone can" if application.bot_public else "Only its owner can"
    return [Finding("ok", "Application", f"{who} add it to a server.")]


def _add_app_button(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """What Discord's own button asks for. Nobody is offered it for a private bot."""
    in_servers = application.guild_integration_config
    install = (in_servers and in_servers.oauth2_install_params) or application.install_params
    return install if application.bot_public else None


def _never_set_up(install: discord.AppInstallParams) -> bool:
    """Whether Add App is still as in a new application. The invite link works all the same."""
    return "bot" not in install.scopes and not install.permissions.value


def _wrong_settings(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield "Taps go to a web address instead: clear General Information > Interactions Endpoint URL"
    if application.bot_require_code_grant:
        yield "The invite link cannot work: turn off Bot > Requires OAuth2 Code Grant"
    if not application.guild_integration_config and application.user_integration_config:
        yield "It cannot be added to servers: tick Installation > Guild Install"
    install = _add_app_button(application)
    if not install or _never_set_up(install):
        return
    if "bot" not in install.scopes:
        yield "Add App leaves the bot out: add the scope `bot` under Installation > Guild Install"
    lacking = [name for name, needed in PERMISSIONS if needed and not getattr(install.permissions, name)]
    if set(lacking) - {"create_public_threads"} and not install.permissions.administrator:
        names = ", ".join(
            name.replace("read_messages", "view_channels").replace("_", " ") for name in lacking
        )
        yield f"Add App asks for too little: add {names} under Installation > Guild Install"


def _may_make_threads(granted: discord.Permissions) -> bool:
    """Tables work without it, so lacking it is no fault."""
    return granted.administrator or granted.create_public_threads


async def check_threads(client: discord.Client) -> Finding:
    """Check the bot's roles in each server. A channel's own permissions may differ."""
    servers = await permissions_in_servers(client, _MOST_SERVERS)
    if lacking := sum(not _may_make_threads(each) for each in servers):
        advice = "open the invite link again there, or grant it under Server Settings > Roles"
        text = f"{lacking} of {len(servers)} servers have not granted Create Public Threads: {advice}."
        return Finding("note", "Threads", text)
    return Finding("ok", "Threads", "No server that was checked lacks Create Public Threads.")


def check_logins(left: int) -> Finding:
    if left < FEWEST_LOGINS:
        advice = "stop whatever keeps restarting the bot, or Discord will reset its token"
        return Finding("FAULT", "Gateway", f"Only {left} logins are left today: {advice}.")
    return Finding("ok", "Gateway", f"Reached; {left:,} logins left today.")


async def check_commands(client: discord.Client) -> Finding:
    commands = await discord.app_commands.CommandTree(client).fetch_commands()
    if "uno" in (command.name for command in commands):
        return Finding("ok", "Commands", "/uno is registered.")
    return Finding("FAULT", "Commands", "/uno is not registered: `uno-bot run` does that as it starts.")


async def check_emojis(client: discord.Client) -> Finding:
    needed = set(wanted().values())
    missing = needed - {emoji.name for emoji in await client.fetch_application_emojis()}
    if missing:
        advice = "leave `uno-bot run` going for a few minutes to upload them; its log says if it cannot"
        text = f"{len(missing)} of {len(needed)} are missing: {advice}."
        return Finding("FAULT" if missing == needed else "note", "Card emojis", text)
    return Finding("ok", "Card emojis", f"All {len(needed)} are uploaded.")
