"""`uno-bot`, except that SIGUSR1 makes it count the tables and screens in its memory into census.json."""

import gc
import json
import signal
import sys
from collections import Counter
from pathlib import Path

from bot.cli.main import main
from bot.engine.round import Round
from bot.publishing.table_messages import TrackedMessage, TrackedTable
from bot.tables.table import Table

KINDS = (Table, Round, TrackedTable, TrackedMessage)


def take_census(*_):
    gc.collect()
    gc.unfreeze()  # only now, so that what the bot's own collections cannot free is counted
    alive = Counter(map(type, gc.get_objects()))
    draft = Path("census.draft")
    draft.write_text(json.dumps({kind.__name__: alive[kind] for kind in KINDS}))
    draft.rename("census.json")


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, take_census)
    sys.exit(main())
