"""Parse the command line and hand over to a subcommand."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from bot.failure import Failure

SUBCOMMANDS = {
    "demo": "play against computers in your browser, with no token and no network",
    "run": "connect to Discord and host games until stopped",
    "status": "say whether the bot is running and well, and how it is doing",
    "doctor": "check the settings, the database and the Discord application, and say what to mend",
    "backup": "copy the database to a file, even while the bot runs",
    "restore": "replace the database with a backup",
    "replay": "play out positions written as JSON lines, and print how each ends",
    "simulate": "let computers play each other, and print their win rates",
    "languages": "list the messages that each language has not translated yet",
    "read-joker": "read typed rules, written as JSON lines, and print the Jokers that each may mean",
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot spell every name or path
        sys.stdout.reconfigure(errors="backslashreplace")
    atexit.register(gc.freeze)  # or a tenth of a short command goes on collecting garbage as it exits
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again on flushing at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(words: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="uno-bot", description="A Discord bot that hosts Uno Classic.")
    parser.add_argument("--version", action="version", version=f"uno-bot {version('uno-bot')}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        if name in words[:1]:  # only the one asked for is imported: discord.py alone takes half a second
            module = import_module(f"bot.cli.{name.replace('-', '_')}")
            module.configure(subparser)
            subparser.set_defaults(execute=module.execute)
    arguments = parser.parse_args(words)
    if "execute" not in arguments:
        parser.print_help()
        return 2
    return int(arguments.execute(arguments))
