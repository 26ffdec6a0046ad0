from types import SimpleNamespace

import pytest
from yarl import URL

from bot.transport.discord_api import Failed
from bot.transport.retries import Unanswered, backoff, threads_once, with_retries


async def ask(path, outcome):
    async def send(request):
        if isinstance(outcome, Exception):
            raise outcome
        return SimpleNamespace(status=outcome, close=lambda: None)

    return (await threads_once(SimpleNamespace(method="POST", url=URL(path)), send)).status


@pytest.mark.parametrize("outcome", [500, 502, ConnectionResetError(54, "reset")])
async def test_a_thread_that_may_have_been_made_fails_in_a_way_that_discord_py_does_not_repeat(outcome):
    with pytest.raises(Unanswered) as caught:
        await ask("/channels/1/threads", outcome)
    assert not isinstance(caught.value, OSError)


@pytest.mark.parametrize(("route", "status"), [("threads", 201), ("threads", 429), ("messages", 502)])
async def test_other_answers_reach_discord_py(route, status):
    assert await ask(f"/channels/1/{route}", status) == status


def test_the_wait_doubles_up_to_a_minute():
    assert [backoff(failures) for failures in (*range(9), 5000)] == [0, 1, 2, 4, 8, 16, 32, 60, 60, 60]


@pytest.mark.parametrize(
    ("statuses", "outcome", "tries"),
    [([200], 200, 1), ([0, 503, 200], 200, 3), ([503, 429, 502, 200], 502, 3), ([503, 403, 200], 403, 2)],
)
async def test_only_a_transient_failure_is_tried_again_and_only_twice(statuses, outcome, tries):
    left = list(statuses)

    async def request():
        if (status := left.pop(0)) != 200:
            raise Failed(status, 0, "")
        return status

    try:
        got = await with_retries(request)
    except Failed as failure:
        got = failure.status
    assert (got, len(statuses) - len(left)) == (outcome, tries)
