"""The round's source of chance: a secret seed and a count of the shuffles made with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import shake_256
from typing import TypeVar

T = TypeVar("T")

_KEY_BYTES = 8


@dataclass(frozen=True, slots=True)
class Dice:
    seed: str
    rolls: int = 0

    def shuffle(self, items: Sequence[T]) -> "tuple[tuple[T, ...], Dice]":
        """Sort by keys cut from a hash, which unlike `random.shuffle` is the same on every Python."""
        noise = shake_256(f"{self.seed}:{self.rolls}".encode()).digest(_KEY_BYTES * len(items))
        places = sorted(range(len(items)), key=lambda i: noise[i * _KEY_BYTES : (i + 1) * _KEY_BYTES])
        return tuple(items[i] for i in places), Dice(self.seed, self.rolls + 1)
