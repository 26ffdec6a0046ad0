"""The yardstick: the least that a discord.py bot can do for a tap.

It answers any tap by editing the message to 15 buttons, and any slash command by posting such a message.
"""

import os

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def screen(interaction: discord.Interaction) -> discord.ui.LayoutView:
    container = discord.ui.Container(discord.ui.TextDisplay(f"Tap {interaction.id}"))
    for first in range(0, 15, 5):
        numbers = range(first, first + 5)
        buttons = (
            discord.ui.Button(label=f"Card {number}", custom_id=f"card:{number}") for number in numbers
        )
        container.add_item(discord.ui.ActionRow(*buttons))
    view = discord.ui.LayoutView(timeout=None).add_item(container)
    # discord.py keeps every view that it sends, unless it has stopped.
    view.stop()
    return view


class FloorBot(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(view=screen(interaction))
        else:
            await interaction.response.send_message(view=screen(interaction))


def main() -> None:
    Route.BASE = os.environ["UNO_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["UNO_GATEWAY_URL"])
    FloorBot(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
