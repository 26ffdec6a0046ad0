"""The Fluent files of `bot/locales/<language>/`: which messages a language has, and which it lacks."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from fluent.syntax import FluentParser, ast

ENGLISH = "en"
LOCALES = files("bot").joinpath("locales")
Entry = ast.Message | ast.Term

_START = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_ALWAYS_ASKED_FOR = ("label-", "choice-")
"""The code uses messages with these prefixes directly, even if another message includes them too."""


@cache
def languages() -> tuple[str, ...]:
    """The folders of `bot/locales`, each named after a Discord locale (`pt-BR`) or a language (`en`)."""
    return tuple(sorted(entry.name for entry in LOCALES.iterdir() if entry.is_dir() and _files(entry)))


def _files(folder: Traversable) -> list[Traversable]:
    return sorted((file for file in folder.iterdir() if file.name.endswith(".ftl")), key=lambda f: f.name)


def sources(language: str) -> dict[str, str]:
    """The text of each file, by its name."""
    return {file.name: file.read_text(encoding="utf-8-sig") for file in _files(LOCALES.joinpath(language))}


def source(language: str) -> str:
    return "\n".join(sources(language).values())


def split(text: str) -> dict[str, str]:
    """The source of each message and term, by its id. A term's id starts with `-`."""
    starts = list(_START.finditer(text))
    ends = [*(start.start() for start in starts[1:]), len(text)]
    return {start[1]: text[start.start() : end] for start, end in zip(starts, ends, strict=False)}


def nodes(node: Any) -> Iterator[ast.BaseNode]:
    """A piece of Fluent syntax, and everything within it."""
    if isinstance(node, ast.BaseNode):
        yield node
        node = list(vars(node).values())
    if isinstance(node, list):
        for each in node:
            yield from nodes(each)


def included(node: ast.BaseNode) -> str | None:
    """The id of the message or term that this piece of syntax includes, if it is a reference."""
    match node:
        case ast.MessageReference():
            return node.id.name
        case ast.TermReference():
            return f"-{node.id.name}"
        case ast.FunctionReference(
            id=ast.Identifier(name="PHRASE"),
            arguments=ast.CallArguments(positional=[ast.StringLiteral(value=message)]),
        ):
            return message
    return None


class Catalogue:
    """A language's messages, each parsed when it is first needed.

    Fluent's own loader parses whole files, which takes about 200 ms for a language. That would stall every
    table at the first command in it, so `split` finds the messages and only those in use are parsed.
    """

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = texts
        self.entry, self.parts = cache(self._entry), cache(self._parts)
        self.only_printed = cache(self._only_printed)

    def _entry(self, name: str) -> Entry | None:
        """The parsed message or term, or `None` if it is missing or is not valid Fluent."""
        if name not in self.texts:
            return None
        first = FluentParser(with_spans=False).parse(self.texts[name]).body[0]
        return first if isinstance(first, Entry) and first.value else None

    def _parts(self, name: str) -> frozenset[str]:
        """The messages and terms that this one includes directly."""
        if "{" not in self.texts.get(name, ""):
            return frozenset()
        return frozenset(part for node in nodes(self.entry(name)) if (part := included(node)))

    def needs(self, name: str) -> set[str]:
        """The message itself, and all that it includes, however indirectly."""
        found, waiting = set(), {name}
        while waiting:
            found.add(next_one := waiting.pop())
            waiting |= self.parts(next_one) - found
        return found

    def _only_printed(self, name: str) -> frozenset[str]:
        """The variables that the message shows as they are, and that decide nothing about its wording."""
        printed, deciding = set(), set()
        for node in nodes([*map(self.entry, self.needs(name))]):
            match node:
                case ast.Placeable(expression=ast.VariableReference(id=variable)):
                    printed.add(variable.name)
                case ast.SelectExpression(selector=used) | ast.FunctionReference(arguments=used):
                    deciding |= {
                        each.id.name for each in nodes(used) if isinstance(each, ast.VariableReference)
                    }
                    if included(node) or any(map(included, nodes(used))):  # which may read any variable
                        return frozenset()
        return frozenset(printed - deciding)

    def lacks(self, name: str) -> set[str]:
        """Those of the message and its parts that are missing. It is empty if the message can be used."""
        return {each for each in self.needs(name) if self.entry(each) is None}


@cache
def catalogue_of(language: str) -> Catalogue:
    return Catalogue(split(source(language)))


@cache
def asked_for() -> tuple[str, ...]:
    """The messages that the code asks for. English has others, which are only parts of its sentences."""
    english = catalogue_of(ENGLISH)
    parts = {part for name in english.texts for part in english.needs(name) - {name}}
    return tuple(name for name in english.texts if name not in parts or name.startswith(_ALWAYS_ASKED_FOR))


def missing(language: str) -> dict[str, set[str]]:
    """The messages for which English stands in, each with what it lacks."""
    own = catalogue_of(language)
    return {name: lacking for name in asked_for() if (lacking := own.lacks(name))}


def unused(language: str) -> list[str]:
    """Messages that English does not have, and that no message in use includes."""
    own, english = catalogue_of(language), catalogue_of(ENGLISH)
    in_use = {part for name in asked_for() for part in own.needs(name)}
    return [name for name in own.texts if name not in in_use and name not in english.texts]
