from types import SimpleNamespace

import pytest
from yarl import URL

from bot.transport.single_try import Unanswered, threads_once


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
