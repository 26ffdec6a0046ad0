"""The Discord client, which connects the bot's parts and handles Discord's events."""

import asyncio
import logging
import pkgutil
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.refusal import Refused
from bot.interactions.commands import Translator, add_commands
from bot.interactions.recent_access import RecentAccess
from bot.interactions.router import Router
from bot.interactions.services import Services
from bot.interactions.tap import Tap
from bot.publishing.emoji_upload import EmojiUpload
from bot.publishing.outages import Outages, Restart
from bot.publishing.publisher import Publisher
from bot.repeat_erasures import repeat_erasures
from bot.store import erasure
from bot.store.db import application
from bot.store.db.schema import Unusable
from bot.store.housekeeping import sweep
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.open_tables import OpenTables
from bot.tables.repository import TableRepository
from bot.tables.table import NO_SERVER, Ending, Table
from bot.tournament.nights import Nights
from bot.transport.command_sync import CommandSync
from bot.transport.discord_api import DiscordApi
from bot.transport.internals import configure_requests, ignore_edits, use_lenient_json
from bot.transport.rate_limit import GlobalRateLimit
from bot.transport.retries import threads_once
from bot.ui.emojis import Emojis

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
)
CHORES_SECONDS = 60 * 60
CLOSING_SECONDS = 1.25
"""How long shutdown waits for the taps under way, and then again for other requests."""
_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS) + "&integration_type=0"


def personal_install(application: discord.AppInfo) -> str:
    """The link by which a person adds the bot to their own account, or how the host allows that."""
    if application.user_integration_config is None:
        advice = "tick Installation > User Install in the developer portal, and restart the bot"
        return f"To let people play in group DMs and in any server, {advice}"
    link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
    return f"To play in group DMs and in any server, add it to your account with {link}&integration_type=1"


