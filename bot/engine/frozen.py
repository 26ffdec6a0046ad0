"""Making frozen dataclasses quickly. Their constructors and `replace` would take most of a move's time."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def unfrozen(kind: Any) -> Callable[[], Any]:
    """A class with the slots of this dataclass. Make one, assign every field, and pass it to `frozen`."""
    return type(f"Unfrozen{kind.__name__}", kind.__bases__, {"__slots__": kind.__slots__})


def frozen(kind: type[T], instance: Any) -> T:
    """Turn an instance of `unfrozen(kind)` into one of `kind`. Its `__post_init__` is not called."""
    instance.__class__ = kind
    return instance  # type: ignore[no-any-return]


def copier(kind: Any) -> Callable[[Any, Any], Any]:
    """A function that copies the dataclass's fields from a source to a target, and returns the target.

    It is written out and compiled, as `dataclasses` does with its methods, because a loop is far slower.
    """
    assignments = "; ".join(f"target.{field.name} = source.{field.name}" for field in fields(kind))
    defined: dict[str, Callable[[Any, Any], Any]] = {}
    exec(f"def copy_fields(source, target): {assignments}; return target", {}, defined)
    return defined["copy_fields"]
