import os
import re
from pathlib import Path

import pytest

from bot import settings
from bot.paths import read_path
from bot.settings import NAMES, BadSetting, load_settings, read_env, write_env

ROOT = Path(__file__).parents[1]
TOKEN = "first-part.second.third_part"


@pytest.fixture(autouse=True)
def env(tmp_path, monkeypatch):
    """An installed bot, run from an empty folder. Returns where that folder's `.env` would be."""
    for name in os.environ:
        if name.upper() in NAMES:
            monkeypatch.delenv(name)
    monkeypatch.setattr(settings, "_CODE", tmp_path / "site-packages")
    monkeypatch.setattr(settings, "user_data_path", lambda name, **_: tmp_path / "share" / name)
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


def token():
    return load_settings().token.get_secret_value()


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=<{}>",
        "  DISCORD_TOKEN = {}  ",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN = "Bot {} "',
        "DISCORD_TOKEN={} # from the portal",
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        "# Mine\n\nOTHER_PROGRAM=1\nUNO_DATABASE=\nDISCORD_TOKEN={}\n\n",
    ],
)
def test_a_token_as_people_write_it(env, line):
    env.write_text(line.format(TOKEN), encoding="utf-8")
    assert token() == TOKEN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_as_editors_and_powershell_save_it(env, encoding, newline):
    env.write_text(f"DISCORD_TOKEN={TOKEN}\nUNO_DATABASE=oyunlarım.db\n", encoding, newline=newline)
    assert (token(), load_settings().database.name) == (TOKEN, "oyunlarım.db")


@pytest.mark.parametrize("pasted", ["\x16{}", "\x1b[200~{}\x1b[201~", "\u200b{}\ufeff", "DISCORD_TOKEN='{}'"])
def test_a_token_as_terminals_paste_it(pasted):
    assert settings.clean_token(pasted.format(TOKEN)) == TOKEN


@pytest.mark.parametrize("where", [".env", "environment"])
@pytest.mark.parametrize(
    "written",
    [
        *("$HOME/u.db", "${HOME}/u.db", "~/u.db", "%USERPROFILE%/u.db", "$env:HOME/u.db", "%HOME%/u.db"),
        *('"HERE/u.db"', "'~/u.db'", "“HERE/u.db”", "‘$HOME/u.db’", " HERE/u.db\u00a0", "\u202aHERE/u.db"),
    ],
)
def test_a_path_as_people_write_it(env, tmp_path, monkeypatch, where, written):
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    written = written.replace("HERE", str(tmp_path / "me"))
    if where == ".env":
        env.write_text(f"UNO_DATABASE={written}", encoding="utf-8")
    else:
        monkeypatch.setenv("UNO_DATABASE", written)
    assert load_settings().database == tmp_path / "me" / "u.db"


