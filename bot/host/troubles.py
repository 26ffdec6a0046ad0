"""What the application's owner is told of. The words are fixed, so they can hold no secret and no card."""

import logging
from enum import StrEnum

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_IOERR")


class Trouble(StrEnum):
    """Code in any layer reports one by logging an error with `extra={"trouble": "<value>"}`."""

    STOPPED = "stopped"
    DISK = "disk"
    BACKUP = "backup"
    SET_ASIDE = "set-aside"
    ERRORS = "errors"

    @property
    def line(self) -> str:
        return f"- {_WORDS[self]}"


def trouble_of(record: logging.LogRecord) -> str | None:
    """A read that meets a damaged database may be logged anywhere, so it is known by its exception."""
    error = record.exc_info[1] if record.exc_info else None
    damaged = getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)
    return getattr(record, "trouble", Trouble.DISK if damaged else None)


_WORDS = {
    Trouble.STOPPED: "**The bot stopped on an error, or could not start.** The end of its log says why.",
    Trouble.DISK: (
        "**The disk is nearly full, or the database could not be read or written.** "
        "Moves that cannot be saved are refused. Run `uno-bot status` and `uno-bot doctor`."
    ),
    Trouble.BACKUP: (
        "**The daily backup failed.** The earlier ones are kept, and the bot tries again every hour. "
        "`uno-bot status` says why."
    ),
    Trouble.SET_ASIDE: (
        "**A saved table could not be read, and was set aside.** It is tried again at every start. "
        "Run `uno-bot doctor` to check the database."
    ),
    Trouble.ERRORS: "**The bot logged a burst of errors.** `uno-bot status` lists the latest.",
}
