"""`uno-bot demo`"""

import asyncio
import signal
import sys
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from bot.failure import Failure

_EXTRA = ("simcord", "markdown_it", "linkify_it", "regex")
_HIGHEST_PORT = 65535


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=0, help="on 127.0.0.1 (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.epilog = "It needs no token and no network, and keeps nothing. Ctrl-C stops it."


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise ArgumentTypeError(f"must be a number from 0 to {_HIGHEST_PORT}")
    return int(text)


def execute(arguments: Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        # This adds only what is missing, however the bot was installed, and leaves a checkout editable.
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        install = f'{python} -m pip install "uno-bot[demo]=={version("uno-bot")}"'
        raise Failure(f"The demo needs its extra: run `{install}` (`make demo` in a checkout).")
    # A shell starts a background job with SIGINT ignored, and every way of stopping goes through it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as by `nohup`
        signal.signal(signal.SIGHUP, signal.getsignal(signal.SIGTERM))
    with suppress(KeyboardInterrupt), TemporaryDirectory(prefix="uno-demo-") as folder:
        asyncio.run(_show(Path(folder, "uno.sqlite3"), arguments.port, browse=not arguments.no_browser))
    print("The demo has stopped, and kept nothing.")
    return 0


async def _show(database: Path, port: int, *, browse: bool) -> None:
    # Not before the extra is known to be there.
    from bot.cli.sandbox.server import demo_server
    from bot.cli.sandbox.simulator import keep_live

    async with demo_server(database, port) as preview:
        print(f"Play at {preview.url}\nTap Start there, or type /uno. Ctrl-C stops the demo.", flush=True)
        if browse:  # some browsers return only when they are closed
            Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await keep_live(preview)
