"""Finds ready-made Jokers by name, or by the words in which one would write them."""

from functools import cache

from rapidfuzz import fuzz

from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.reader.reading import LONGEST_TEXT, read, tokens_of
from bot.reader.vocabulary import fold
from bot.ui.localizer import Localizer

_EFFECT, _DETAIL, _NAME = 3.0, 1.0, 10.0
_PER_FEATURE = 0.05
"""A card that does many things shares something with any rule, so each of its features counts against it."""
_KINDRED = {"steal": "take", "look": "reveal", "show": "reveal", "coin": "chance", "act": "dare"}
_KINDRED |= {"manner": "written", "seat": "reseat", "shuffle": "redeal", "points": "multiply", "or": "choice"}
"""What a lone word points to, where that is not its own name."""


def search(text: str, words: Localizer) -> list[Joker]:
    """The ready-made Jokers that fit, best first."""
    text = text[:LONGEST_TEXT]
    wanted: dict[object, float] = {}
    for token in tokens_of(text, words.language):
        for sense, value in token.senses.items():
            if token.weight and sense != "n":
                wanted[_KINDRED.get(sense, sense) if value is True else value] = _DETAIL
    for place, reading in enumerate(read(text, words.language).readings):
        for feature, weight in _features(reading).items():
            wanted[feature] = max(wanted.get(feature, 0.0), weight / (place + 1))
    typed = fold(text).strip()
    scores = {}
    for joker in GALLERY:
        features, name = _ready_made_features(joker), fold(words.written(joker.name))
        named = len(typed) > 2 and (typed in name or fuzz.ratio(typed, name) >= 80)
        if shared := sum(weight for feature, weight in wanted.items() if feature in features) + _NAME * named:
            scores[joker] = shared / (1 + _PER_FEATURE * len(features))
    best = max(scores.values(), default=0.0)
    return sorted((joker for joker in scores if scores[joker] > best / 2), key=lambda joker: -scores[joker])


def _features(joker: Joker) -> dict[object, float]:
    features: dict[object, float] = {}
    for step in (*joker.every_effect, joker.branch, joker.answer):
        if step:
            features[step.effect] = _EFFECT
            for name, value in step.choices.items():
                features[step.effect, name, value] = _DETAIL
                features.setdefault(value, 0.0)
    return features


_ready_made_features = cache(_features)
