"""Reading and writing a `.env` file, in the encodings and styles that people save it in."""

import io
import json
import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding, parse_stream


class BadSetting(Exception):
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
        data = path.read_bytes() if path.is_file() else b""
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise BadSetting(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadSetting(f"{path} is not UTF-8 or UTF-16 text; save it again as UTF-8.") from None
    return list(parse_stream(io.StringIO(text, newline=None)))
