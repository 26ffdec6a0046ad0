"""What the bot's own request layer reads from discord.py's private parts."""

import asyncio

from bot.ui.message import Message
from bot.ui.wire import Wire


async def test_the_wire_knows_while_a_global_limit_lasts(loopback, bot, channel):
    wire = Wire(bot)
    assert not wire.globally_limited()
    loopback.fault("POST", "/channels/*", status=429, is_global=True, retry_after=0.3)
    sending = asyncio.create_task(wire.send(channel.id, Message.saying("Hello"), "nonce"))
    await loopback.until(wire.globally_limited)
    assert await sending in channel.messages
    assert not wire.globally_limited()
