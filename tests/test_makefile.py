"""`make` on a machine whose Python is too old."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")

# It runs `-c` as a Python of that version would. Its `venv` holds a copy of itself and installs nothing.
PYTHON = """#!{real}
import pathlib, shutil, sys
sys.version_info, sys.version = {version}, "%d.%d.%d (main)" % {version}
if sys.argv[1] == "-c":
    exec(sys.argv[2])
else:
    if "--clear" in sys.argv:
        shutil.rmtree(".venv", ignore_errors=True)
    folder = pathlib.Path(".venv/bin")
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "python").exists():
        shutil.copy(sys.argv[0], folder / "python")
    for name in ("pip", "uno-bot"):
        (folder / name).write_text("#!/bin/sh\\necho %s on %d.%d\\n" % (name, *sys.version_info[:2]))
        (folder / name).chmod(0o755)
"""


@pytest.fixture
def checkout(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    for name, version in {"old": (3, 9, 2), "new": (3, 11, 0)}.items():
        (tmp_path / name).write_text(PYTHON.format(real=sys.executable, version=version))
        (tmp_path / name).chmod(0o755)
    return tmp_path


def make(checkout, python):
    command = ["make", "--silent", "demo", f"PYTHON=./{python}"]
    env = {"PATH": os.environ["PATH"]}
    return subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)


@pytest.mark.parametrize(("python", "found"), [("old", "is 3.9.2"), ("absent", "was not found")])
def test_one_sentence_names_the_version_and_the_next_try_works(checkout, python, found):
    refused = make(checkout, python)
    [said] = refused.stderr.splitlines()
    assert f"needs Python 3.11 or later, and ./{python} {found}" in said
    assert refused.returncode != 0
    assert not (checkout / ".venv").exists()
    assert make(checkout, "new").stdout == "pip on 3.11\nuno-bot on 3.11\n"


def test_an_environment_made_by_an_old_python_is_made_again(checkout):
    subprocess.run(["./old", "-m", "venv", ".venv"], cwd=checkout, check=True)
    assert make(checkout, "new").stdout == "pip on 3.11\nuno-bot on 3.11\n"


def test_a_good_environment_is_kept_whatever_python_is_on_the_path(checkout):
    make(checkout, "new")
    assert make(checkout, "old").stdout == "uno-bot on 3.11\n"
    os.utime(checkout / ".venv/.has-demo", (0, 0))
    assert make(checkout, "old").stdout == "pip on 3.11\nuno-bot on 3.11\n"
