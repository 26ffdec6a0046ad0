"""Asking the host for a bot token on the first run."""

import asyncio
import sys
from getpass import getpass

import discord

from bot.cli.connection import TokenRejected, logged_in
from bot.cli.failure import Failure
from bot.env_file import write_env
from bot.settings import HOW_TO_PASTE, PORTAL, TOKEN, WHERE_TOKENS_ARE, Settings, clean_token, env_path

DEMO = "play without one with `uno-bot demo` (`make demo` in a checkout)"
STEPS = f"""\
uno-bot needs a bot token from Discord. It is free:

  1. Open {PORTAL} and press New Application.
  2. On its Bot page, press Reset Token and copy the token. Leave the privileged intents off.
  3. Paste it here ({HOW_TO_PASTE}), and press Enter.
     The bot then starts, and prints the link that adds it to your server.

Or press Enter, and {DEMO}.
"""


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
