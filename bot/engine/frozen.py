"""Make frozen dataclasses quickly. Their constructors set one field at a time, which is slow."""

from typing import Any, TypeVar

T = TypeVar("T")


def from_fields(kind: type[T], fields: dict[str, Any]) -> T:
    """An instance that takes over the dict, unchecked. The class must have no slots."""
    instance = object.__new__(kind)
    object.__setattr__(instance, "__dict__", fields)
    return instance
