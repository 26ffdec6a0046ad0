"""What the demo needs of the Jokers."""

from bot.client import UnoBot
from cogs.base import UnoCog
from cogs.jokers.trials import Trials


class Jokers(UnoCog):
    @property
    def trials(self) -> Trials:
        """The demo wraps this, to run trials out of its simulator's sight."""
        return self.bot.app.own(Trials)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Jokers(bot))
