"""A language's `reader.toml`, and turning typed text into tokens with it."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.reader.tokens import Token
from bot.ui.catalogue import LOCALES

FILE = "reader.toml"
GAP = ".."
LONGEST_GAP = 7

_WORD = re.compile(
    r"[0-9]+(?:\.[0-9]+)?|(?:[^\W\d_][\u0300-\u036f]*)+|[-=]+>|(?<!\w)-(?=[0-9])|\s[-–—]\s|[+,.;:!?()&/%×=→]"
)
_MARKS = re.compile("[\u0300-\u036f]")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_SIGNS = {"+": "plus", "-": "minus", "&": "and", "×": "time", "/": "filler", "%": "percent"}
_SIGNS |= dict.fromkeys(".;!", "stop")


def fold(word: str) -> str:
    """Without case or accents, and with "draaaw" as "draw"."""
    plain = _MARKS.sub("", unicodedata.normalize("NFKD", word).casefold()).replace("ı", "i")
    return _DRAWN_OUT.sub(r"\1", plain)


@dataclass(slots=True)
class _Node:
    """The phrases that begin with the same words."""

    senses: dict[str, Any] = field(default_factory=dict)
    following: dict[str, "_Node"] = field(default_factory=dict)


@dataclass(frozen=True)
class _Word:
    text: str
    start: int
    end: int
    keys: tuple[str, ...]
    """The vocabulary's words and stems that fit it."""
    typo: bool


_Match = tuple[tuple[int, ...], int, _Node]
"""The places of a phrase's words, how many letters it spells out, and its end."""


class Vocabulary:
    def __init__(self, entries: dict[str, str]) -> None:
        self._root = _Node()
        self._keys: set[str] = set()
        self._spellings: dict[tuple[str, int], list[str]] = defaultdict(list)
        """What a typo may have meant, by first letter and the length of the stem, or 0 for whole words."""
        for meaning, phrases in entries.items():
            senses = dict(map(_sense, meaning.split()))
            for phrase in fold(phrases).split(","):
                for words in product(*map(_alternatives, phrase.split())):
                    self._add(" ".join(words).replace("'", " ").split(), senses)
        for key in sorted(self._keys):
            if len(stem := key.rstrip("*")) >= (4 if stem == key else 5):
                self._spellings[key[0], 0 if stem == key else len(stem)].append(stem)

    def _add(self, words: list[str], senses: dict[str, Any]) -> None:
        node = self._root
        for word in words:
            node = node.following.get(word) or node.following.setdefault(word, _Node())
        self._keys.update(words)
        if words:
            node.senses.update(senses)

    def tokens(self, text: str) -> list[Token]:
        """The longest phrase at each place. Words that mean nothing at all are left out."""
        words = [self._word(found) for found in _WORD.finditer(text)]
        found = [
            [match for match in self._matches(self._root, words, place, (), 0) if match[2].senses]
            for place in range(len(words))
        ]
        tokens, taken = [], set[int]()
        for place, word in enumerate(words):
            if place in taken:
                continue
            matches = [
                m for m in found[place] if taken.isdisjoint(m[0]) and not _cuts_into_better(m[0], found)
            ]
            best = max(((len(places), letters) for places, letters, _ in matches), default=None)
            senses, end = {} if best else _plain_senses(word.text), word.end
            for places, letters, node in matches:
                if (len(places), letters) == best:
                    senses |= node.senses
                    taken.update(places)
                    end = words[max(at for step, at in enumerate(places) if at == place + step)].end
            if word.typo and best and best[0] == 1:
                doubtful = senses.keys() & {"cannot", "not", "if", "or", "lose"} or senses.keys() == {
                    "filler"
                }
                senses = {"unknown": True} if doubtful else senses | {"typo": True}
            if senses.keys() != {"filler"}:
                tokens.append(Token(senses, word.start, end))
        return tokens

    def _matches(
        self, node: _Node, words: list[_Word], at: int, places: tuple[int, ...], letters: int
    ) -> Iterator[_Match]:
        yield places, letters, node
        if at >= len(words):
            return
        for key in words[at].keys:
            if key in node.following:
                spelt = len(key) - 2 * key.endswith("*")
                yield from self._matches(node.following[key], words, at + 1, (*places, at), letters + spelt)
        if gap := node.following.get(GAP):
            for later in range(at, min(at + LONGEST_GAP + 1, len(words))):
                if not (words[later].text.isalnum() or words[later].text in "+/"):
                    break
                if self._joins_clauses(words[later]):
                    break
                if any(key in gap.following for key in words[later].keys):
                    yield from self._matches(gap, words, later, places, letters)
                    break

    def _joins_clauses(self, word: _Word) -> bool:
        node = self._root.following.get(word.text)
        return node is not None and "and" in node.senses

    def _word(self, found: re.Match[str]) -> _Word:
        text = fold(found[0])
        keys = self._fitting(text)
        meant = None if keys or len(text) < 4 or not text.isalpha() else self._corrected(text)
        return _Word(text, found.start(), found.end(), self._fitting(meant) if meant else keys, bool(meant))

    def _fitting(self, word: str) -> tuple[str, ...]:
        stems = (f"{word[:length]}*" for length in range(2, min(len(word), 16) + 1))
        return tuple(key for key in (word, *stems) if key in self._keys)

    def _corrected(self, word: str) -> str | None:
        """The nearest known word: one slip away, or two in a long word."""
        whole = self._spellings.get((word[0], 0), ())
        slips = 1 if len(word) < 9 else 2
        if near := process.extract(word, whole, scorer=OSA.distance, score_cutoff=slips):
            return min(near, key=lambda hit: (hit[1], sorted(hit[0]) != sorted(word), -len(hit[0])))[0]
        for length in range(min(len(word) + 1, 12), 4, -1):
            stems = self._spellings.get((word[0], length), ())
            for start in (word[:length], word[: length - 1], word[: length + 1]):
                hit = process.extractOne(start, stems, scorer=OSA.distance, score_cutoff=1)
                if hit and (length > 5 or sorted(hit[0]) == sorted(start) or len(word) <= length + 1):
                    return hit[0]
        return None


