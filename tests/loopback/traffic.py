"""What the bot asked for, and what it was told."""

from collections import Counter
from dataclasses import dataclass, field

RESET = 0  # the status of a request whose connection was reset


@dataclass(slots=True)
class Request:
    time: float  # time.monotonic() on arrival
    method: str
    path: str  # without /api/v10
    kind: str  # see ROUTES in rest.py
    counted: bool  # against the global limit
    status: int | None = None  # None while in flight
    code: int = 0
    message_id: int | None = None
    channel_id: int | None = None  # named in the path, or where the token's interaction took place
    body: object = field(default=None, repr=False)
    files: dict = field(default_factory=dict, repr=False)
    params: dict = field(default_factory=dict, repr=False)  # from the path and the query


class Traffic:
    """The request log. With `keep` false only the counters move, so a long run stays small."""

    def __init__(self):
        self.keep = True
        self.in_flight = 0
        self.clear()

    def clear(self):
        self.requests = []
        self.total = 0
        self.counted = 0
        self.global_429s = 0
        self.kinds = Counter()
        self.statuses = Counter()
        self.codes = Counter()

    def where(self, **fields):
        """For example `where(kind="edit", status=200)`."""
        if not self.keep:
            raise RuntimeError("The log is switched off: read the counters")
        return [
            request
            for request in self.requests
            if all(getattr(request, name) == value for name, value in fields.items())
        ]

    def arrived(self, request):
        self.in_flight += 1
        self.total += 1
        self.counted += request.counted
        self.kinds[request.kind] += 1
        if self.keep:
            self.requests.append(request)

    def finished(self, request):
        self.in_flight -= 1
        self.statuses[request.status] += 1
        if request.code:
            self.codes[request.code] += 1
