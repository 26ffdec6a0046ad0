"""Every released name still works, an old one warns, and the project itself uses none of the old ones."""

import ast
import dataclasses
import inspect
import pickle
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from unittest import mock

import pytest

from bot import released
from bot.released import RenamedWarning
from bot.released.adapters import ADAPTERS
from bot.released.renamed import RENAMED, current
from bot.tables import seats
from bot.ui.publishing.table_messages import TrackedMessage

ROOT = Path(__file__).parents[1]
MODULES = [row for row in RENAMED if ":" not in row]
NAMES = [row for row in RENAMED if ":" in row and "(" not in row]
KEYWORDS = [row for row in RENAMED if "(" in row]

allow_old_names = pytest.mark.filterwarnings("ignore::bot.released.RenamedWarning")


def released_names():
    """Each path in the list, with its parameters, or `None` if it is not called."""
    module = ""
    for line in (ROOT / "tests" / "released-names.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            name, called, parameters = line.strip().removesuffix(")").partition("(")
            yield f"{module}:{name}", parameters.split() if called else None
        elif not line.startswith("#"):
            module = line
            yield module, None


def breach(thing, parameters):
    """Why a call that was right with the released parameters could fail, if it could."""
    now = {
        name: parameter
        for name, parameter in inspect.signature(thing).parameters.items()
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    }
    names = [parameter.removesuffix("=") for parameter in parameters]
    by_position = names[: names.index("*")] if "*" in names else names
    if lost := set(names) - {"*", *now}:
        return f"lost {sorted(lost)}"
    if [name for name, p in now.items() if p.kind is not p.KEYWORD_ONLY][: len(by_position)] != by_position:
        return "moved a parameter"
    required = [name for name, p in now.items() if p.default is p.empty and name not in parameters]
    return f"requires {required}" if required else None


@allow_old_names
def test_every_released_name_can_be_imported_and_called_as_it_was():
    faults = {}
    for path, parameters in released_names():
        try:
            thing = resolve_name(path if ":" in path else f"{path}:")
            if parameters is not None and (why := breach(thing, parameters)):
                faults[path] = why
        except (ImportError, AttributeError, TypeError) as error:
            faults[path] = repr(error)
    assert faults == {}


@pytest.mark.parametrize(
    ("today", "why"),
    [
        (lambda a, b=0, new=0, *, c: None, None),
        (lambda a, *, c: None, "lost ['b']"),
        (lambda a, new=0, b=0, *, c: None, "moved a parameter"),
        (lambda a, *, b=0, c: None, "moved a parameter"),
        (lambda a, b, *, c, new: None, "requires ['b', 'new']"),
    ],
)
def test_a_changed_signature_is_noticed(today, why):
    assert breach(today, ["a", "b=", "*", "c"]) == why


@pytest.mark.parametrize("old", MODULES)
def test_an_old_module_warns_and_is_the_new_one(old):
    new = import_module(current(old))
    package, _, name = old.rpartition(".")
    sys.modules.pop(old, None)
    with pytest.warns(RenamedWarning, match=new.__name__):
        assert import_module(old) is new
    with pytest.warns(RenamedWarning, match=new.__name__):
        assert getattr(import_module(package), name) is new
    assert new.__spec__.name == current(old)


@pytest.mark.parametrize("old", NAMES)
def test_an_old_name_warns_and_is_the_new_object(old):
    with pytest.warns(RenamedWarning) as caught:
        assert resolve_name(old) is resolve_name(current(old))
    advice = "" if ".retired:" in current(old) else f": use {current(old)}"
    assert f"{old} is deprecated{advice}" in [str(warning.message) for warning in caught]


@pytest.mark.parametrize("row", KEYWORDS)
def test_a_renamed_parameter_is_one_that_the_callable_has(row):
    thing = resolve_name(current(row.partition("(")[0]))
    function = inspect.unwrap(thing.__init__ if inspect.isclass(thing) else thing)
    assert RENAMED[row] in inspect.signature(function).parameters


def test_a_renamed_field_can_be_passed_read_and_written():
    with pytest.warns(RenamedWarning) as caught:
        message = TrackedMessage(1, barred=True)
        assert message.undeliverable and message.barred
        assert not dataclasses.replace(message, barred=False).undeliverable
        message.barred = False
    assert not message.undeliverable
    assert caught[0].filename == caught[-1].filename == __file__


@allow_old_names
def test_patching_an_old_name_patches_the_new_one():
    original = seats.pass_host_or_pause
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr("bot.tables.hall.RETRY_SECONDS", -1)
        monkeypatch.setattr("bot.tables.seats.settle", print)
        assert resolve_name("bot.tables.open_tables:RETRY_SECONDS") == -1
        assert seats.pass_host_or_pause is print
    with mock.patch("bot.tables.seats.settle", print):
        assert seats.pass_host_or_pause is print
    assert seats.pass_host_or_pause is original


@allow_old_names
def test_star_imports_and_pickles_find_old_names():
    names = {}
    exec("from bot.tables.hall import *", names)
    assert names["Hall"] is names["OpenTables"] is pickle.loads(b"cbot.tables.hall\nHall\n.")


def test_an_old_name_in_the_projects_code_is_an_error_in_any_test():
    with pytest.raises(RenamedWarning):
        exec("seats.settle", {"__name__": "bot.somewhere", "seats": seats})


def test_a_program_is_warned_at_its_own_lines_and_nothing_is_imported_early():
    program = (
        "import sys, bot; print(*sorted(name for name in sys.modules if name.startswith('bot')))\n"
        "import bot.engine.plays\n"
        "from bot.engine import mat\n"
        "from bot.engine.events import Did"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert [name for name in ran.stdout.split() if not name.startswith("bot.released")] == ["bot"]
    for line, old in ((2, "bot.engine.plays"), (3, "bot.engine.mat"), (4, "bot.engine.events:Did")):
        assert f"<string>:{line}: RenamedWarning: {old} is deprecated" in ran.stderr


def test_names_can_move_between_modules_and_an_adapter_sees_its_module(tmp_path, monkeypatch):
    (tmp_path / "first_home.py").write_text("import enum\nKind = enum.Enum('Kind', 'NEW')\nclass Box: ...")
    (tmp_path / "second_home.py").write_text("def opened(box): return box")
    rows = {
        "first_home:unpack": "second_home:opened",
        "first_home:Box.open": "second_home:opened",
        "first_home:Kind.OLD": "NEW",
    }
    adapted = []
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    with (
        mock.patch.dict(RENAMED, rows, clear=True),
        mock.patch.dict(ADAPTERS, {"second_home": adapted.append}, clear=True),
        mock.patch.dict(sys.modules),
    ):
        released.install()
        first = import_module("first_home")
        assert adapted == []
        with pytest.warns(RenamedWarning):
            assert first.unpack is sys.modules["second_home"].opened
            assert (box := first.Box()).open() is box
            assert first.Kind.OLD is first.Kind.NEW
        assert adapted == [sys.modules["second_home"]]


def old_names_in(source):
    """Old modules, and old names of modules and classes. Those of instances are left to mypy."""
    old = {row.replace(":", ".") for row in (*MODULES, *NAMES)}
    for row in NAMES:  # also an old name in its module's or its class's new place
        owner, _, name = row.rpartition("." if "." in row.partition(":")[2] else ":")
        old.add(f"{current(owner)}.{name}".replace(":", "."))
    nodes, bound, used = list(ast.walk(ast.parse(source))), {}, set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            bound |= {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
            used.add(node.module)
        elif isinstance(node, ast.Import):
            bound |= {alias.asname or alias.name: alias.name for alias in node.names}
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in bound:
            used.add(f"{bound[node.value.id]}.{node.attr}")
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            used |= {node.value, node.value.rpartition(".")[0]}
    return old & {*used, *bound.values()}


@pytest.mark.parametrize(
    "source",
    [
        "import bot.tables.hall",
        "from bot.tables import hall",
        "from bot.tables.hall import Edit",
        "from bot.tables.open_tables import Hall",
        "from bot.tables import seats; seats.settle",
        "patch('bot.tables.hall.RETRY_SECONDS')",
    ],
)
def test_an_old_name_in_source_is_noticed(source):
    assert old_names_in(source)


def test_the_project_uses_no_old_name():
    files = {file for folder in ("bot", "cogs", "tests") for file in (ROOT / folder).rglob("*.py")}
    files -= {Path(__file__), *(ROOT / "bot" / "released").glob("*.py")}
    found = {file: old_names_in(file.read_text(encoding="utf-8")) for file in files}
    assert {file: names for file, names in found.items() if names} == {}
