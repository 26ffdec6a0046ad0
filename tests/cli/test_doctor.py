import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.cli import doctor_checks
from bot.cli.doctor_checks import check_database, check_env_file
from bot.client import PERMISSIONS
from bot.store.db.schema import migrate, migrations
from bot.ui.emojis import wanted


def faults(result):
    code, output = result
    found = [" ".join(line.split()[1:]) for line in output.splitlines() if line.startswith("FAULT")]
    assert code == bool(found), output
    assert all(line.startswith(("ok ", "note ", "FAULT ")) for line in output.splitlines()), output
    return found


def add_emojis(application):
    for name in wanted().values():
        application.add_emoji(name)


@pytest.fixture
def application(discord):
    """As it is after a first run."""
    discord.application.put_commands(SimpleNamespace(body=[{"name": "uno"}]))
    add_emojis(discord.application)
    return discord.application


async def test_a_new_host_is_told_to_run_the_bot_and_then_all_is_well(uno_bot, discord, bot):
    commands, emojis = faults(await uno_bot("doctor"))
    assert "/uno is not registered: `uno-bot run`" in commands
    assert f"{len(wanted())} of {len(wanted())} are missing" in emojis
    assert discord.traffic.where(method="GET") == discord.traffic.where()
    assert (discord.gateway.identifies, bot.database.exists()) == (0, False)

    add_emojis(discord.application)  # the bot takes its time over them
    await bot.start()
    code, output = await uno_bot("doctor")
    assert faults((code, output)) == []
    assert f"client_id={discord.application.id}" in output
    assert discord.token not in output


async def test_a_new_application_has_no_fault_in_its_first_minute(uno_bot, application):
    application.install_params |= {"scopes": ["applications.commands"], "permissions": "0"}
    application.emojis.popitem()
    code, output = await uno_bot("doctor")
    assert faults((code, output)) == []
    assert "Use the invite link" in output
    assert f"1 of {len(wanted())} are missing" in output


async def test_lacking_the_right_to_make_threads_is_noted_but_is_no_fault(uno_bot, discord, application):
    discord.add_guild()
    discord.add_guild().permissions = PERMISSIONS.value
    code, output = await uno_bot("doctor")
    assert faults((code, output)) == []
    assert f"{len(discord.guilds) - 1} of {len(discord.guilds)} servers have not granted" in output
    assert "Add App leaves out Create Public Threads" in output
    assert f"permissions={274877959168 | 1 << 35}" in output


async def test_each_wrong_setting_in_the_portal_is_named(uno_bot, discord, application):
    application.interactions_endpoint_url = discord.origin
    application.bot_require_code_grant = True
    application.install_params |= {"scopes": ["applications.commands"], "permissions": "2048"}
    discord.gateway.identifies = 990
    endpoint, grant, scope, permissions, logins = faults(await uno_bot("doctor"))
    assert "Interactions Endpoint URL" in endpoint
    assert "Requires OAuth2 Code Grant" in grant
    assert "the scope `bot`" in scope
    assert (
        "add view channels, embed links, attach files, create public threads, send messages in" in permissions
    )
    assert "Only 10 logins" in logins


async def test_a_private_bot_needs_a_guild_install_but_no_add_app_button(uno_bot, application):
    application.bot_public = False
    application.install_params["scopes"] = ["applications.commands"]
    application.integration_types_config = {"1": {}}
    [fault] = faults(await uno_bot("doctor"))
    assert "tick Installation > Guild Install" in fault


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"DISCORD_TOKEN": ""}, "Token Set DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "not.the.token"}, "Token Discord rejected"),
        ({"UNO_LOG_LEVEL": "loud"}, "Settings UNO_LOG_LEVEL"),
    ],
)
async def test_a_bad_setting(uno_bot, changed, said):
    [fault] = faults(await uno_bot("doctor", **changed))
    assert fault.startswith(said)


async def test_one_fault_does_not_hide_the_next(uno_bot, bot, nowhere):
    bot.database.write_text("Dear diary")
    database, connection = faults(await uno_bot("doctor", UNO_API_URL=nowhere.api_url))
    assert "cannot be read as a database" in database
    assert "Cannot reach Discord" in connection


@pytest.fixture
def database(tmp_path):
    migrate(tmp_path / "uno.sqlite3")
    return tmp_path / "uno.sqlite3"


def remarks(database):
    return "\n".join(" ".join(finding) for finding in check_database(database) if finding.verdict != "ok")


def test_a_damaged_database(database):
    assert remarks(database) == ""
    database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)
    assert remarks(database).startswith(f"FAULT Database {database} is damaged")


def test_a_database_that_cannot_be_made(database):
    assert remarks(database / "uno.sqlite3").startswith(f"FAULT Database {database} is not a folder")


def test_a_nearly_full_disk(database, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=3_000_000))
    assert remarks(database).startswith("FAULT Disk Only 3 MB")


def test_an_upgrade_to_come_is_noted(database, monkeypatch):
    monkeypatch.setattr(doctor_checks, "migrations", lambda: [*migrations(), ""])
    assert remarks(database).startswith("note Database The next start")


def test_tables_that_were_set_aside_are_noted(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("INSERT INTO tables VALUES (1, 1, 'unreadable', NULL, 0, '')")
    assert remarks(database).endswith("were set aside: 1.")


@pytest.mark.parametrize(("mode", "verdict"), [(0o644, "note"), (0o600, "ok")])
def test_a_token_that_others_can_read_is_noted(tmp_path, mode, verdict):
    (tmp_path / ".env").touch()
    (tmp_path / ".env").chmod(mode)
    assert check_env_file(tmp_path / ".env").verdict == verdict


async def test_a_personal_install_is_offered_only_once_the_application_allows_it(uno_bot, discord, bot):
    def offered():
        commands = discord.application.commands
        return {each["name"]: (each["integration_types"], each["contexts"]) for each in commands}

    config = discord.application.integration_types_config
    config.pop("1", None)
    in_servers = dict.fromkeys(("uno-event", "uno-mod", "uno-admin", "Challenge to Uno"), ([0], [0]))
    anywhere = {"uno": ([0, 1], [0, 1, 2]), "Challenge to Uno": ([0, 1], [0, 2])}
    for said, wanted_commands in (
        ("tick Installation > User Install", in_servers | {"uno": ([0], [0, 1])}),
        ("scope=applications.commands&integration_type=1", in_servers | anywhere),
    ):
        await bot.start()
        await discord.until(lambda wanted=wanted_commands: offered() == wanted)
        assert said in bot.log and said in (await uno_bot("doctor"))[1]
        await bot.terminate()
        config["1"] = {}
