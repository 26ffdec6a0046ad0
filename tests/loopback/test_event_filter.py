"""What `EventFilter` lets through to discord.py, over a real socket."""

import asyncio
import json

import pytest

from bot.transport import internals
from bot.transport.event_filter import EventFilter
from tests.loopback.conftest import TinyBot
from tests.loopback.messages import Message


@pytest.fixture
async def bot(loopback, channel):
    """It has a table in `channel`, and notes the frames that it decodes and the events that come of them."""
    loopback.gateway.compressing = True
    bot = TinyBot(dm_messages=True)
    bot.decoded, bot.authors, bot.edits = [], [], []
    bot.rest = lambda: 0
    EventFilter(bot, lambda channel_id: channel_id == channel.id, lambda: bot.rest())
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
    assert bot.decoded.count("MESSAGE_CREATE") == 4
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


async def test_frames_in_another_form_are_judged_alike(loopback, bot, channel, table, ada):
    here, elsewhere = channel, channel.guild.add_channel("elsewhere")
    for event, place in [("MESSAGE_UPDATE", here), ("MESSAGE_CREATE", elsewhere), ("MESSAGE_CREATE", here)]:
        message = {"guild_id": str(place.guild.id)} | Message(place, ada).payload()
        loopback.gateway.sessions[0].connection.send(json.dumps({"op": 0, "d": message, "s": 50, "t": event}))
    await caught_up(bot, ada)
    assert "MESSAGE_UPDATE" in bot.decoded and not bot.edits
    assert bot.authors == [(ada.id, here.id)]


async def test_a_message_that_quotes_one_from_elsewhere_is_heard(loopback, bot, channel, ada):
    server = {"guild_id": str(channel.guild.id)}
    quoted = {"message_reference": {"type": 1, "channel_id": "12", "message_id": "34"} | server}
    loopback.gateway.emit("MESSAGE_CREATE", Message(ada.dm, ada).payload() | quoted)
    loopback.gateway.emit("MESSAGE_CREATE", quoted | Message(channel, ada).payload() | server, channel.guild)
    await caught_up(bot, ada)
    assert bot.authors == [(ada.id, ada.dm.id), (ada.id, channel.id)]


async def test_skipped_frames_are_signs_of_life_and_silence_is_still_noticed(loopback, bot, table, ada):
    shard, loop = bot.get_shard(0)._parent.ws, asyncio.get_running_loop()
    shard._max_heartbeat_timeout = timeout = 0.4
    began = edited_at = loop.time()
    await caught_up(bot, ada)
    while edited_at < began + 1.5 * timeout:
        table.edit({"content": "edited"}, {})
        await asyncio.sleep(timeout / 20)
        if loop.time() - edited_at > timeout / 3:
            pytest.skip("the machine stalled for nearly as long as the silence would take")
        edited_at = loop.time()
    assert loopback.gateway.resumes == 0
    await loopback.until(lambda: loopback.gateway.resumes)


async def test_a_backlog_of_frames_leaves_turns_for_other_tasks(monkeypatch, loopback, bot, channel, ada):
    monkeypatch.setattr(internals, "_SHARD_TURN_SECONDS", -1)
    order = []

    def note(parse, payload):
        order.append("frame")
        asyncio.get_running_loop().call_soon(order.append, "other work")

    internals.intercept(bot, "GUILD_CREATE", note)
    for _ in range(3):
        loopback.add_guild()
    await caught_up(bot, ada)
    assert order == ["frame", "other work"] * 3


async def test_a_shard_rests_only_when_it_has_read_every_frame(monkeypatch, loopback, bot, channel, ada):
    order, rest, really_sleep = [], object(), asyncio.sleep
    unread = bot.get_shard(0)._parent.ws.socket._reader._buffer

    async def sleep(seconds):
        if seconds is not rest:
            await really_sleep(seconds)
            return
        order.append("rest")
        if order == ["rest"]:  # it lasts until three frames have come
            for _ in range(3):
                loopback.add_guild()
            await loopback.until(lambda: len(unread) == 3)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    internals.intercept(bot, "GUILD_CREATE", lambda parse, payload: order.append("frame"))
    bot.rest = lambda: rest
    ada.say(channel, "hello")
    await loopback.until(lambda: len(order) >= 5)
    assert order == ["rest", "frame", "frame", "frame", "rest"]
