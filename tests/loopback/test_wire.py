"""The bot's own request layer, against Discord's global limit."""

import asyncio
from itertools import chain, repeat

import pytest

from bot.client import UnoBot
from bot.store.store import Store
from bot.ui import allowance
from bot.ui.allowance import GLOBAL_LIMIT
from bot.ui.message import Message
from bot.ui.wire import Token
from tests.patience import PATIENCE

HELLO = Message.saying("Hello")


@pytest.fixture
async def wire(loopback, tmp_path):
    store = Store(tmp_path / "uno.sqlite3")
    await store.database.open()
    try:
        async with UnoBot(store) as bot:
            await bot.login(loopback.token)
            yield bot.app.wire
    finally:
        await store.database.close()


def send_at_once(loopback, wire, count):
    guild = loopback.add_guild()
    return asyncio.gather(*(wire.send(guild.add_channel().id, HELLO, "nonce") for _ in range(count)))


async def test_the_wire_knows_while_a_global_limit_lasts(loopback, wire, channel):
    assert not wire.globally_limited()
    loopback.fault("POST", "/channels/*", status=429, is_global=True, retry_after=0.3)
    sending = asyncio.create_task(wire.send(channel.id, HELLO, "nonce"))
    await loopback.until(wire.globally_limited)
    assert await sending in channel.messages
    assert not wire.globally_limited()


async def test_quick_requests_that_follow_slow_ones_draw_no_429(loopback, wire, monkeypatch):
    monkeypatch.setattr(allowance, "LONGEST_TRIP_SECONDS", PATIENCE)  # a busy machine stretches a trip
    await asyncio.sleep(1)  # until the requests of logging in count no more
    loopback.latency = chain(repeat(0.8, GLOBAL_LIMIT), repeat(0)).__next__
    sent = await send_at_once(loopback, wire, 2 * GLOBAL_LIMIT)
    assert len(set(sent)) == 2 * GLOBAL_LIMIT
    assert loopback.traffic.global_429s == 0


async def test_requests_that_hang_do_not_use_up_the_limit_for_good(loopback, wire, channel):
    let_go = asyncio.Event()
    hang = loopback.fault("POST", "/channels/*", times=GLOBAL_LIMIT, hook=lambda _: let_go.wait())
    hanging = send_at_once(loopback, wire, GLOBAL_LIMIT)
    await loopback.until(lambda: hang.hits == GLOBAL_LIMIT)
    try:
        assert await asyncio.wait_for(wire.send(channel.id, HELLO, "nonce"), PATIENCE) in channel.messages
    finally:
        let_go.set()
        await hanging


async def test_requests_with_an_interactions_token_are_not_counted(loopback, wire):
    edits = (wire.edit_through(Token(f"dead{number}", 0), HELLO) for number in range(GLOBAL_LIMIT))
    await asyncio.gather(*edits, return_exceptions=True)
    assert loopback.traffic.kinds["token_edit"] == GLOBAL_LIMIT
    assert not wire.globally_limited()
