"""The chore of ending seasons on time."""

from bot.client import UnoBot
from cogs.base import UnoCog
from cogs.standings import seasons


class Standings(UnoCog):
    async def chores(self) -> None:
        await seasons.schedule_endings(self.bot.app)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Standings(bot))
