"""A server's channels, roles and threads, each as the few bytes that decide who may do what there.

`pack` takes Discord's description of one. `unpack` gives back the least that discord.py accepts, so
what it builds from that has the right type and permissions, but no name, position or topic.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from struct import Struct
from typing import Any, Generic, NamedTuple, TypeVar

Payload = dict[str, Any]
T = TypeVar("T")

_KNOWN_PERMISSIONS = 2**64 - 1
"""Discord may add any number of permissions, and has yet to use up these."""
_OVERWRITE = Struct("<QBQQ")
_THREAD = Struct("<BQQ?")
_PLACEHOLDERS = {"name": "", "position": 0, "bitrate": 0, "user_limit": 0}
_NEVER = "2015-01-01T00:00:00+00:00"


class Packing(NamedTuple):
    pack: Callable[[Payload], bytes]
    unpack: Callable[[bytes], Payload]


def _pack_channel(channel: Payload) -> bytes:
    overwrites = [
        _OVERWRITE.pack(
            int(each["id"]),
            each["type"],
            int(each["allow"]) & _KNOWN_PERMISSIONS,
            int(each["deny"]) & _KNOWN_PERMISSIONS,
        )
        for each in channel.get("permission_overwrites", ())
    ]
    return bytes([channel["type"]]) + b"".join(overwrites)


def _unpack_channel(packed: bytes) -> Payload:
    overwrites = [
        {"id": target, "type": kind, "allow": allow, "deny": deny}
        for target, kind, allow, deny in _OVERWRITE.iter_unpack(packed[1:])
    ]
    return {"type": packed[0], "permission_overwrites": overwrites, **_PLACEHOLDERS}


def _pack_role(role: Payload) -> bytes:
    return (int(role["permissions"]) & _KNOWN_PERMISSIONS).to_bytes(8)


def _unpack_role(packed: bytes) -> Payload:
    return {"name": "", "permissions": int.from_bytes(packed)}


def _pack_thread(thread: Payload) -> bytes:
    locked = thread["thread_metadata"].get("locked", False)
    return _THREAD.pack(thread["type"], int(thread["parent_id"]), int(thread["owner_id"]), locked)


def _unpack_thread(packed: bytes) -> Payload:
    kind, parent_id, owner_id, locked = _THREAD.unpack(packed)
    return {
        "type": kind,
        "parent_id": parent_id,
        "owner_id": owner_id,
        "name": "",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "locked": locked,
            "archived": False,
            "auto_archive_duration": 0,
            "archive_timestamp": _NEVER,
        },
    }


CHANNELS = Packing(_pack_channel, _unpack_channel)
ROLES = Packing(_pack_role, _unpack_role)
THREADS = Packing(_pack_thread, _unpack_thread)
"""For those that are not archived."""


class Packed(MutableMapping[int, T], Generic[T]):
    """Stands in for one of discord.py's dicts by id. Each look-up builds a fresh object, and none is kept."""

    __slots__ = ("_build", "_ids", "_packing", "_records")

    def __init__(self, packing: Packing, build: Callable[[Payload], T], payloads: Iterable[Payload]) -> None:
        records = {int(each["id"]): packing.pack(each) for each in payloads}
        alike: dict[bytes, bytes] = {}  # most channels have the overwrites of their category
        self._packing, self._build = packing, build
        self._ids = array("Q", records)
        self._records = [alike.setdefault(each, each) for each in records.values()]

    def keep(self, payload: Payload) -> None:
        """Add one, or replace it."""
        key, record = int(payload["id"]), self._packing.pack(payload)
        if key in self._ids:
            self._records[self._place(key)] = record
        else:
            self._ids.append(key)
            self._records.append(record)

    def __setitem__(self, key: int, built: T) -> None:
        """Does nothing: whoever passed discord.py the payload passes it to `keep` as well."""

    def __getitem__(self, key: int) -> T:
        return self._build({"id": key, **self._packing.unpack(self._records[self._place(key)])})

    def __delitem__(self, key: int) -> None:
        place = self._place(key)
        del self._ids[place], self._records[place]

    def __iter__(self) -> Iterator[int]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def copy(self) -> dict[int, T]:
        return dict(self)

    def _place(self, key: int) -> int:
        try:
            return self._ids.index(key)
        except ValueError:
            raise KeyError(key) from None
