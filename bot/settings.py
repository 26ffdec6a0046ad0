"""What the host can set, and reading it from the environment or a `.env` file."""

import io
import os
import re
from collections.abc import Sequence
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    HttpUrl,
    SecretStr,
    TypeAdapter,
    ValidationError,
    WebsocketUrl,
)

from bot.failure import Failure
from bot.json_input import decode, explain
from bot.paths import read_path, unquoted

TOKEN = "DISCORD_TOKEN"
PORTAL = "https://discord.com/developers/applications"
WHERE_TOKENS_ARE = f"Bot > Reset Token at {PORTAL}"
HOW_TO_PASTE = "right-click, or press Shift+Insert or Ctrl+Shift+V"

_CODE = Path(__file__).resolve().parents[1]
_QUOTES = "\"'“”‘’<> "
_LOOPBACK = "127.0.0.1"
_LONGEST_CONTACT = 200
_CTRL_V = "\x16"
_INVISIBLE = re.compile(f"{_CTRL_V}|\x1b\\[20[01]~|[\u200b-\u200f\ufeff]")
"""Ctrl+V where it does not paste, a terminal's brackets around a paste, and characters with no width."""


def in_checkout() -> bool:
    return (_CODE / "pyproject.toml").is_file() and (_CODE / "data").is_dir()


def home() -> Path:
    return _CODE if in_checkout() else user_data_path("uno-bot", appauthor=False)


def default_database() -> Path:
    return (home() / "data" if in_checkout() else home()) / "uno.sqlite3"


def env_path() -> Path:
    """The current folder's `.env`, or else the bot's own. A folder named `.env` is a virtual environment."""
    here = os.path.isfile(".env")  # noqa: PTH113 - pathlib raises in a folder that this user may not read
    return Path(".env").absolute() if here else home() / ".env"


def clean_token(pasted: str) -> str:
    """Strip what people copy along with a token. The error never quotes the text."""
    visible = _INVISIBLE.sub("", pasted).strip().removeprefix(f"{TOKEN}=")
    token = re.sub(r"(?i)^bot\s+", "", visible.strip(_QUOTES))
    if not token and _CTRL_V in pasted:
        raise ValueError(f"Ctrl+V does not paste in this window; {HOW_TO_PASTE}")
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token, re.ASCII):
        raise ValueError(f"a bot token has three parts joined by dots; get yours from {WHERE_TOKENS_ARE}")
    return token


def _contact(text: str) -> str:
    line = " ".join(text.split())
    if len(line) > _LONGEST_CONTACT or not line.isprintable():
        raise ValueError(f"write a link, an address or a name, in up to {_LONGEST_CONTACT} plain characters")
    return line


def _on_or_off(text: str) -> bool:
    try:
        return TypeAdapter(bool).validate_python(text)
    except ValidationError:
        raise ValueError("write on or off") from None


def _port(text: str) -> int | None:
    if text.lower() == "off":
        return None
    if not (re.fullmatch(r"[0-9]{1,5}", text) and 0 < int(text) < 2**16):
        raise ValueError("write a number from 1 to 65535, or off")
    return int(text)


def _own_address(text: str) -> str:
    try:
        return str(ip_address(text.strip().strip("[]").replace("localhost", _LOOPBACK)))
    except ValueError:
        raise ValueError(
            f"write an IP address with no port, such as {_LOOPBACK}, or 0.0.0.0 for all"
        ) from None


LogLevel = Literal["DEBUG", "INFO", "WARNING", "ERROR"]
Switch = Annotated[bool, BeforeValidator(_on_or_off)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    token: Annotated[SecretStr | None, BeforeValidator(clean_token)] = Field(default=None, alias=TOKEN)
    database: Path = Field(default_factory=default_database, alias="UNO_DATABASE")
    contact: Annotated[str, AfterValidator(_contact)] = Field(default="", alias="UNO_CONTACT")
    log_level: Annotated[LogLevel, BeforeValidator(str.upper)] = Field(default="INFO", alias="UNO_LOG_LEVEL")
    api_url: HttpUrl | None = Field(default=None, alias="UNO_API_URL")
    gateway_url: WebsocketUrl | None = Field(default=None, alias="UNO_GATEWAY_URL")
    daily_backup: Switch = Field(default=True, alias="UNO_DAILY_BACKUP")
    alerts: Switch = Field(default=False, alias="UNO_ALERTS")
    metrics_port: Annotated[int | None, BeforeValidator(_port)] = Field(
        default=None, alias="UNO_METRICS_PORT"
    )
    metrics_address: Annotated[str, AfterValidator(_own_address)] = Field(
        default=_LOOPBACK, alias="UNO_METRICS_ADDRESS"
    )


NAMES = [field.alias for field in Settings.model_fields.values() if field.alias]


def load_settings() -> Settings:
    """Read the settings from the environment and `.env`. Raises `BadSetting`."""
    path = env_path()
    given = {name.upper(): text for name, text in os.environ.items() if unquoted(text)}
    written = read_env(path, NAMES) | {name: given[name] for name in NAMES if name in given}
    values: dict[str, str | Path] = {name: unquoted(text) for name, text in written.items() if unquoted(text)}
    if "UNO_DATABASE" in values:
        folder = Path() if "UNO_DATABASE" in given else path.parent  # the same file from any folder
        try:
            values["UNO_DATABASE"] = read_path(written["UNO_DATABASE"], folder)
        except ValueError as error:
            raise BadSetting(f"UNO_DATABASE: {error}") from None
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise BadSetting(explain(error)) from None


class BadSetting(Failure):
    """An invalid setting. The message names it or its line, but never the value, which may be the token."""


def read_env(path: Path, names: Sequence[str]) -> dict[str, str]:
    """The settings among `names` that have a value. Other programs' settings are passed over."""
    values = {}
    for line in _lines(path):
        name, text = _name(line), line.original.string
        blank_lines = text[: -len(text.lstrip())].count("\n")  # the parser counts from before them
        place = f"{path}, line {line.original.line + blank_lines}"
        if line.error or (name and line.value is None):
            raise BadSetting(f"{place}: write it as NAME=value, and close any quote.")
        if name == "UNO_CONTACT" and re.search(rf"{re.escape(line.value or '=')}\s+#\w", text):
            raise BadSetting(f"{place}: put the value in quotes, or else its # starts a comment.")
        if name in names:
            if line.value:
                values[name] = line.value
        elif name.startswith("UNO_"):
            [meant] = get_close_matches(name, names, n=1, cutoff=0)
            raise BadSetting(f"{place}: {name} is not a setting; did you mean {meant}?")
    return values


def write_env(path: Path, name: str, value: str) -> None:
    """Set one value and keep the other lines. Only its owner can read the file, from its first byte on."""
    kept = "".join(line.original.string for line in _lines(path) if _name(line) != name)
    text = f"{kept.strip()}\n{name}={value}\n".lstrip()
    path = path.resolve()
    partial = path.with_name(f"{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        partial.write_text(text, encoding="utf-8")
        partial.replace(path)
    except OSError as error:
        raise BadSetting(f"Cannot write {path} ({error.strerror}); set {name} in the environment.") from None


def _name(line: Binding) -> str:
    """Without PowerShell's prefix or unseen characters, which would make it another program's setting."""
    return re.sub(r"^\$ENV:|[^ -~]", "", (line.key or "").upper())


def _lines(path: Path) -> list[Binding]:
    try:
        text = decode(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise BadSetting(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadSetting(f"{path} is not UTF-8 or UTF-16 text; save it again as UTF-8.") from None
    return list(parse_stream(io.StringIO(text, newline=None)))
