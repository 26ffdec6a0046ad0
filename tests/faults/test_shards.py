"""Shards connect one by one, and taps in DMs arrive from the first on."""

import asyncio
from types import SimpleNamespace

from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.connection import log_in_patiently
from bot.client import UnoBot
from bot.settings import Settings
from bot.store.store import Store
from bot.tables.clock import Clock
from tests.faults.club import PATIENCE, Club
from tests.faults.in_process import running
from tests.loopback.server import Discord


async def test_a_server_whose_shard_has_yet_to_connect_is_awaited_and_not_taken_for_gone(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    path, its_turn = tmp_path / "uno.sqlite3", asyncio.Event()

    class HeldBack(UnoBot):
        async def before_identify_hook(self, shard_id, *, initial=False):
            if not initial:
                await its_turn.wait()

    async with Discord() as discord:
        discord.interactions.deadline = PATIENCE
        discord.fault("GET", "*/emojis", status=403, times=None)
        guild, club = discord.add_guild(), Club(discord, SimpleNamespace(database=path))
        guild.id |= 1 << 22  # the second of two shards
        async with running(discord, path):
            party = await club.dealt(channel=guild.add_channel())
            ada = party.players[0]
            await ada.user.slash(party.channel, "uno pause")
            await club.until(lambda: ada.hand.button("Resume"))
            hand = ada.hand

        discord.gateway.shards, store = 2, Store(path)
        discord.gateway.sessions.clear()
        await store.database.open()
        try:
            async with HeldBack(store, Clock()) as bot:
                bot._connection.guild_ready_timeout = 0.05
                await log_in_patiently(bot, Settings(UNO_API_URL=discord.api_url), discord.token)
                connected = asyncio.create_task(bot.connect())
                await club.until(lambda: discord.gateway.sessions)
                await ada.user.press(hand, "Resume")
                await club.until(
                    lambda: any("Try again in a moment" in m.text for m in ada.user.dm.history())
                )
                assert party.saved.paused and bot.outages.cuts_off_server(guild.id)

                its_turn.set()
                await bot.wait_until_ready()
                await ada.user.press(hand, "Resume")
                await club.until(lambda: not party.saved.paused)
                assert not bot.outages.cuts_off_server(guild.id)
                connected.cancel()
        finally:
            await store.database.close()
