"""`uno-bot`, except that a table's deal follows from UNO_TEST_SEED and so is the same in every run."""

import os
import sys

from bot.cli import run
from bot.cli.main import main
from bot.interactions import router
from bot.tables import lobby


def give_taps(seconds):
    """That long to be answered, before they are deferred or the bot stops."""
    close = router.Router.close
    router.Router.close = lambda self, grace: close(self, seconds)
    router.DEFER_SECONDS = run.CLOSING_SECONDS = seconds


if __name__ == "__main__":
    seed = os.environ.pop("UNO_TEST_SEED")
    lobby.new_seed = lambda: seed
    if patience := os.environ.pop("UNO_TEST_PATIENCE", ""):
        give_taps(int(patience))
    if os.environ.pop("UNO_TEST_ANY_PACE", ""):  # no tap is dropped as hammering
        router.TAPS_AT_ONCE = sys.maxsize
    sys.exit(main())
