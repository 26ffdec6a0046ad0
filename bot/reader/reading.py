"""Turns a typed rule into the Jokers that it may mean.

The words become tokens (`vocabulary`), which join into phrases (`phrases`). Every way to read those as
effects (`sequences`, `structures`) has a cost, mostly for the tokens that it leaves unexplained. The
cheapest are offered, unless even they leave out too much.
"""

from dataclasses import dataclass

from pydantic import ValidationError

from bot.engine.jokers.joker import Joker
from bot.engine.jokers.text import plain_line
from bot.reader.clause import Option
from bot.reader.phrases import phrases
from bot.reader.sequences import Sequences, TooInvolved
from bot.reader.structures import structures
from bot.reader.tokens import Token
from bot.reader.vocabulary import has_vocabulary, vocabulary_of
from bot.ui.catalogue import ENGLISH

LONGEST_TEXT = 200
MOST_READINGS = 3
UNNAMED = "?"

_MOST_LOST = 2.4
"""Less than the weight of any player, number, kind of card or effect: no reading may drop one of those."""
_MARGIN = 1.5
"""How much more than the best reading another may cost."""


@dataclass(frozen=True)
class Understood:
    readings: tuple[Joker, ...] = ()
    """Best first, each named `UNNAMED`."""
    unknown: tuple[str, ...] = ()
    """The words, as typed, that the best reading makes no use of."""
    impossible: tuple[str, ...] = ()
    """The ids of messages that say what was asked for and no Joker can do."""


def read(text: str, *languages: str, dares: bool = True) -> Understood:
    """Read a rule in whichever of these languages, or English, knows most of its words.

    A long rule, or the first in a language, is slow: call this off the event loop.
    """
    if len(text) > LONGEST_TEXT:
        return Understood(impossible=("reader-cannot-length",))
    text = plain_line(text)
    tokens = phrases(tokens_of(text, *languages))
    try:
        options = structures(tokens, Sequences(text, tokens, dares=dares))
    except TooInvolved:
        return Understood(impossible=("reader-cannot-involved",))
    strange = [token for token in tokens if "unknown" in token]
    options = [option for option in options if _is_faithful(option, tokens)]
    readings: dict[Joker, Option] = {}
    for option in options:
        if option.cost > options[0].cost + _MARGIN or len(readings) == MOST_READINGS:
            break
        try:
            card = {"name": UNNAMED, "effects": option.steps, "answer": option.answer}
            readings.setdefault(Joker.model_validate(card), option)
        except ValidationError as error:
            if option is options[0] and (limit := _limit(error)):
                return Understood((), _typed(text, strange), (f"reader-cannot-{limit}",))
    if readings:
        lost = next(iter(readings.values())).lost
        return Understood(tuple(readings), _typed(text, [t for t in lost if t.weight > 0.5]))
    reasons = [token["cannot"] for token in tokens if "cannot" in token]
    if not reasons and not dares and any(token.any(("act", "manner")) for token in tokens):
        reasons = ["dare"]
    if not reasons and any("points" in token for token in tokens):
        reasons = ["score"]
    if not reasons and not strange and any(token.weight > 2 for token in tokens):
        reasons = ["together"]
    return Understood((), _typed(text, strange), tuple(f"reader-cannot-{r}" for r in dict.fromkeys(reasons)))


def tokens_of(text: str, *languages: str) -> list[Token]:
    def strangeness(tokens: list[Token]) -> int:
        return sum(token.any(("unknown", "typo")) for token in tokens)

    first, *others = _spoken(languages)
    tokens = vocabulary_of(first).tokens(text)
    for language in others:
        if strangeness(tokens) > 1:
            other = vocabulary_of(language).tokens(text)
            tokens = other if 2 * strangeness(other) < strangeness(tokens) else tokens
    return tokens


def _spoken(languages: tuple[str, ...]) -> list[str]:
    return [language for language in dict.fromkeys((*languages, ENGLISH)) if has_vocabulary(language)]


def _is_faithful(option: Option, tokens: list[Token]) -> bool:
    strange = sum("unknown" in token for token in option.lost)
    known = sum(token.weight > 0.3 for token in tokens) - strange
    dropped = max((token.weight for token in option.lost), default=0.0)
    return dropped <= _MOST_LOST and strange <= known


def _limit(error: ValidationError) -> str | None:
    """Why the rule as written is more than a Joker can hold, so that nothing near it is offered."""
    kinds = {fault["type"] for fault in error.errors(include_url=False, include_context=False)}
    if kinds & {"too_many_effects", "too_long"}:
        return "involved"
    if kinds & {"less_than_equal", "greater_than_equal"}:
        return "number"
    return "colour-ban" if "clash" in kinds else None


def _typed(text: str, tokens: list[Token]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(text[token.start : token.end] for token in sorted(tokens, key=lambda t: t.start))
    )
