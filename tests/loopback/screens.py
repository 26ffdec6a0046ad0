"""Shorthand for the tests of the server itself."""

import discord
import pytest


def screen(text, *labels):
    view = discord.ui.LayoutView().add_item(discord.ui.TextDisplay(text))
    if labels:
        buttons = (discord.ui.Button(label=label, custom_id=label.lower()) for label in labels)
        view.add_item(discord.ui.ActionRow(*buttons))
    view.stop()
    return view


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code
