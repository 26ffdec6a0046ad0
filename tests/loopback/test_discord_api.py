"""The bot's own request layer, against Discord's global limit."""

import asyncio
from itertools import chain, repeat

import aiohttp
import pytest

from bot.client import UnoBot
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.transport import internals, rate_limit
from bot.transport.discord_api import Code, Failed, Token
from bot.transport.internals import session_of
from bot.transport.rate_limit import GLOBAL_LIMIT
from bot.ui import blocks
from bot.ui.message import Message, Notice
from tests.loopback.interactions import COMMAND, DEFERRED_REPLY
from tests.patience import PATIENCE

HELLO = Message.saying("Hello")


@pytest.fixture
async def api(loopback, tmp_path):
    store = Store(tmp_path / "uno.sqlite3")
    await store.database.open()
    try:
        async with UnoBot(store, Clock()) as bot:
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


async def test_a_nonce_is_for_one_channel_and_outlives_a_deletion(loopback, api, channel):
    other = channel.guild.add_channel()
    first = await api.send(channel.id, HELLO, "nonce")
    assert await api.send(other.id, HELLO, "nonce") in other.messages
    channel.messages[first].delete()
    again = [await api.send(channel.id, HELLO, "nonce") for _ in range(2)]
    assert again == [*channel.messages] * 2
    assert loopback.traffic.codes[Code.MESSAGE_GONE] == 2


@pytest.mark.parametrize("message", [HELLO, Notice("Your move")])
async def test_a_message_is_found_once_its_nonce_is_forgotten(loopback, api, channel, message):
    await api.send(channel.id, Message.saying("Another"), "other")
    first = await api.send_once(channel.id, message, "nonce")
    loopback.nonces.clear()
    assert await api.send_once(channel.id, message, "nonce") == first
    assert len(channel.messages) == 2


@pytest.mark.parametrize("status", [400, 403, 404, 407, 408, 413])
async def test_a_refusal_without_one_of_discords_codes_is_no_refusal(loopback, api, channel, status):
    loopback.fault("POST", "/channels/*", status=status)
    with pytest.raises(Failed) as raised:
        await api.send(channel.id, HELLO, "nonce")
    assert (raised.value.transient, raised.value.status) == (True, 0)


async def test_an_upload_has_longer_than_other_requests(loopback, api, channel, monkeypatch):
    session_of(api._client)._timeout = aiohttp.ClientTimeout(total=0.1)
    monkeypatch.setattr(internals, "REQUEST_SECONDS", 0.1)
    user = loopback.add_user("Ada")
    loopback.interactions.start(COMMAND, user, channel, {})
    [interaction] = loopback.interactions._by_token.values()
    interaction.type, token = DEFERRED_REPLY, Token(interaction.token, 0)
    loopback.fault("POST", "/*/*/*", delay=0.3, times=None)
    export = Message(blocks.download("all.csv"), files={"all.csv": bytes(2**20)})
    await api.follow_up(token, export, private=False)
    await api.send(channel.id, export, "nonce")
    assert [[*message.files] for message in channel.history()] == [["all.csv"]] * 2
    with pytest.raises(Failed):
        await api.follow_up(token, HELLO, private=False)
