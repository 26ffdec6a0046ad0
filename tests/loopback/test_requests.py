import asyncio

import aiohttp
import discord
import pytest

from tests.loopback.limits import Rate
from tests.loopback.screens import refusal
from tests.loopback.server import Discord
from tests.loopback.traffic import RESET
from tests.patience import PATIENCE


@pytest.fixture
async def post(loopback):
    """Sends a message past discord.py, which would obey the limits."""
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {loopback.token}"}) as session:

        async def post(channel):
            url = f"{loopback.api_url}/channels/{channel.id}/messages"
            async with session.post(url, json={"content": "x"}) as response:
                return response.status, response.headers, await response.json()

        yield post


async def test_a_wrong_token_cannot_log_in(loopback):
    async with discord.Client(intents=discord.Intents.none()) as client:
        with pytest.raises(discord.LoginFailure):
            await client.login("wrong")


async def test_the_application_shows_its_settings(loopback, bot):
    loopback.application.bot_public = False
    loopback.application.integration_types_config["1"] = {}
    info = await bot.application_info()
    assert not info.bot_public
    assert info.user_integration_config is not None
    assert info.install_params.permissions.attach_files


async def test_each_channel_has_a_bucket_of_five(loopback, channel, post):
    loopback.limits.channel = Rate(loopback.limits.channel.requests, PATIENCE)
    replies = [await post(channel) for _ in range(6)]
    assert [status for status, _, _ in replies] == [200] * 5 + [429]
    assert [headers["X-RateLimit-Remaining"] for _, headers, _ in replies] == list("432100")
    assert replies[-1][2]["global"] is False
    assert (await post(channel.guild.add_channel()))[0] == 200


async def test_the_library_paces_itself_by_the_headers(loopback, room):
    loopback.limits.channel = Rate(2, 0.05)
    for _ in range(5):
        await room.send("x")
    assert [request.status for request in loopback.traffic.where(kind="send")] == [200] * 5


async def test_the_global_limit_spares_interactions(loopback, bot, channel, table, ada, post):
    loopback.limits.overall = Rate(0, 60)
    status, headers, body = await post(channel)
    assert (status, body["global"], "Via" in headers, loopback.traffic.global_429s) == (429, True, True, 1)
    ada.tap(table, "draw")
    interaction = await bot.heard()
    await interaction.response.defer()
    await interaction.edit_original_response(content="uncounted")
    assert table.text == "uncounted"


async def test_a_fault_strikes_its_route_as_often_as_told(loopback, room):
    loopback.fault("PATCH", "/channels/*", status=503)
    loopback.fault("POST", "/channels/*/messages", status=429, retry_after=0.01, times=2)
    sent = await room.send("x")
    assert [request.status for request in loopback.traffic.where(kind="send")] == [429, 429, 200]
    assert await refusal(sent.edit(content="y")) == (503, 0)
    assert (await sent.edit(content="y")).content == "y"


@pytest.mark.parametrize("after", [False, True])
async def test_a_nonce_makes_a_send_safe_to_repeat_after_a_reset(loopback, channel, room, after):
    loopback.fault("POST", reset=True, after=after)
    with pytest.raises(aiohttp.ClientOSError):
        await room.send("x", nonce="once")
    assert len(channel.history()) == after
    await room.send("x", nonce="once")
    assert len(channel.history()) == 1
    assert [request.status for request in loopback.traffic.where(kind="send")] == [RESET, 200]


async def test_a_slow_edit_lands_after_a_newer_one(loopback, room, table):
    message = room.get_partial_message(table.id)
    await message.edit(content="first")
    slow = loopback.fault("PATCH", hook=lambda request: table.changed())
    older = asyncio.create_task(message.edit(content="older"))
    await loopback.until(lambda: slow.hits)
    await message.edit(content="newer")
    await older
    assert table.text == "older"


async def test_latency_delays_both_the_tap_and_its_answer(loopback, bot, table, ada):
    loopback.latency = 0.1
    tap = ada.tap(table, "draw")
    await (await bot.heard()).response.defer()
    assert (await tap).seconds >= 0.1


async def test_a_long_run_keeps_only_counters(loopback, room):
    loopback.traffic.keep = False
    loopback.traffic.clear()
    await room.send("x")
    assert (loopback.traffic.requests, loopback.traffic.counted) == ([], 1)


async def test_a_route_that_is_not_served_is_a_violation(loopback, room):
    assert await refusal(room.typing()) == (404, 0)
    assert "typing" in loopback.violations[0]


async def test_an_error_in_a_hook_fails_the_test():
    with pytest.raises(ZeroDivisionError):
        async with Discord() as server, aiohttp.ClientSession() as session:
            server.fault(hook=lambda request: 1 / 0)
            await session.get(f"{server.api_url}/users/@me", headers={"Authorization": f"Bot {server.token}"})
