"""`uno-bot`, with a tournament night's waits cut short and no limit on how fast a person may tap."""

import os
import sys
from itertools import count

from bot.cli.main import main
from bot.tables import gameplay, lobby
from bot.tournament import progress
from bot.ui.interactions import router

if __name__ == "__main__":
    seeds = count()
    lobby.new_seed = lambda: f"night {next(seeds)}"
    progress.JUST_SIGNED_SECONDS, progress.BREAK_SECONDS = 0, int(os.environ.pop("UNO_TEST_BREAK"))
    gameplay.WINDOW_SECONDS = 0
    router.TAPS_AT_ONCE = sys.maxsize
    sys.exit(main())
