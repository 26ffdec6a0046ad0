"""Starting before the network, behind a proxy, and with commands to register."""

import asyncio
import shutil
from base64 import b64encode

import pytest
from yarl import URL

from bot.cli.connection import proxy_for
from bot.failure import Failure
from tests.faults.club import PATIENCE
from tests.loopback.proxy import Proxy

needs_openssl = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")


@pytest.fixture(autouse=True)
def _no_card_pictures(discord):
    discord.fault("GET", "*/emojis", status=403, times=None)
    discord.interactions.deadline = PATIENCE


async def test_it_waits_for_the_network_and_for_discord(discord, bot):
    no_network = discord.fault(path="/users/@me", reset=True, times=None)
    outage = discord.fault(path="/gateway/bot", status=503, times=None)
    starting = asyncio.create_task(bot.start())
    await discord.until(lambda: no_network.hits and "Cannot reach Discord" in bot.log, PATIENCE)
    no_network.stop()
    await discord.until(lambda: outage.hits, PATIENCE)
    outage.stop()
    await starting
    channel = discord.add_guild().add_channel()
    assert (await discord.add_user("Ada").slash(channel, "uno start")).message.button("Join")
    assert "Traceback" not in bot.log
    assert "Unclosed" not in bot.log


@pytest.mark.parametrize("setting", ["UNO_API_URL", "UNO_GATEWAY_URL"])
async def test_while_it_waits_it_names_the_setting_and_can_be_stopped(discord, bot, nowhere, setting):
    bot.env[setting] = nowhere.api_url if setting == "UNO_API_URL" else nowhere.gateway_url
    bot.log_path.touch()
    running = asyncio.create_task(bot.run())
    await discord.until(lambda: f"{setting}. The bot keeps trying." in bot.log, PATIENCE)
    await bot.terminate(PATIENCE)
    assert await running == 0


async def test_it_does_not_spend_the_days_last_logins(discord, bot):
    discord.gateway.identifies = 995
    bot.log_path.touch()
    starting = asyncio.create_task(bot.start())
    await discord.until(lambda: "Only 5 logins" in bot.log, PATIENCE)
    assert not discord.gateway.sessions
    starting.cancel()


async def test_commands_hold_nothing_up_and_are_sent_only_when_they_differ(discord, bot):
    def sent():
        return len(discord.traffic.where(kind="put_commands", status=200))

    connected = asyncio.Event()
    discord.fault("PUT", "*/commands", hook=lambda request: connected.wait())
    await bot.start()
    assert not discord.application.commands
    connected.set()
    await discord.until(lambda: "Ready in" in bot.log and sent(), PATIENCE)

    assert await bot.terminate(PATIENCE) == 0
    await bot.start()
    await discord.until(lambda: discord.traffic.where(kind="get_commands", status=200), PATIENCE)
    discord.application.commands[0]["version"] = "1"  # another program registers its own
    assert await bot.terminate(PATIENCE) == 0
    assert sent() == 1
    await bot.start()
    await discord.until(lambda: sent() == 2, PATIENCE)


@needs_openssl
async def test_every_connection_goes_through_the_proxy(discord, bot):
    channel, ada = discord.add_guild().add_channel(), discord.add_user("Ada")
    async with Proxy(discord, bot.folder) as proxy:
        bot.env |= proxy.env | {"HTTPS_PROXY": f"http://host:sesame@{proxy.address}"}
        await bot.start()
        assert (await ada.slash(channel, "uno start")).message.button("Join")
        await discord.until(lambda: len(proxy.tunnels) == proxy.connections, PATIENCE)
        assert len(proxy.tunnels) >= 2
        assert all(b64encode(b"host:sesame").decode() in head for head in proxy.tunnels)
        assert not any(discord.token in head for head in proxy.tunnels)
        assert "sesame" not in bot.log
        bot.kill()


@needs_openssl
@pytest.mark.parametrize("exempt", ["127.0.0.1", "other.example"])
async def test_doctor_uses_the_proxy_unless_no_proxy_names_the_host(discord, bot, uno_bot, exempt):
    async with Proxy(discord, bot.folder) as proxy:
        _, said = await uno_bot("doctor", **proxy.env, NO_PROXY=exempt)
        assert "It belongs to" in said
        assert bool(proxy.tunnels) == (exempt != "127.0.0.1")


@pytest.mark.parametrize("written", ["socks5://127.0.0.1:1", "http://", "http://a:sesame@127.0.0.1:port"])
def test_a_proxy_that_cannot_be_used_is_named_and_not_quoted(monkeypatch, written):
    monkeypatch.setenv("https_proxy", written)
    monkeypatch.setenv("no_proxy", "")
    assert proxy_for.__wrapped__(URL("http://discord.example")) is None
    with pytest.raises(Failure, match=r"^HTTPS_PROXY must look like http://host:port;"):
        proxy_for.__wrapped__(URL("https://discord.example"))


async def test_a_token_that_is_reset_while_it_waits_ends_the_wait(discord, uno_bot):
    discord.fault(path="/gateway/bot", status=401, times=None)
    code, said = await uno_bot("run")
    assert code == 1
    assert "rejected the token" in said
