"""The bot as it is shipped. Installs borrow this environment's libraries, so nothing is downloaded."""

import ast
import configparser
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
import venv
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.host.report import SILENT_SECONDS
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord

ROOT = Path(__file__).parents[1]
UNIT = ROOT / "docs" / "uno-bot.service"
DOCKERFILE = (ROOT / "Dockerfile").read_text()
PRIVATE = [".env", "bot/.env", "uno.backup", "data/uno.sqlite3", "data/uno.sqlite3.format-1.bak"]


def run(*command, cwd=None):
    env = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("GIT_", "PIP_", "PYTHONPATH"))
    }
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "PIP_CONFIG_FILE": os.devnull}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def copy_of(names, folder):
    for name in names:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, folder)
    return folder


def shipped(folder):
    files = (file for package in ("bot", "cogs") for file in (folder / package).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix() for file in files} - set(PRIVATE)


def packaged(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if ".dist-info/" not in name}


def build(folder, *options):
    run(sys.executable, "-m", "build", "--no-isolation", *options, cwd=folder)
    [wheel] = folder.glob("dist/*.whl")
    return wheel


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """One in which a bot has been run."""
    names = ["bot", "cogs", "docs", "pyproject.toml", "README.md", ".env.example", ".gitignore"]
    folder = copy_of(names, tmp_path_factory.mktemp("checkout"))
    (folder / "data").mkdir()
    for name in PRIVATE:
        (folder / name).write_text("private")
    return folder


@pytest.fixture(scope="module")
def wheel(checkout):
    return build(checkout, "--wheel", "--sdist")


@pytest.fixture
def git_url(checkout):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@localhost", "commit", "-m", "All", cwd=checkout)
    return f"git+{checkout.as_uri()}"


def test_the_packages_hold_all_of_the_bot_and_no_token_or_database(checkout, wheel):
    assert packaged(wheel) == shipped(checkout)
    with tarfile.open(next(wheel.parent.glob("*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert names >= shipped(checkout) | {".env.example"}
    assert not names & set(PRIVATE)


def libraries_imported_by(file):
    modules = set()
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"bot", "cogs"}


def test_every_library_that_the_bot_imports_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    providers, undeclared = packages_distributions(), []
    for name in sorted(name for name in shipped(ROOT) if name.endswith(".py")):
        extras = project["optional-dependencies"]["demo"] if name.startswith("bot/cli/sandbox/") else []
        declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"] + extras}
        for library in libraries_imported_by(ROOT / name):
            if declared.isdisjoint(map(canonicalize_name, providers[library])):
                undeclared.append((name, library))
    assert undeclared == []


def install(source, folder):
    venv.create(folder)
    [libraries] = folder.glob("lib/*/site-packages")
    # A folder named in a .pth file has its own .pth files ignored, so the checkout stays out of sight.
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = folder / "bin" / "python"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--ignore-installed"]
    run(python, "-m", "pip", "install", "--no-compile", *offline, source, cwd=folder)
    assert run(python, "-c", "import bot; print(bot.__file__)", cwd=folder).startswith(str(libraries))
    return folder / "bin" / "uno-bot"


@pytest.mark.parametrize("source", ["wheel", "git_url"])
async def test_an_installed_bot_opens_a_lobby_from_any_folder(source, request, tmp_path):
    command = install(request.getfixturevalue(source), tmp_path / "venv")
    env = {"UNO_DATABASE": "", "HOME": str(tmp_path / "home"), "XDG_DATA_HOME": "", "PYTHONPATH": ""}
    async with Discord() as discord:
        channel, ada = discord.add_guild().add_channel(), discord.add_user("Ada")
        async with BotProcess(discord, (command, "run"), env=env) as bot:
            await ada.slash(channel, "uno start")
            assert (await discord.until(channel.history))[-1].button("Join")
            assert await bot.terminate() == 0
            assert list(bot.folder.iterdir()) == [bot.log_path]
    assert list((tmp_path / "home").rglob("uno-bot/uno.sqlite3"))


def test_what_the_dockerfile_copies_is_enough_to_build_the_bot(tmp_path):
    copied = [name for names in re.findall(r"(?m)^COPY (.+) \S+$", DOCKERFILE) for name in names.split()]
    assert copied == re.findall(r"(?m)^!(.+)", (ROOT / ".dockerignore").read_text())
    assert packaged(build(copy_of(copied, tmp_path), "--wheel")) == shipped(tmp_path)


def test_the_image_runs_without_root_and_keeps_its_data_on_a_volume():
    last = dict(re.findall(r"(?m)^([A-Z]+) (.+)", DOCKERFILE))
    assert last["USER"] == "uno-bot"
    assert f"XDG_DATA_HOME={last['VOLUME']}" in last["ENV"].split()
    assert last["HEALTHCHECK"].endswith('CMD ["uno-bot", "status"]')
    assert last["CMD"] == '["run", "--restart-delay", "90"]'


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_finds_no_fault_with_the_unit(tmp_path):
    def complaints(text):
        unit = tmp_path / UNIT.name
        unit.write_text(text.replace("/opt/uno-bot/bin", sysconfig.get_path("scripts")))
        return [line for line in run("systemd-analyze", "verify", unit).splitlines() if unit.name in line]

    assert complaints(UNIT.read_text()) == []
    assert complaints(UNIT.read_text().replace("RestartSec", "RestartSeconds"))


def test_the_unit_cannot_use_up_the_days_logins():
    unit = configparser.ConfigParser()
    unit.read(UNIT)
    assert 24 * 60 * 60 / unit.getint("Service", "RestartSec") < 1000


def test_the_unit_waits_for_readiness_and_its_watchdog_outlasts_a_short_stall():
    unit = configparser.ConfigParser()
    unit.read(UNIT)
    assert unit.get("Service", "Type") == "notify"
    assert unit.getint("Service", "WatchdogSec") > SILENT_SECONDS
