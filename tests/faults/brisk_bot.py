"""`uno-bot`, with a tournament night's waits cut short and no limit on how fast a person may tap."""

import os
import sys
from itertools import count

from discord.state import AutoShardedConnectionState

from bot.cli.main import main
from bot.interactions import router
from bot.tables import gameplay, lobby
from bot.tournament import progress


def hurry_ready():
    """discord.py waits two seconds for more servers at every start."""
    init = AutoShardedConnectionState.__init__
    AutoShardedConnectionState.__init__ = lambda self, **options: init(
        self, **options, guild_ready_timeout=0.2
    )


if __name__ == "__main__":
    seeds = count()
    lobby.new_seed = lambda: f"night {next(seeds)}"
    progress.JUST_SIGNED_SECONDS, progress.BREAK_SECONDS = 0, int(os.environ.pop("UNO_TEST_BREAK"))
    gameplay.WINDOW_SECONDS = 0
    router.TAPS_AT_ONCE = sys.maxsize
    hurry_ready()
    sys.exit(main())
