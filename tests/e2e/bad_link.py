"""A link to the simulated Discord on which requests are lost, repeated, late or refused."""

from collections import Counter
from contextlib import suppress
from functools import partial

from simcord.backend.errors import BackendError
from simcord.http import router

FAULTS = ("request lost", "response lost", "repeated", "late", "failed")


class BadLink:
    """Faults come in spells, since one alone is hidden by the first retry. `check` follows each arrival."""

    def __init__(self, monkeypatch, random, check):
        self.struck = Counter()
        self._random, self._check, self._dispatch = random, check, router.dispatch
        self._spell, self._late = [], []
        monkeypatch.setattr(router, "dispatch", self._carry)

    def _carry(self, *request, **details):
        send = partial(self._arrive, *request, **details)
        if self._late and self._random.random() < 0.5:
            with suppress(BackendError):
                self._late.pop(self._random.randrange(len(self._late)))()
        if not self._spell and self._random.random() < 0.3:
            self._spell = self._random.choices(FAULTS, k=self._random.choice((1, 3, 3, 4)))
        if not self._spell:
            return send()
        fault = self._spell.pop()
        self.struck[fault] += 1
        if fault == "failed":
            raise BackendError(503, 0, "Service Unavailable")
        if fault == "late":
            self._late.append(send)
        elif fault != "request lost":
            with suppress(BackendError):
                send()
        if fault == "repeated":
            return send()
        raise ConnectionResetError

    def _arrive(self, *request, **details):
        try:
            return self._dispatch(*request, **details)
        finally:
            self._check()
