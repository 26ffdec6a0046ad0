"""The demo's simulated server: one channel, the visitor, the bot, a signpost and an open lobby."""

import asyncio
import pkgutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot.cli.sandbox.simulator import RealClock, card_pictures, hide_trials, opened, prepare, start
from bot.client import CLOSING_SECONDS, UnoBot
from bot.failure import Failure
from bot.screens.practice import welcome
from bot.store.setup import Setup
from bot.store.store import Store
from bot.ui.emojis import wanted
from bot.ui.localizer import localizer_for

COMPUTERS = 2
TOPIC = "A simulated Discord, with the real bot. Tap Start, or type /uno for the commands."
_PATIENCE_SECONDS = 30


@asynccontextmanager
async def demo_server(database: Path, port: int) -> AsyncIterator[Preview]:
    async with AsyncExitStack() as stack:
        store, clock = Store(database), RealClock()
        await store.database.open()
        stack.push_async_callback(store.database.close)

        bot = UnoBot(store, clock)
        env = simcord.Env(bot, shard_count=1, settle_timeout=_PATIENCE_SECONDS)
        prepare(env, bot_name="Uno", emoji_names=(await asyncio.to_thread(wanted)).values())
        await start(env)
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(clock.stop, CLOSING_SECONDS)
        hide_trials(env, bot.app.own(pkgutil.resolve_name("cogs.jokers.trials:Trials")))

        guild = env.create_guild("Demo")
        channel = guild.create_text_channel("uno", topic=TOPIC)
        rights = discord.Permissions(manage_guild=True, manage_messages=True, manage_events=True)
        manager = guild.create_role("Manager", permissions=rights)
        guild.add_member(env.create_user("Bystander"))  # someone to try `/uno-mod` on
        visitor = guild.add_member(env.create_user("Visitor"), roles=[manager])
        await env.settle()
        # The page shows one channel and no DMs, and nobody there is kept waiting by a slow turn.
        await store.people.update(visitor.id, hand="channel", reminders="never")
        await store.servers.update(guild.id, setup=Setup(turn_seconds=None))
        # The signpost comes first, so that it never stands between the table and the hand.
        await bot.app.api.send(channel.id, welcome(localizer_for()), "welcome")
        await visitor.slash(channel, "uno start", computers=COMPUTERS)

        assets = card_pictures(bot.app.emojis)
        preview = env.preview(channel, viewers=[visitor], layout="channel", assets=assets, port=port)
        try:
            await stack.enter_async_context(opened(preview))
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise Failure(f"Port {port} is in use or not allowed; give another with --port.") from None
            raise
        yield preview
