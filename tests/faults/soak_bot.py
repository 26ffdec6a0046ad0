"""`uno-bot` for the soak, where a life lasts under a second: these waits are a tenth as long.

Nor is there a limit on how fast a person may tap. Turn timers and the deadline for an answer are as usual.
"""

import asyncio
import sys
from importlib import import_module

from discord import Client
from discord.backoff import ExponentialBackoff
from discord.state import AutoShardedConnectionState

from bot.cli.main import main
from bot.interactions import router

HURRY = 10
WAITS = {
    "bot.tables.deadlines": ("COMPUTER_SECONDS", "SAME_PROMPT_SECONDS", "HURRIED_SECONDS"),
    "bot.tables.gameplay": ("GRACE_SECONDS", "WINDOW_SECONDS"),
    "bot.tables.lost_time": ("BRIEF_SECONDS",),
    "bot.tables.open_tables": ("WAKE_SECONDS",),
    "bot.tournament.progress": ("BREAK_SECONDS",),
    "bot.transport.internals": ("REQUEST_SECONDS",),
    "bot.transport.retries": ("LATE_SECONDS",),
    "bot.transport.api_health": (
        "SLOW_SECONDS",
        "PROBE_TIMEOUT_SECONDS",
        "PROBE_GAP_SECONDS",
        "OUTAGE_PROBE_GAP_SECONDS",
    ),
    "bot.publishing.hand_copies": ("WAIT_SECONDS",),
    "bot.publishing.kept_tokens": ("SAVE_SECONDS",),
    "bot.publishing.scheduler": ("_DELAY", "_TABLE_DELAY", "_GAP"),
    "cogs.events.night_messages": ("_GAP_SECONDS",),
    "cogs.events.director": ("RETRY_SECONDS",),
}


def shorten(module, name):
    """In its own module, and in each that has imported it."""
    usual = getattr(import_module(module), name)
    short = {key: wait / HURRY for key, wait in usual.items()} if isinstance(usual, dict) else usual / HURRY
    for each in [each for path, each in sys.modules.items() if path.startswith(("bot.", "cogs."))]:
        if vars(each).get(name) is usual:
            setattr(each, name, short)


def hurry_discord_py():
    """Its waits before reconnecting and identifying again, and for more servers at every start."""
    delay, init = ExponentialBackoff.delay, AutoShardedConnectionState.__init__
    Client.before_identify_hook = lambda self, shard, initial=False: asyncio.sleep(
        0 if initial else 5 / HURRY
    )
    ExponentialBackoff.delay = lambda self: delay(self) / HURRY
    AutoShardedConnectionState.__init__ = lambda self, **options: init(
        self, **options, guild_ready_timeout=0.05
    )


if __name__ == "__main__":
    import_module("bot.cli.run")
    for module, names in WAITS.items():
        for name in names:
            shorten(module, name)
    router.TAPS_AT_ONCE = sys.maxsize
    hurry_discord_py()
    sys.exit(main())
