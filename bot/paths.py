"""Reading a path as people type or paste it, in a setting or on the command line."""

import os
import re
from argparse import ArgumentTypeError
from pathlib import Path

_QUOTES = "\"'`“”„‘’‚«»"
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\ufeff]")
_VARIABLE = re.compile(r"\$\{(?:env:)?([^}]*)\}|\$(?:env:)?([a-z_]\w*)|%([a-z_]\w*)%", re.IGNORECASE)
_MISTAKES = {
    r"\x00": "a path cannot hold a null character",
    r"[\x01-\x1f]": r"in double quotes, \n, \t and the like are escapes; leave out the quotes, or write /",
    r"(?i)^([a-z][a-z0-9+]+://|sqlite3?:|file:|:memory:)": "write the file's own path, not a URL",
    r"\s#|^[A-Z_]+=": "write the path alone, with no comment or name",
    f'["“”]|^[<{_QUOTES}]|[>{_QUOTES}]$': "the path has a stray quote or bracket",
}
if os.name != "nt":
    _MISTAKES[r"\\|^[A-Za-z]:/"] = "that is a Windows path, or has an escape; write it plainly, with /"


def unquoted(text: str) -> str:
    """Without spaces, unseen characters and a pair of quotes, which `docker run --env-file` leaves in."""
    text = _INVISIBLE.sub("", text).strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES else text


def read_path(text: str, folder: Path = Path()) -> Path:
    """Expand `~` and variables, and start a relative path from `folder`. Raises `ValueError`.

    A file that has the very name that was written is taken as meant, however odd the name.
    """
    literal = folder / text
    exists = os.path.isfile(literal)  # noqa: PTH113 - pathlib raises in a folder that this user may not read
    try:
        meant = folder / _expanded(unquoted(text))
        if unquoted(text).endswith(("/", os.sep)) and not os.path.exists(meant):  # noqa: PTH110
            raise ValueError("there is no such folder, and a file's name does not end in a slash")
    except ValueError:
        if exists:
            return literal
        raise
    if exists and meant != literal and os.path.isfile(meant):  # noqa: PTH113
        raise ValueError(f"both {literal.absolute()} and {meant} exist; move away the one that is not meant")
    return literal if exists else meant


def path_argument(text: str) -> Path:
    """`read_path` as an argparse type."""
    try:
        return read_path(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _expanded(text: str) -> Path:
    for pattern, cause in _MISTAKES.items():
        if re.search(pattern, text):
            raise ValueError(cause)
    path = Path(_VARIABLE.sub(_value, text))
    try:
        os.fsencode(path)
        return path.expanduser()
    except UnicodeEncodeError:
        raise ValueError("this system's locale cannot spell that path; set PYTHONUTF8=1") from None
    except RuntimeError:
        raise ValueError(f"there is no home folder for {path.parts[0]}") from None


def _value(variable: re.Match[str]) -> str:
    name = variable[variable.lastindex or 0]
    if value := os.environ.get(name):
        return value
    if name in ("HOME", "USERPROFILE"):  # a service often has neither
        return "~"
    raise ValueError(f"the variable {variable[0]} is not set; write the path in full")
