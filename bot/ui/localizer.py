"""Translated text: all that a player reads comes from the Fluent files in `bot/locales/<language>/`."""

import asyncio
import logging
import re
import sys
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from secrets import token_hex
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from fluent.runtime import FluentBundle, resolver
from fluent.runtime.resolver import Pattern
from fluent.syntax import ast

from bot.ui.caches import text_cache
from bot.ui.catalogue import ENGLISH, Catalogue, catalogue_of, languages, sources, split

log = logging.getLogger(__name__)

# Fluent refuses a variable of over 2,500 characters, in case a message file is hostile. Ours are trusted,
# and a Joker's description can be longer than that. `Message` cuts what Discord would not take.
resolver.MAX_PART_LENGTH = sys.maxsize

_READY_MADE = "@gallery-"
_DESCRIBING_JOKERS = ("effects.ftl", "effects-more.ftl", "phrases.ftl", "gallery.ftl", "joker-choices.ftl")
_COMMAND = re.compile(r"(?<=/uno)(?:-([a-z]+))? ([a-z]+(?: [a-z]+)?)")
_DOTTED_CAPITAL_I = ("tr", "az")
_BLANK = f"\0{token_hex(8)}\0"
"""Stands on both sides of a variable's name in a template. It is random, so that nobody can type it."""
_preparing: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By language. Taps that waited at a lock go on one at a time, so that they do not stall the event loop."""
_facts: ContextVar[dict[str, str | int]] = ContextVar("facts")
"""The variables of the message being formatted. Fluent does not pass them to `PHRASE`, which needs them."""


class _Formatter:
    """Formats one catalogue's messages by one language's rules for plurals, numbers and capitals."""

    def __init__(self, language: str, catalogue: Catalogue) -> None:
        self._language, self.catalogue = language, catalogue
        self._patterns: dict[str, Pattern] = {}
        self._compiling = Lock()
        """Without it two threads could each make a `_bundle`, and what one of them compiled would be lost."""

    @cached_property
    def _bundle(self) -> FluentBundle:
        """Made at first need, because it loads a megabyte of locale data that plain texts do not use."""
        functions: dict[str, Any] = {"PHRASE": self._phrase, "CAPITAL": self._capital}
        # Fluent's own isolating marks would break Markdown. `text.escape` isolates what needs it.
        return FluentBundle([self._language], functions=functions, use_isolating=False)

    def can_say(self, message: str) -> bool:
        """Whether the catalogue has the message and every part of it."""
        return message in self._patterns or not self.catalogue.lacks(message)

    def compile(self, messages: Iterable[str]) -> None:
        """Parse and compile these messages now, so that their first use is quick."""
        for message in messages:
            if not message.startswith("-") and self.can_say(message):
                self._pattern(message)
                self.catalogue.only_printed(message)

    def _pattern(self, message: str) -> Pattern:
        if message not in self._patterns:
            needed = [*map(self.catalogue.entry, self.catalogue.needs(message))]
            with self._compiling:
                self._bundle.add_resource(ast.Resource([entry for entry in needed if entry]))
                pattern = self._bundle.get_message(message).value
            assert pattern
            self._patterns[message] = pattern
        return self._patterns[message]

    def say(self, message: str, facts: dict[str, str | int]) -> str:
        match self.catalogue.entry(message):
            case ast.Message(value=ast.Pattern(elements=[ast.TextElement(value=plain)])):
                return plain
        blanks = self.catalogue.only_printed(message)
        known = {
            name: f"{_BLANK}{name}{_BLANK}" if name in blanks and isinstance(fact, str) else fact
            for name, fact in facts.items()
        }
        parts = [*self._template(message, **known)]
        parts[1::2] = [str(facts[name]) for name in parts[1::2]]
        return "".join(parts)

    @text_cache(4096)
    def _template(self, message: str, /, **facts: str | int) -> Sequence[str]:
        """The message cut at its blanks: text, a variable's name, more text, and so on.

        Fluent is slow, and names and cards make most sentences new, so those are filled in afterwards.
        """
        pattern = self._pattern(message)
        outer = _facts.set(facts)
        try:
            text, errors = self._bundle.format_pattern(pattern, facts)
        finally:
            _facts.reset(outer)
        for error in errors:
            log.error("Message %s in %s: %s", message, self._language, error)
        return str(text).split(_BLANK)

    def _phrase(self, message: str, **sources: str) -> str:
        """`PHRASE("who-noun", who: "giver")` is that message with `$giver` in the place of `$who`."""
        facts = _facts.get()
        return self.say(message, facts | {name: facts[source] for name, source in sources.items()})

    def _capital(self, text: str) -> str:
        """The first letter may come after a mark that opens the sentence, as in "¿quién"."""
        rest = text.lstrip('¿¡«„“" \u00a0\u202f')
        dotted = rest.startswith("i") and self._language in _DOTTED_CAPITAL_I
        return text.removesuffix(rest) + ("İ" if dotted else rest[:1].upper()) + rest[1:]


class Localizer:
    """One language's messages, called `words` wherever it is passed. Get it from `localizer_for`.

    A message that the language lacks, or lacks a part of, is said wholly in English.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._own = _Formatter(language, catalogue_of(language))
        self._prepared = False

    async def prepare(self) -> None:
        """Wait until a thread has compiled the wording of Jokers: a single screen can need most of it."""
        if not self._prepared:
            async with _preparing.setdefault(self.language, asyncio.Lock()):
                if not self._prepared:
                    english = sources(ENGLISH)
                    messages = (message for file in _DESCRIBING_JOKERS for message in split(english[file]))
                    await asyncio.to_thread(self._own.compile, messages)
                    self._prepared = True

    @text_cache(8192)
    def __call__(self, message: str, /, **facts: str | int) -> str:
        """Format a message. People's text must be escaped before it is passed, unless it is for a label."""
        return (self._own if self.translates(message) else self._english).say(message, facts)

    @cached_property
    def _english(self) -> _Formatter:
        """The English fallback, with commands and buttons under the names that this language gives them."""
        texts = {
            name: f"{name} = {self(name)}"
            if name.startswith("label-") and "{" not in text and self.translates(name)
            else _COMMAND.sub(self._command, text)
            for name, text in catalogue_of(ENGLISH).texts.items()
        }
        return _Formatter(ENGLISH, Catalogue(texts))

    def _command(self, typed: re.Match[str]) -> str:
        said = [f"-{typed[1]}" if typed[1] else ""]
        message = f"command{said[0]}"
        for word in typed[2].split():
            message += f"-{word}"
            said.append(self(f"{message}-name") if self.translates(f"{message}-name") else word)
        return " ".join(said)

    def has(self, message: str) -> bool:
        """Whether there is such a message. English decides, so a left-over translation is never used."""
        return message in catalogue_of(ENGLISH).texts

    def translates(self, message: str) -> bool:
        """Whether the message is said in this language, and not in the English that stands in."""
        return self._own.can_say(message)

    def written(self, text: str) -> str:
        """A Joker's name or dare: as its author wrote it, or translated if it is a ready-made one."""
        return self(text[1:]) if text.startswith(_READY_MADE) and self.has(text[1:]) else text

    def listed(self, items: Iterable[str]) -> str:
        *first, last = list(items) or [""]
        return self("list-and", first=", ".join(first), last=last) if first else last


_localizer = cache(Localizer)


@lru_cache(maxsize=256)
def localizer_for(*wishes: str | None) -> Localizer:
    """The first of these languages or Discord locales that the bot speaks, or else English.

    Where no folder is for that very locale, any of its language serves: `es` for `es-419`, `pt-BR` for `pt`.
    """
    for wish in (wish.lower() for wish in wishes if wish):
        exact = [each for each in languages() if each.lower() == wish]
        alike = [each for each in languages() if each.partition("-")[0] == wish.partition("-")[0]]
        if exact or alike:
            return _localizer((exact or alike)[0])
    return _localizer(ENGLISH)