def test_a_database_made_under_the_unexpanded_name_is_not_left_behind(env, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    env.write_text("UNO_DATABASE=$HOME/u.db")
    (tmp_path / "$HOME").mkdir()
    (tmp_path / "$HOME" / "u.db").touch()
    assert load_settings().database == tmp_path / "$HOME" / "u.db"
    (tmp_path / "u.db").touch()
    with pytest.raises(BadSetting, match=r"both .* exist"):
        load_settings()


def test_quotes_left_by_docker_are_taken_off_any_setting(monkeypatch):
    for name, value in {"UNO_ALERTS": '"on"', "UNO_LOG_LEVEL": "'debug'", "UNO_DATABASE": '""'}.items():
        monkeypatch.setenv(name, value)
    read = load_settings()
    assert (read.alerts, read.log_level, read.database) == (True, "DEBUG", settings.default_database())


def test_the_environment_wins_unless_it_is_empty(env, monkeypatch):
    env.write_text(f"DISCORD_TOKEN={TOKEN}\nUNO_LOG_LEVEL=error")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("UNO_LOG_LEVEL", "debug")
    assert (token(), load_settings().log_level) == (TOKEN, "DEBUG")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("DISCORD_TOKEN=0123456789abcdef", "DISCORD_TOKEN: a bot token has three parts"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN: a bot token has three parts"),
        (f"UNO_LOG_LEVEL={TOKEN}", "UNO_LOG_LEVEL: .*'DEBUG', 'INFO'"),
        *((f"UNO_METRICS_PORT={bad}", "UNO_METRICS_PORT: .*1 to 65535") for bad in (0, 65536, "on", ":80")),
        ("UNO_METRICS_ADDRESS=127.0.0.1:9464", "UNO_METRICS_ADDRESS: write an IP address with no port"),
        ("UNO_API_URL=localhost", "UNO_API_URL: "),
        ("UNO_GATEWAY_URL=http://localhost", "UNO_GATEWAY_URL: .*'ws'"),
        ("UNO_DATABASE=~nobody-by-this-name/uno.db", "UNO_DATABASE: "),
        ("UNO_DATABASE=sqlite:///uno.db", "UNO_DATABASE: .*not a URL"),
        ("UNO_DATABASE=$NOT_SET/uno.db", "UNO_DATABASE: .*NOT_SET is not set"),
        ("UNO_DATABASE=“uno.db", "UNO_DATABASE: .*stray quote"),
        ("UNO_DATABASE=C:/games/uno.db", "UNO_DATABASE: .*Windows path"),
        (r'UNO_DATABASE="games\new.db"', "UNO_DATABASE: .*leave out the quotes"),
        ("UNO_DATABASE=uno\0.db", "UNO_DATABASE: .*null"),
        ("\n\nUNO_DATABSE=x", "line 3: UNO_DATABSE is not a setting; did you mean UNO_DATABASE"),
        (f"# Token\n{TOKEN}", "line 2: write it as NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", "line 1: write it as NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "line 1: .*close any quote"),
    ],
)
def test_a_mistake_is_named_and_the_token_is_not(env, text, said):
    env.write_text(text)
    with pytest.raises(BadSetting, match=said) as mistake:
        load_settings()
    assert TOKEN not in str(mistake.value)


def test_another_encoding_is_refused_rather_than_guessed(env):
    env.write_text("UNO_DATABASE=données.db", "cp1252")
    with pytest.raises(BadSetting, match="save it again as UTF-8"):
        load_settings()


def test_the_port_is_off_and_for_this_machine_alone_unless_the_host_says(env):
    def read(text):
        env.write_text(text)
        return load_settings().metrics_port, load_settings().metrics_address

    assert read("") == read("UNO_METRICS_PORT=Off\nUNO_METRICS_ADDRESS=localhost") == (None, "127.0.0.1")
    assert read("UNO_METRICS_PORT=65535\nUNO_METRICS_ADDRESS=[::1]") == (65535, "::1")


def test_printed_settings_hide_the_token(env):
    env.write_text(f"DISCORD_TOKEN={TOKEN}")
    assert TOKEN not in repr(load_settings())


def test_an_installed_bot_keeps_its_files_in_the_users_data_folder(env, tmp_path):
    home = tmp_path / "share" / "uno-bot"
    env.mkdir()  # a virtual environment
    assert load_settings().database == home / "uno.sqlite3"
    write_env(settings.env_path(), "UNO_DATABASE", "mine.db")
    assert load_settings().database == home / "mine.db"


def test_a_checkout_keeps_its_database_in_data_wherever_it_is_run_from(env, monkeypatch):
    env.touch()
    monkeypatch.setattr(settings, "_CODE", ROOT)
    assert load_settings().database == ROOT / "data" / "uno.sqlite3"


def test_saving_the_token_keeps_the_other_lines_and_makes_the_file_private(env):
    env.write_text("# Mine\r\nDISCORD_TOKEN=\r\nUNO_DATABASE='a\\b'", "utf-16")
    write_env(env, "DISCORD_TOKEN", TOKEN)
    assert env.read_text() == f"# Mine\nUNO_DATABASE='a\\b'\nDISCORD_TOKEN={TOKEN}\n"
    assert env.stat().st_mode & 0o777 == 0o600


def test_the_example_shows_every_setting_with_a_value_that_works(env):
    example = (ROOT / ".env.example").read_text()
    assert re.findall(r"(?m)^#?(\w+)=", example) == NAMES
    defaults = load_settings()
    env.write_text(example)
    assert load_settings() == defaults
    env.write_text(re.sub(r"(?m)^#(?=\w+=)", "", example))
    assert len(load_settings().model_fields_set) == len(NAMES) - 1
    assert load_settings().log_level == defaults.log_level


def test_the_hosting_page_lists_every_setting():
    page = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\| `((?:UNO|DISCORD)_\w+)`", page) == NAMES


def read_text_as_env(folder, text):
    (folder / ".env").write_text(text, encoding="utf-8")
    return read_env(folder / ".env", NAMES)


@pytest.mark.parametrize("before", ["\u200b", "OTHER=1\n\ufeff", "$env:"])
def test_a_pasted_name_is_not_taken_for_another_programs(tmp_path, before):
    assert read_text_as_env(tmp_path, f"{before}UNO_DATABASE=mine.db\n") == {"UNO_DATABASE": "mine.db"}


def test_a_contact_is_not_cut_at_a_channels_name(tmp_path):
    with pytest.raises(BadSetting, match="line 1: put the value in quotes"):
        read_text_as_env(tmp_path, "UNO_CONTACT=Ask in #help\n")
    assert read_text_as_env(tmp_path, 'UNO_CONTACT="Ask in #help"\n') == {"UNO_CONTACT": "Ask in #help"}
    assert read_text_as_env(tmp_path, "UNO_CONTACT=Ada # for now\n") == {"UNO_CONTACT": "Ada"}


def test_a_missing_folder_does_not_become_a_file(tmp_path):
    with pytest.raises(ValueError, match="no such folder"):
        read_path("backups/", tmp_path)
    (tmp_path / "backups").touch()
    assert read_path("backups/", tmp_path) == tmp_path / "backups"
