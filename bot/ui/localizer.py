"""Translated text: all that a player reads comes from the Fluent files in `bot/locales/<language>/`."""

import logging
import re
from collections.abc import Iterable
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)

ENGLISH = "en"
_READY_MADE = "@gallery-"
_LONGEST_FACT = 200
"""Fluent gives up on a placeable of over 2,500 characters, so a longer fact goes in after it has finished."""
_GAP = re.compile("\0(\\w+)\0")
_DOTTED_CAPITAL_I = ("tr", "az")
_facts: ContextVar[dict[str, str | int]] = ContextVar("facts")
"""Those of the message being formatted, which Fluent does not pass to a function."""


@cache
def languages() -> tuple[str, ...]:
    """The folders of `bot/locales`, each named after a Discord locale (`pt-BR`) or a language (`en`)."""
    return tuple(sorted(entry.name for entry in files("bot").joinpath("locales").iterdir() if entry.is_dir()))


def source(language: str) -> str:
    entries = sorted(files("bot").joinpath("locales", language).iterdir(), key=lambda entry: entry.name)
    return "\n".join(entry.read_text(encoding="utf-8") for entry in entries if entry.name.endswith(".ftl"))


class Localizer:
    """One language's messages. Get it from `localizer_for`."""

    def __init__(self, language: str) -> None:
        self.language = language
        functions: dict[str, Any] = {"PHRASE": self._phrase, "CAPITAL": self._capital}
        # Fluent's own isolating marks would break Markdown. `text.escape` isolates what needs it.
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._bundle.add_resource(FluentResource(source(language)))
        if language != ENGLISH:
            self._bundle.add_resource(FluentResource(source(ENGLISH)))  # only fills what is missing
        self._format = lru_cache(maxsize=4096)(self._format_afresh)

    def __call__(self, message: str, /, **facts: str | int) -> str:
        """Format a message. People's text must be escaped before it is passed, unless it is for a label."""
        return self._format(message, **facts)

    def _format_afresh(self, message: str, /, **facts: str | int) -> str:
        pattern = self._bundle.get_message(message).value
        assert pattern
        long = {
            name: fact for name, fact in facts.items() if isinstance(fact, str) and len(fact) > _LONGEST_FACT
        }
        facts |= {name: f"\0{name}\0" for name in long}
        outer = _facts.set(facts)
        try:
            text, errors = self._bundle.format_pattern(pattern, facts)
        finally:
            _facts.reset(outer)
        for error in errors:
            log.error("Message %s in %s: %s", message, self.language, error)
        return _GAP.sub(lambda gap: long.get(gap[1], gap[0]), str(text)) if long else str(text)

    def _phrase(self, message: str, **sources: str) -> str:
        """`PHRASE("who-noun", who: "giver")` is that message with `$giver` in the place of `$who`."""
        facts = _facts.get()
        return self(message, **facts | {name: facts[source] for name, source in sources.items()})

    def _capital(self, text: str) -> str:
        dotted = text.startswith("i") and self.language in _DOTTED_CAPITAL_I
        return ("İ" if dotted else text[:1].upper()) + text[1:]

    def has(self, message: str) -> bool:
        return self._bundle.has_message(message)

    def written(self, text: str) -> str:
        """A Joker's name or dare: as its author wrote it, or translated if it is a ready-made one."""
        return self(text[1:]) if text.startswith(_READY_MADE) and self.has(text[1:]) else text

    def listed(self, items: Iterable[str]) -> str:
        *first, last = list(items) or [""]
        return self("list-and", first=", ".join(first), last=last) if first else last


_localizer = cache(Localizer)


@lru_cache(maxsize=256)
def localizer_for(*wishes: str | None) -> Localizer:
    """The first of these languages or Discord locales that the bot speaks, or else English."""
    for wish in filter(None, wishes):
        for language in (wish, wish.partition("-")[0]):
            if language in languages():
                return _localizer(language)
    return _localizer(ENGLISH)