class UnoBot(commands.AutoShardedBot):
    def __init__(
        self, store: Store, clock: Clock, *, new_application: bool = False, contact: str = ""
    ) -> None:
        """The caller opens `store` beforehand, and closes it afterwards.

        If the store belongs to another Discord application, logging in raises `Unusable`, unless
        `new_application` is set.
        """
        self.rate_limit = rate_limit = GlobalRateLimit()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # With `dm_messages`, someone who writes to the bot can be pointed to practice.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            max_messages=None,
        )
        api, emojis = DiscordApi(self, rate_limit), Emojis()
        nights, access = Nights(store.database, clock), RecentAccess(store.database)
        open_tables = OpenTables(TableRepository(store, nights.record_table), clock)
        publisher = Publisher(api, store, clock, open_tables, emojis)
        self.app = Services(store, clock, open_tables, nights, api, emojis, publisher, access, contact)
        self.router = Router(self.app)
        self._upload = EmojiUpload(api, emojis, publisher.counted)
        self._restart = Restart(self, store, clock, open_tables, publisher.tokens)
        self._begun = False
        self._new_application = new_application
        self._refusal: Unusable | None = None
        self.outages = Outages(self, clock, open_tables, publisher)
        configure_requests(self, rate_limit.keep, threads_once, self.outages.api.watch)
        use_lenient_json()
        ignore_edits(self)
        self._getting_ready, self._closing = asyncio.Lock(), False
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        database = self.app.store.database
        check = application.move if self._new_application else application.require
        await check(database, self.application_id or 0)
        await repeat_erasures(self.app.store, self.app.clock)
        await self.app.store.quotas.load()
        await self.app.access.load()
        for module in pkgutil.walk_packages(import_module("cogs").__path__, "cogs."):
            import_module(module.name)  # which registers its `@command` and `@handles`
        for cog in pkgutil.resolve_name("cogs.base:UnoCog").__subclasses__():
            await self.add_cog(cog(self))
        await self.app.open_tables.restore()
        await self.app.publisher.restore()
        if await self._restart.prepare(self.application_id or 0):
            self.app.clock.start(self._upload.resume(self.app.clock))
        assert self.application
        user_installs = self.application.user_integration_config is not None
        add_commands(self.tree, self.router, user_installs=user_installs)
        await self.tree.set_translator(Translator())
        self.app.clock.start(CommandSync(self.tree, database, self.app.clock).run())
        log.info("Invite the bot to a server with %s", invite_link(self.application_id or 0))
        log.info("%s", personal_install(self.application))

    async def connect(self, *, reconnect: bool = True) -> None:
        await super().connect(reconnect=reconnect)
        if self._refusal:
            raise self._refusal

    async def on_ready(self) -> None:
        async with self._getting_ready:
            if not self._closing:
                await self._get_ready()
        if self._refusal:
            await self.close()

    async def _get_ready(self) -> None:
        try:
            with suppress(Refused):  # the next start records it
                await application.adopt(
                    self.app.store.database, self.application_id or 0, {guild.id for guild in self.guilds}
                )
        except Unusable as refusal:
            self._refusal = refusal
            return
        log.info("Ready in %d servers", len(self.guilds))
        if not self._begun:
            self._begun = True
            self.app.open_tables.wake_all()
            self.app.clock.start(self.app.publisher.catch_up())
            self.app.clock.start(self._chores())
            for feature in self.app.features:
                self.app.clock.start(feature.begin())
        present = {NO_SERVER, *(guild.id for guild in self.guilds)}
        await self._end(lambda table: table.guild_id not in present, Ending.BOT_REMOVED)

    async def _chores(self) -> None:
        """Run every hour: mend the card emojis, end seasons, delete what has expired, finish recounts."""
        clock = self.app.clock
        clock.start_at(clock.now() + CHORES_SECONDS, self._chores)
        await self._upload.begin()
        with suppress(Refused):
            # First, or a server that took the bot back while it was off would be erased.
            present = {guild.id for guild in self.guilds}
            await erasure.note_presence(self.app.store.database, present, clock.wall())
            for feature in self.app.features:
                await feature.chores()
            await sweep(self.app.store, clock.wall())
            await self.app.store.corrections.finish_all_recounts()

    async def close(self) -> None:
        async with self._getting_ready:  # or the database could be closed in the middle of that
            self._closing = True
        await self.router.close(CLOSING_SECONDS)
        await self.app.clock.stop(CLOSING_SECONDS)
        await self.app.publisher.tokens.save()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _TAPS:
            await self.router.route(interaction)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that never reached its handler, such as one from an older release."""

        async def fail(tap: Tap) -> None:
            raise error

        await self.router.run(interaction, fail)

    async def on_message(self, message: discord.Message, /) -> None:
        if not isinstance(message.channel, discord.DMChannel) and message.author != self.user:
            self.app.publisher.chatted(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.app.publisher.deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.app.publisher.deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_update(self, before: object, channel: discord.abc.GuildChannel) -> None:
        self.app.publisher.channel_changed(channel.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.app.publisher.channel_changed(event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._end(lambda table: channel.id in (table.channel_id, table.parent_id), Ending.CHANNEL_GONE)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._end(lambda table: table.channel_id == event.thread_id, Ending.CHANNEL_GONE)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Added to server %d", guild.id)
        with suppress(Refused):  # the next start notes it
            await erasure.note_return(self.app.store.database, guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %d", guild.id)
        await self._end(lambda table: table.guild_id == guild.id, Ending.BOT_REMOVED)
        with suppress(Refused):
            await erasure.note_removal(self.app.store.database, guild.id, self.app.clock.wall())

    async def _end(self, is_gone: Callable[[Table], bool], ending: Ending) -> None:
        """End the tables whose channel or server is gone. Practice needs no channel, nor a guest a server."""
        for table in filter(is_gone, self.app.open_tables):
            if table.kind.in_channel if ending is Ending.CHANNEL_GONE else not table.guest:
                await self.app.open_tables.end(table.id, ending)
