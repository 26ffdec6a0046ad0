import logging
import os

import pytest

from bot.host.errors import KEPT, LONGEST_SUMMARY, RecentErrors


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
    for watched.now in range(KEPT + 5):
        watched.log.error("number %d", watched.now)
    assert watched.errors.total == len(heard) == KEPT + 5
    assert watched.errors.within(1000) == heard[5:]
    assert watched.errors.within(1) == heard[-2:]
