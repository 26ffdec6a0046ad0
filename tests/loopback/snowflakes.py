"""Ids that carry their time of creation, as Discord's do."""

import itertools
import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()


def snowflake(seconds_ago=0):
    milliseconds = int((time.time() - seconds_ago) * 1000) - EPOCH_MS
    return milliseconds << 22 | next(_serial) % (1 << 22)


def age(identifier):
    return time.time() - ((identifier >> 22) + EPOCH_MS) / 1000


def timestamp(seconds_ago=0):
    return datetime.fromtimestamp(time.time() - seconds_ago, UTC).isoformat()
