"""Natural policy gradient: regress how much better than expected each choice turned out on its merits."""

from collections.abc import Sequence

from bot.ai.fitting.least_squares import dot, regress
from bot.ai.fitting.recording import Record
from bot.ai.merit import Merit
from bot.ai.weights import Weights

_STEP = 90
"""The weight added for a merit that would turn a sure loss into a sure win."""
_RIDGE = 8
_PATIENCE = 0.7
"""How much of a choice's credit waits on what happens after the next one. Less is steadier but biased."""


def improved(weights: Weights, records: Sequence[Record]) -> Weights:
    choices = [choice for record in records for choice in record.choices]
    results = [record.result for record in records for _ in record.choices]
    forecast = regress([choice.position for choice in choices], results, ridge=1)
    advantages = [advantage for record in records for advantage in _advantages(record, forecast)]
    surprises = [[choice.surprise.get(merit, 0) for merit in Merit] for choice in choices]
    gains = regress(surprises, advantages, _RIDGE)
    return {merit: round(weights[merit] + _STEP * gain, 2) for merit, gain in zip(Merit, gains, strict=True)}


def _advantages(record: Record, forecast: Sequence[float]) -> list[float]:
    found, outlook = [], record.result
    for choice in reversed(record.choices):
        expected = dot(choice.position, forecast)
        found.append(outlook - expected)
        outlook = _PATIENCE * outlook + (1 - _PATIENCE) * expected
    return found[::-1]
