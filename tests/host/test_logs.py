import logging
import os

import pytest

from bot.host.logs import KEPT_ERRORS, LONGEST_SUMMARY, RecentErrors, WithoutTokens


class Watched:
    def __init__(self):
        self.now = 0
        self.errors = RecentErrors("a.secret.token", lambda: self.now)
        self.log = logging.Logger("bot.somewhere")
        self.log.addHandler(self.errors)


@pytest.fixture
def watched():
    return Watched()


def test_a_summary_is_one_short_line_with_no_token_and_no_text_of_the_exception(watched):
    watched.log.error("a.secret.token at /webhooks/1/abc\nmore", exc_info=KeyError("Ada holds R7"))
    watched.log.error("x" * 1000)
    first, long = watched.errors.within(1)
    assert first.summary == "[token] at /webhooks/1/[token] (KeyError)"
    assert len(long.summary) == LONGEST_SUMMARY


def test_a_summary_can_always_be_written_as_utf_8(watched):
    watched.log.error("No backup in %s", os.fsdecode(b"/srv/caf\xe9"))
    assert watched.errors.within(1)[0].summary == "No backup in /srv/caf?"


def test_errors_are_counted_and_passed_on_and_only_the_latest_are_kept(watched):
    heard = []
    watched.errors.listeners.append(heard.append)
    watched.log.warning("not an error")
    for watched.now in range(KEPT_ERRORS + 5):
        watched.log.error("number %d", watched.now)
    assert watched.errors.total == len(heard) == KEPT_ERRORS + 5
    assert watched.errors.within(1000) == heard[5:]
    assert watched.errors.within(1) == heard[-2:]


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("Bot the.bot.token", "Bot [token]"),
        ("url='/api/v10/interactions/12/s3cret/callback'", "url='/api/v10/interactions/12/[token]/callback'"),
        ("PATCH /webhooks/12/s3cret/messages/@original", "PATCH /webhooks/12/[token]/messages/@original"),
        ("POST /webhooks/12/s3cret?wait=1", "POST /webhooks/12/[token]?wait=1"),
        ("{'token': 'aW50ZXJhY3Rpb246MTI6czNjcmV0'}", "{'token': '[token]'}"),
    ],
)
def test_tokens_are_taken_out_of_messages_and_tracebacks(text, logged):
    error = OSError(text)
    record = logging.makeLogRecord({"msg": "%s", "args": (text,), "exc_info": (OSError, error, None)})
    message, traceback = WithoutTokens("the.bot.token").format(record).splitlines()
    assert message.endswith(f": {logged}")
    assert traceback == f"OSError: {logged}"