def _cuts_into_better(places: tuple[int, ...], found: list[list[_Match]]) -> bool:
    """Whether the phrase takes the first words of a better one: "the rest" in "the rest of the round"."""
    after = places[0] + len(places)
    if places[-1] != after - 1 or after == len(found):
        return False
    return any(
        after in other and (len(other) > len(places) or not found[after])
        for place in places[1:]
        for other, _, _ in found[place]
    )


def _sense(written: str) -> tuple[str, Any]:
    sense, _, value = written.partition("-")
    return sense, int(value) if value.isdigit() else value or True


def _alternatives(word: str) -> list[str]:
    return [*word.rstrip("?").split("/"), *([""] if word.endswith("?") else [])]


def _plain_senses(word: str) -> dict[str, Any]:
    """What a word that is not in the vocabulary means in any language."""
    if word.isascii() and word.isdigit():
        return {"n": int(word)}
    if word[:1].isdigit():
        return {"cannot": "together"}  # a fraction
    if word == "?":
        return {"stop": True, "question": True}
    if word == ":":
        return {"comma": True, "colon": True}
    return {"unknown" if word[:1].isalpha() else _SIGNS.get(word, "comma"): True}


def has_vocabulary(language: str) -> bool:
    return LOCALES.joinpath(language, FILE).is_file()


def entries(language: str) -> dict[str, str]:
    return tomllib.loads(LOCALES.joinpath(language, FILE).read_text(encoding="utf-8-sig"))


@cache
def vocabulary_of(language: str) -> Vocabulary:
    return Vocabulary(entries(language))
