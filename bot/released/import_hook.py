"""The import hook that finds old module paths, and gives each module its old names as it is imported."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from bot.released.adapters import ADAPTERS
from bot.released.renamed import RENAMED, current
from bot.released.rows import apply, home_of
from bot.released.warning import warn


class _Loader:
    """Runs a function in place of another loader's `exec_module`, and leaves the rest to that loader."""

    def __init__(self, execute: Callable[[ModuleType], None], loader: object = None) -> None:
        self.exec_module, self._loader = execute, loader

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)


def _load_moved(placeholder: ModuleType) -> None:
    """The old path gives the new module itself, so that patching either patches both."""
    old = placeholder.__name__
    warn(old, current(old))
    sys.modules[old] = import_module(current(old))


class _Finder:
    def __init__(self) -> None:
        self._rows: dict[str, list[str]] = {}
        for row in RENAMED:
            self._rows.setdefault(home_of(row), []).append(row)

    def adapt(self, module: ModuleType) -> None:
        for row in self._rows.get(module.__name__, ()):
            apply(module, row)
        if adapter := ADAPTERS.get(module.__name__):
            adapter(module)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        loader: Any
        if name in RENAMED:
            loader = _Loader(_load_moved)
            return ModuleSpec(name, loader)
        if name not in self._rows and name not in ADAPTERS:
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _Finder))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec is None or (usual := spec.loader) is None:
            return spec

        def execute(module: ModuleType) -> None:
            spec.loader = module.__loader__ = usual
            usual.exec_module(module)
            self.adapt(module)

        loader = _Loader(execute, usual)
        spec.loader = loader
        return spec


def install() -> None:
    finder = _Finder()
    sys.meta_path.insert(0, finder)
    finder.adapt(sys.modules["bot"])
