"""`uno-bot languages [LANGUAGE ...]`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Iterator, Mapping

from bot.failure import Failure
from bot.ui import catalogue
from bot.ui.catalogue import ENGLISH


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("languages", metavar="LANGUAGE", nargs="*", help="only these, such as tr")
    parser.add_argument("--strict", action="store_true", help="exit with 1 if anything is listed")


def execute(arguments: Namespace) -> int:
    known, total, listed = catalogue.languages(), len(catalogue.asked_for()), False
    if unknown := [each for each in arguments.languages if each not in known]:
        raise Failure(f"There is no language {unknown[0]}. Choose from {', '.join(known)}.")
    for language in arguments.languages or known:
        missing, unused = catalogue.missing(language), catalogue.unused(language)
        print(f"{language}: {total - len(missing):,} of {total:,} messages")
        for line in _missing(missing):
            print(f"  missing  {line}")
        for file, names in _by_file(language, unused).items():
            print(*(f"  unused   {file}: {name}" for name in names), sep="\n")
        listed |= bool(missing or unused)
    return int(listed and arguments.strict)


def _missing(missing: Mapping[str, set[str]]) -> Iterator[str]:
    wanted = _by_file(ENGLISH, catalogue.asked_for())
    for file, names in _by_file(ENGLISH, missing).items():
        if len(names) > 1 and names == wanted[file] and all(name in missing[name] for name in names):
            yield f"{file}: all {len(names)} messages"
            continue
        for name in names:
            parts = "" if name in missing[name] else f" (it includes {', '.join(sorted(missing[name]))})"
            yield f"{file}: {name}{parts}"


def _by_file(language: str, names: Collection[str]) -> dict[str, list[str]]:
    chosen = set(names)
    return {
        file: found
        for file, text in catalogue.sources(language).items()
        if (found := [name for name in catalogue.split(text) if name in chosen])
    }
