"""`/uno event`, and the bot's events that the director of the nights must hear of."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client import UnoBot
from bot.interactions import typed_times
from bot.interactions.tap import Tap
from bot.tournament.night import FEWEST_MINUTES, LONGEST_NAME, MOST_GAMES, MOST_MINUTES
from cogs.base import UnoCog, as_choices
from cogs.events import organising, refereeing
from cogs.events.director import Director


class Events(UnoCog):
    group = app_commands.Group(name="event", description="…")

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

    @group.command()
    async def create(
        self,
        interaction: discord.Interaction,
        time: str,
        date: str | None = None,
        zone: str | None = None,
        weekly: bool = False,
        title: Range[str, 1, LONGEST_NAME] | None = None,
        games: Range[int, 1, MOST_GAMES] = 3,
        minutes: Range[int, FEWEST_MINUTES, MOST_MINUTES] = 8,
        preset: str | None = None,
    ) -> None:
        await self.run(
            interaction, organising.create, time, date, zone, weekly, title or "", games, minutes, preset
        )

    @create.autocomplete("zone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return as_choices(await typed_times.zones_like(self.bot.app.clock, typed))

    @create.autocomplete("preset")
    async def presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return as_choices(await organising.preset_names(Tap(self.bot.app, interaction), typed))

    @group.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, organising.show)

    @group.command()
    async def move(
        self, interaction: discord.Interaction, time: str | None = None, date: str | None = None
    ) -> None:
        await self.run(interaction, organising.move, time, date)

    @group.command()
    async def start(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, organising.start)

    @group.command()
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.run(interaction, refereeing.offer_to_remove, player.id)

    @group.command()
    async def cancel(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, refereeing.offer_to_cancel)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Events(bot))
