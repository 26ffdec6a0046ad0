"""Caches that may hold people's names or writing, and so are all emptied when anyone asks to be forgotten."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])

_clears: list[Callable[[], None]] = []


def text_cache(size: int) -> Callable[[Function], Function]:
    """Like `lru_cache`, for a function whose arguments or results may have people's text in them."""

    def cached(function: Function) -> Function:
        wrapper = lru_cache(size)(function)
        _clears.append(wrapper.cache_clear)
        return cast(Function, wrapper)

    return cached


def clear_text_caches() -> None:
    for clear in _clears:
        clear()
