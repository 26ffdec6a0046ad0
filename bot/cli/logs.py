"""The log: on standard error, and free of tokens."""

import logging

from bot.host.redaction import without_tokens


class WithoutTokens(logging.Formatter):
    """Removes tokens from the formatted text, so tracebacks are covered too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return without_tokens(super().format(record), self._token)


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens(token))
    # The libraries' debug lines quote whole payloads and queries: tokens, names and every hand.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
    logging.getLogger("discord.client").addFilter(_worth_a_line)
    logging.getLogger("discord.shard").addFilter(_without_traceback)


def _without_traceback(record: logging.LogRecord) -> bool:
    """A failed reconnect comes every few seconds of an outage, and its error may quote a proxy's password."""
    if record.exc_info and record.exc_info[0]:
        record.msg, record.exc_info = f"{record.msg} ({record.exc_info[0].__name__})", None
    return True


def _worth_a_line(record: logging.LogRecord) -> bool:
    return record.msg != "logging in using static token"
