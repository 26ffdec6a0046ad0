"""`uno-bot read-joker FILE`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from pydantic import BaseModel, field_validator

from bot.cli.json_lines import answer_each
from bot.paths import path_argument
from bot.reader.reading import read
from bot.reader.vocabulary import has_vocabulary
from bot.ui.catalogue import ENGLISH, languages
from bot.ui.localizer import localizer_for


class _Rule(BaseModel):
    language: str = ENGLISH
    text: str

    @field_validator("language")
    @classmethod
    def _spoken(cls, wish: str) -> str:
        language = localizer_for(wish := wish.strip().replace("_", "-")).language
        if language[:2] != wish[:2].lower() or not has_vocabulary(language):
            raise ValueError(f"must be one of {', '.join(filter(has_vocabulary, languages()))}")
        return language


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=path_argument, help="one rule a line; - reads standard input"
    )


def execute(arguments: Namespace) -> int:
    return answer_each(arguments.file, _read, example='{"language": "en", "text": "everyone draws 2"}')


def _read(fields: dict[str, Any]) -> object:
    rule = _Rule.model_validate(fields)
    understood, words = read(rule.text, rule.language), localizer_for(rule.language)
    return {
        "readings": [
            joker.model_dump(mode="json", include={"effects", "answer"}) for joker in understood.readings
        ],
        "unknown": understood.unknown,
        "impossible": [words(message) for message in understood.impossible],
    }
