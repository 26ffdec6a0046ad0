"""Bring one row of `RENAMED` into effect, by adding the old name to a module, a class or a signature."""

import inspect
from functools import wraps
from importlib import import_module
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from bot.released.renamed import RENAMED, current
from bot.released.warning import warn


def home_of(row: str) -> str:
    """The module whose import brings the row into effect."""
    module, _, name = row.partition(":")
    if not name:
        return module.rpartition(".")[0]
    if "(" in name:
        return current(row.partition("(")[0]).partition(":")[0]
    return current(row.rpartition(".")[0] if "." in name else module).partition(":")[0]


def apply(module: ModuleType, row: str) -> None:
    """`module` is the row's home, which has just been imported."""
    name = row.partition(":")[2]
    if not name:
        _add_to_module(module, row.rpartition(".")[2], _OldSubmodule(row))
    elif "(" in name:
        _accept_keyword(module, row)
    elif "." in name:
        owner, _, member = row.rpartition(".")
        holder = getattr(module, current(owner).partition(":")[2])
        setattr(holder, member, _OldAttribute(row, RENAMED[row]))
    else:
        _add_to_module(module, name, _OldAttribute(row, RENAMED[row]))


class _OldAttribute:
    """A descriptor that reads, writes and deletes the new attribute in place of the old."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new

    def _target(self, holder: object) -> tuple[object, str]:
        if ":" not in self._new:
            return holder, self._new
        module, _, name = self._new.partition(":")
        owner, _, last = name.rpartition(".")
        return resolve_name(f"{module}:{owner}"), last

    def __get__(self, instance: object, owner: type) -> Any:
        warn(self._old, current(self._old))
        value = getattr(*self._target(owner if instance is None else instance))
        became_function = ":" in self._new and not isinstance(instance, ModuleType)
        return value.__get__(instance, owner) if became_function and inspect.isfunction(value) else value

    def __set__(self, instance: object, value: object) -> None:
        warn(self._old, current(self._old))
        setattr(*self._target(instance), value)

    def __delete__(self, instance: object) -> None:
        delattr(*self._target(instance))


class _OldSubmodule:
    """A descriptor that gives a package its moved module under the old name."""

    def __init__(self, old: str) -> None:
        self._old = old

    def __get__(self, package: object, owner: type) -> ModuleType:
        warn(self._old, current(self._old))
        return import_module(current(self._old))

    def __set__(self, package: object, module: object) -> None:
        """Ignore the binding that an import of the old path makes."""


def _add_to_module(module: ModuleType, name: str, descriptor: object) -> None:
    """Descriptors work only on a class, so the module gets one of its own."""
    if type(module) is ModuleType:
        module.__class__ = type("module", (ModuleType,), {"__all__": property(_star_names)})
    setattr(type(module), name, descriptor)


def _star_names(module: ModuleType) -> list[str]:
    """What `from module import *` gives: the old names too."""
    old = [name for name, value in vars(type(module)).items() if isinstance(value, _OldAttribute)]
    return [*vars(module).get("__all__", (name for name in vars(module) if name[0] != "_")), *old]


def _accept_keyword(module: ModuleType, row: str) -> None:
    """Wrap a callable so that it takes the old keyword too. Its signature shows the released one."""
    path, _, old = row.removesuffix(")").partition("(")
    new = RENAMED[row]
    holder: Any = module
    *owners, name = current(path).partition(":")[2].split(".")
    for owner in owners:
        holder = getattr(holder, owner)
    if inspect.isclass(getattr(holder, name)):
        holder, name = getattr(holder, name), "__init__"
    found = inspect.getattr_static(holder, name)
    function = getattr(found, "__func__", found)  # from within a static or class method

    @wraps(function)
    def wrapper(*arguments: object, **keywords: object) -> object:
        if old in keywords:
            warn(row, f"{current(path)}({new})")
            keywords[new] = keywords.pop(old)
        return function(*arguments, **keywords)

    signature = inspect.signature(function)
    parameters = [p.replace(name=old) if p.name == new else p for p in signature.parameters.values()]
    vars(wrapper)["__signature__"] = signature.replace(parameters=parameters)
    setattr(holder, name, wrapper if function is found else type(found)(wrapper))
