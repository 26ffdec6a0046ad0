"""The first run: asking for a bot token, and making sure that a new database is really wanted."""

import asyncio
import sys
from contextlib import suppress
from getpass import getpass
from pathlib import Path

import discord

from bot.cli.connection import TokenRejected, logged_in
from bot.failure import Failure
from bot.settings import (
    HOW_TO_PASTE,
    PORTAL,
    TOKEN,
    WHERE_TOKENS_ARE,
    Settings,
    clean_token,
    default_database,
    env_path,
    write_env,
)
from bot.store.db.daily_copies import DailyCopies
from bot.store.db.schema import Unusable, format_of, require_rights, set_aside_copies

DEMO = "play without one with `uno-bot demo` (`make demo` in a checkout)"
STEPS = f"""\
uno-bot needs a bot token from Discord. It is free:

  1. Open {PORTAL} and press New Application.
  2. On its Bot page, press Reset Token and copy the token. Leave the privileged intents off.
  3. Paste it here ({HOW_TO_PASTE}), and press Enter.
     The bot then starts, and prints the link that adds it to your server.

Or press Enter, and {DEMO}.
"""
_NEW_DATABASE_ADVICE = "To start with an empty database there, run `uno-bot run --new-database` once."


def no_token() -> str:
    return f"Set {TOKEN} in {env_path()} to the token from {WHERE_TOKENS_ARE}, or {DEMO}."


def ask_for_token(settings: Settings) -> str:
    """Ask for a token and save it once Discord accepts it, so that a typo is never saved."""
    if not (sys.stdin and sys.stdin.isatty()):
        raise Failure(no_token())
    print(STEPS)
    while pasted := _read_unseen():
        try:
            token = clean_token(pasted)
            name = asyncio.run(_name_of_bot(settings, token))
        except ValueError as error:
            print(f"That is not it: {error}.")
        except TokenRejected:
            print("Discord rejected that token. Only the newest one works: reset it and paste again.")
        else:
            write_env(env_path(), TOKEN, token)
            print(f"The token of {name} is saved in {env_path()}.", flush=True)
            return token
    raise Failure(no_token())


def _read_unseen() -> str:
    try:
        return getpass("Token (it will not show): ").strip()
    except EOFError:
        return ""


async def _name_of_bot(settings: Settings, token: str) -> discord.ClientUser | None:
    async with logged_in(settings, token) as client:
        return client.user


def refuse_if_missing(path: Path) -> None:
    """Raise `Unusable` if there is no database at `path`, but a sign that there should be.

    A mistyped path or a lost file would otherwise look like lost standings.
    """
    require_rights(path)
    if not (path.exists() and path.stat().st_size) and (sign := _sign_of_database(path)):
        raise Unusable(f"There is no database at {path.absolute()}, {sign}. {_NEW_DATABASE_ADVICE}")


def _sign_of_database(path: Path) -> str | None:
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
