"""The bot's events that the director of the nights must hear of."""

import discord

from bot.client import UnoBot
from cogs.base import UnoCog
from cogs.events.director import Director


class Events(UnoCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._director = self.bot.app.own(Director)
        self._director.cut_off = self.bot.outages.cuts_off_server
        self.bot.outages.holds.append(self._director.first_hands.holds)

    async def begin(self) -> None:
        await self._director.begin()

    async def server_changed(self, guild_id: int) -> None:
        """Redraw the sign-ups, which show the server's language, its Jokers and whether games are rated."""
        for night in await self.bot.app.nights.open_in(guild_id):
            self._director.messages.mark(night.id)

    async def forget_person(self, user_id: int) -> bool:
        found = await self.bot.app.nights.forget(user_id)
        for night_id in found:
            self._director.follow(night_id)
        return bool(found)

    @UnoCog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._director.messages.touched({event.message_id})

    @UnoCog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._director.messages.touched(event.message_ids)

    @UnoCog.listener("on_guild_channel_update")
    @UnoCog.listener("on_guild_channel_delete")
    async def on_channel_change(self, channel: discord.abc.GuildChannel, after: object = None) -> None:
        self._director.messages.touched({channel.id})


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Events(bot))
