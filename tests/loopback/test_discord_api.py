"""The bot's own request layer, against Discord's global limit."""

import asyncio
from itertools import chain, repeat

import pytest

from bot.client import UnoBot
from bot.store.store import Store
from bot.ui.api import rate_limit
from bot.ui.api.discord_api import Code, Failed, Token
from bot.ui.api.rate_limit import GLOBAL_LIMIT
from bot.ui.message import Message
from tests.patience import PATIENCE

HELLO = Message.saying("Hello")


@pytest.fixture
async def api(loopback, tmp_path):
    store = Store(tmp_path / "uno.sqlite3")
    await store.database.open()
    try:
        async with UnoBot(store) as bot:
            await bot.login(loopback.token)
            yield bot.app.api
    finally:
        await store.database.close()


def send_at_once(loopback, api, count):
    guild = loopback.add_guild()
    return asyncio.gather(*(api.send(guild.add_channel().id, HELLO, "nonce") for _ in range(count)))


async def test_the_wire_knows_while_a_global_limit_lasts(loopback, api, channel):
    assert not api.globally_limited()
    loopback.fault("POST", "/channels/*", status=429, is_global=True, retry_after=0.3)
    sending = asyncio.create_task(api.send(channel.id, HELLO, "nonce"))
    await loopback.until(api.globally_limited)
    assert await sending in channel.messages
    assert not api.globally_limited()


async def test_quick_requests_that_follow_slow_ones_draw_no_429(loopback, api, monkeypatch):
    monkeypatch.setattr(rate_limit, "LONGEST_TRIP_SECONDS", PATIENCE)  # a busy machine stretches a trip
    await asyncio.sleep(1)  # until the requests of logging in count no more
    loopback.latency = chain(repeat(0.8, GLOBAL_LIMIT), repeat(0)).__next__
    sent = await send_at_once(loopback, api, 2 * GLOBAL_LIMIT)
    assert len(set(sent)) == 2 * GLOBAL_LIMIT
    assert loopback.traffic.global_429s == 0


async def test_requests_that_hang_do_not_use_up_the_limit_for_good(loopback, api, channel):
    let_go = asyncio.Event()
    hang = loopback.fault("POST", "/channels/*", times=GLOBAL_LIMIT, hook=lambda _: let_go.wait())
    hanging = send_at_once(loopback, api, GLOBAL_LIMIT)
    await loopback.until(lambda: hang.hits == GLOBAL_LIMIT)
    try:
        assert await asyncio.wait_for(api.send(channel.id, HELLO, "nonce"), PATIENCE) in channel.messages
    finally:
        let_go.set()
        await hanging


async def test_requests_with_an_interactions_token_are_not_counted(loopback, api):
    edits = (api.edit_through(Token(f"dead{number}", 0), HELLO) for number in range(GLOBAL_LIMIT))
    await asyncio.gather(*edits, return_exceptions=True)
    assert loopback.traffic.kinds["token_edit"] == GLOBAL_LIMIT
    assert not api.globally_limited()


async def test_a_public_thread_needs_the_permission_and_room(loopback, api, channel):
    async def refusal():
        with pytest.raises(Failed) as failure:
            await api.create_thread(channel.id, "Table")
        return failure.value.code

    channel.deny("create_public_threads")
    assert await refusal() == Code.NO_PERMISSION
    channel.allow("create_public_threads")
    channel.add_thread("Someone else's")
    made = await api.create_thread(channel.id, "x" * 120)
    assert await api.own_threads(channel.guild.id, channel.id) == {made: "x" * 100}
    channel.guild.most_threads = 2
    assert await refusal() == Code.TOO_MANY_THREADS
