"""`uno-bot`, except that a table's deal follows from UNO_TEST_SEED and so is the same in every run."""

import os
import sys

from bot.cli.main import main
from bot.tables import lobby

if __name__ == "__main__":
    seed = os.environ.pop("UNO_TEST_SEED")
    lobby.new_seed = lambda: seed
    sys.exit(main())
