"""Finding a time zone from what people call it: a city, a country, an abbreviation or an offset.

The first use waits a second or two for `zone_index.py`, so call these from a thread.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from bot.engine.refusal import Refused
from bot.ui.dates import folded

_MOST_NAMED = 5
_MOST_COMPLETED = 100
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(\d\d))?")
_AROUND_A_PLACE = re.compile(r"^(heure|hora|horario) d[eo'’] ?|[ -](time|zeit|saati)$")
_PACKAGE_HOME = Path(__file__).parents[2]


class Meaning(NamedTuple):
    people: int
    likely: int
    """How many of the zones could well be meant."""
    zones: list[str]
    """One for each different clock, the likeliest first."""


def named(typed: str) -> str:
    """The IANA name of the one zone that is meant."""
    match _likely(typed) or _likely(_AROUND_A_PLACE.sub("", folded(typed))):
        case []:
            raise Refused("zone-unknown")
        case [zone]:
            return zone
        case several:
            raise Refused("zone-ambiguous", zones=", ".join(f"`{zone}`" for zone in several[:_MOST_NAMED]))


def like(typed: str) -> list[str]:
    """The zones that a name, or the start of one, may mean: the likeliest first."""
    key = key_of(typed)
    found = [
        *_likely(typed),
        *(zone for meaning in _beginning(f"{key} ") for zone in meaning.zones),
        *(meaning.zones[0] for meaning in islice(_beginning(key), _MOST_COMPLETED)),
        *spelt_like(typed),
    ]
    return list(dict.fromkeys(found))


def spelt_like(typed: str) -> list[str]:
    """The zones whose IANA name holds the text."""
    key = key_of(typed)
    return [zone for name, zone in iana_names().items() if key in name]


def _likely(typed: str) -> list[str]:
    """After a comma may come a country or a state, which narrows the name down."""
    if zone := iana_names().get(key_of(typed)):
        return [zone]
    name, _, region = typed.partition(",")
    meaning = next(_beginning(f"{key_of(name)} "), Meaning(0, 0, []))
    if not region.strip():
        return meaning.zones[: meaning.likely]
    clocks = {clock_of(zone) for zone in _likely(f"US state {region}") or _likely(region)}
    return [zone for zone in meaning.zones if clock_of(zone) in clocks]


def _beginning(start: str) -> Iterator[Meaning]:
    for line in re.finditer(re.escape(f"\n{start}".encode()) + rb".*", _index()):
        _, people, likely, *zones = line[0].decode().split()
        yield Meaning(int(people), int(likely), zones)


@cache
def _index() -> bytes:
    """A line for each name, with its `Meaning`. Those of the most people come first."""
    command = sys.executable, "-m", "bot.ui.zone_index"
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, cwd=_PACKAGE_HOME).stdout


def key_of(name: str) -> str:
    name = folded(name)
    if offset := _OFFSET.fullmatch(name):
        hours, minutes = int(offset[2]), offset[3] or "00"
        return f"utc{offset[1]}{hours}:{minutes}" if hours or int(minutes) else "utc"
    return re.sub(r"[\W_]", "", name)


@cache
def iana_names() -> dict[str, str]:
    """Places, and UTC. `EST` ignores summer time and `Etc/GMT+3` is three hours behind, so both are out."""
    names = (name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return {key_of(name): name for name in (*sorted(names), "UTC")}


@cache
def clock_of(zone: str) -> int:
    """Equal for zones whose clocks agree throughout the coming year."""
    now, place = datetime.now(UTC), ZoneInfo(zone)
    return hash(tuple((now + timedelta(days=day)).astimezone(place).utcoffset() for day in range(366)))
