"""What `EventFilter` lets through to discord.py, over a real socket."""

import asyncio
import json
import zlib

import pytest

from bot.ui.api import internals
from bot.ui.connection.event_filter import EventFilter
from tests.loopback.conftest import TinyBot


@pytest.fixture
async def bot(loopback, channel):
    """It has a table in `channel`, and notes the frames that it decodes and the events that come of them."""
    bot = TinyBot(dm_messages=True)
    bot.decoded, bot.authors, bot.edits = [], [], []
    EventFilter(bot, lambda channel_id: channel_id == channel.id)
    for event, note in {
        "on_socket_event_type": bot.decoded.append,
        "on_message": lambda message: bot.authors.append((message.author.id, message.channel.id)),
        "on_raw_message_edit": bot.edits.append,
    }.items():

        async def listener(argument, note=note):
            note(argument)

        bot.add_listener(listener, event)
    running = asyncio.create_task(bot.start(loopback.token))
    await loopback.until(bot.is_ready)
    yield bot
    await bot.close()
    await asyncio.wait([running])


async def caught_up(bot, ada):
    ada.slash(ada.dm, "uno")
    return await bot.heard()


async def test_only_people_are_heard_and_only_at_a_table_or_in_a_dm(bot, channel, table, ada):
    for place in (channel.guild.add_channel("elsewhere"), channel, ada.dm):
        ada.say(place, "hello")
    ada.slash(channel, "uno")
    await (await bot.heard()).response.send_message("Only for you", ephemeral=True)
    await caught_up(bot, ada)
    assert bot.decoded.count("MESSAGE_CREATE") == 5
    assert bot.authors == [(ada.id, channel.id), (ada.id, ada.dm.id)]


async def test_an_edit_is_not_decoded_and_a_resume_does_not_ask_for_it_again(loopback, bot, table, ada):
    table.edit({"content": "edited"}, {})
    session, socket = loopback.gateway.sessions[0], bot.get_shard(0)._parent.ws
    assert "MESSAGE_UPDATE" in session.sent[-1]
    await loopback.until(lambda: socket.sequence == session.sequence)
    loopback.gateway.drop()
    await bot.expect("resumed")
    table.edit({"content": "edited again"}, {})
    await caught_up(bot, ada)
    assert "MESSAGE_UPDATE" not in bot.decoded


async def test_an_edit_in_another_form_is_dropped_too(loopback, bot, table, ada):
    frame = {"op": 0, "d": table.payload(), "s": 50, "t": "MESSAGE_UPDATE"}
    loopback.gateway.sessions[0].connection.send(json.dumps(frame))
    await caught_up(bot, ada)
    assert "MESSAGE_UPDATE" in bot.decoded and not bot.edits


async def test_compressed_frames_are_read_as_discord_sends_them(bot, ada):
    socket, stream = bot.get_shard(0)._parent.ws, zlib.compressobj()
    if socket._decompressor.COMPRESSION_TYPE != "zlib-stream":
        pytest.skip("discord.py would ask for zstd here")
    for number, event in enumerate(("MESSAGE_UPDATE", "SOMETHING_NEW"), start=70):
        text = json.dumps({"t": event, "s": number, "op": 0, "d": {}}, separators=(",", ":"))
        frame = stream.compress(text.encode()) + stream.flush(zlib.Z_SYNC_FLUSH)
        await socket.received_message(frame[:9])
        await socket.received_message(frame[9:])
        assert socket.sequence == number
    await caught_up(bot, ada)
    assert bot.decoded[-2:] == ["SOMETHING_NEW", "INTERACTION_CREATE"] and "MESSAGE_UPDATE" not in bot.decoded


async def test_a_backlog_of_frames_leaves_turns_for_other_tasks(monkeypatch, loopback, bot, channel, ada):
    monkeypatch.setattr(internals, "_SHARD_TURN_SECONDS", 0)
    order = []

    def note(parse, payload):
        order.append("frame")
        asyncio.get_running_loop().call_soon(order.append, "other work")

    internals.intercept(bot, "GUILD_CREATE", note)
    for _ in range(3):
        loopback.add_guild()
    await caught_up(bot, ada)
    assert order == ["frame", "other work"] * 3
