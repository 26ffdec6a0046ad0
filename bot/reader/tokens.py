"""The pieces of a typed rule, and what it costs a reading to leave one out."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

MOST_COST = 5.0
"""What a reading may cost, if it is to be offered."""

VERBS = frozenset(
    {"draw", "skip", "reverse", "discard", "give", "steal", "swap", "pass", "redeal", "look", "show", "ban"}
    | {"shield", "copy", "reseat", "recall", "skip_ahead", "face_up", "safe", "linked", "out", "point"}
    | {"cancel", "return", "send", "wild_colour", "replace", "go_again", "even_out", "when_drawn"}
)
VAGUE_VERBS = frozenset({"get", "lose", "play", "shuffle", "change"})
"""These mean an effect only together with other words."""
BREAKS = frozenset({"comma", "stop", "and"})

_PRONOUN = 1.8
_WEIGHTS = {
    **dict.fromkeys(VERBS | {"who", "n", "kind", "amount", "turns", "times", "lasts"}, 2.5),
    **dict.fromkeys(("until", "till", "if", "test", "or", "else", "except", "lacks", "whoever"), 3.5),
    **dict.fromkeys(("coin", "side", "per", "count", "each_time", "fewer", "attacked"), 3.5),
    **dict.fromkeys(("points", "discards", "seat", "only", "up_to", "parity", "number"), 2.5),
    **dict.fromkeys(("act", "manner", "later", "tie"), 2.0),
    **dict.fromkeys(("again", "random", "all", "lose", "shuffle", "colour", "extra", "unknown"), 0.8),
    **dict.fromkeys(("hand", "turn", "pile", "play", "get", "has", "change", "back", "round"), 0.4),
    **dict.fromkeys(("comma", "and", "choose"), 0.3),
    "stop": 0.5,
    "cannot": 4 * MOST_COST,
}


@dataclass(frozen=True, eq=False)
class Token:
    """A word or a phrase, with every sense that it may have. A sense has a value, or is just `True`."""

    senses: dict[str, Any]
    start: int
    end: int

    def __contains__(self, sense: str) -> bool:
        return sense in self.senses

    def __getitem__(self, sense: str) -> Any:
        return self.senses.get(sense)

    def any(self, senses: frozenset[str] | set[str] | tuple[str, ...]) -> bool:
        return not self.senses.keys().isdisjoint(senses)

    @cached_property
    def weight(self) -> float:
        """How much a reading that ignores this is likely to be wrong."""
        if self.any(("filler", "own")):
            return 0.0
        if self["who"] in ("me", "same") and "not" not in self:
            return _PRONOUN
        if self.any(("typo", "colour")):
            return _WEIGHTS["unknown"]
        return max((_WEIGHTS.get(sense, 0.0) for sense in self.senses), default=0.0)
