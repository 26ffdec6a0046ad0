"""The one message that the bot posts when a server adds it."""

from contextlib import suppress
from functools import partial

import discord

from bot.publishing.priority import Priority
from bot.transport.discord_api import Failed
from bot.transport.retries import with_retries
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from cogs.base import UnoCog


class Welcome(UnoCog):
    @UnoCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        app = self.bot.app
        usable = _usable_channels(guild)
        server = await app.store.servers.get(guild.id)  # kept from before, if it has had the bot
        channel = next((each for each in usable if each.id in (server.channel_ids or [each.id])), None)
        if channel is None:
            return
        words = localizer_for(server.language, guild.preferred_locale.value)
        buttons = [
            blocks.button(words("label-welcome-play"), route("play"), Style.GO),
            blocks.button(words("label-welcome-practise"), route("practice")),
        ]
        message = Message(blocks.card(blocks.text(words("welcome")), *blocks.rows(buttons)))

        async def post() -> None:
            with suppress(Failed):  # Discord may send the event twice
                await with_retries(partial(app.api.send_once, channel.id, message, "welcome"))

        app.publisher.counted.put(("welcome", guild.id), Priority.TABLE, post, server=guild.id)


def _usable_channels(guild: discord.Guild) -> list[discord.TextChannel]:
    """Where the bot could keep a table, best first: open to everyone, and then the system's channel."""

    def may_post(channel: discord.TextChannel, who: discord.Member | discord.Role) -> bool:
        rights = channel.permissions_for(who)
        return rights.view_channel and rights.send_messages

    usable = (
        channel
        for channel in guild.text_channels
        if not channel.is_news()
        and may_post(channel, guild.me)
        and channel.permissions_for(guild.me).attach_files
    )
    return sorted(
        usable, key=lambda each: (not may_post(each, guild.default_role), each != guild.system_channel)
    )
