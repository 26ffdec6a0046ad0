import discord
import pytest

from tests.loopback.screens import refusal


async def test_guilds_are_split_between_shards_and_dms_go_to_the_first(loopback, connect, ada):
    loopback.gateway.shards = 2
    guilds = [loopback.add_guild(), loopback.add_guild()]
    for shard, guild in enumerate(guilds):
        guild.id = (1000 + shard) << 22
    bot = await connect()
    assert [guild.shard_id for guild in bot.guilds] == [0, 1]
    before = [session.sequence for session in loopback.gateway.sessions.values()]
    ada.slash(ada.dm, "uno hand")
    ada.say(guilds[1].add_channel(), "hello")
    after = [session.sequence for session in loopback.gateway.sessions.values()]
    assert after == [before[0] + 1, before[1] + 2]


async def test_privileged_intents_are_refused(connect):
    with pytest.raises(discord.PrivilegedIntentsRequired):
        await connect(message_content=True)


async def test_chat_arrives_without_its_text(bot, channel, ada):
    ada.say(channel, "hello")
    message = await bot.expect("message")
    assert (message.author.id, message.channel.id, message.content) == (ada.id, channel.id, "")


async def test_chat_needs_its_intent(connect, channel, ada):
    bot = await connect(guild_messages=False)
    ada.say(channel, "hello")
    ada.slash(channel, "uno")
    await bot.heard()
    assert not bot.cached_messages


async def test_a_resume_replays_exactly_what_was_missed(loopback, bot, table, ada):
    ada.tap(table, "before")
    await bot.heard()
    loopback.gateway.drop(0.05)
    ada.tap(table, "during")
    await bot.expect("resumed")
    assert (await bot.heard()).custom_id == "during"
    assert bot.interactions.empty()
    assert (loopback.gateway.identifies, loopback.gateway.resumes) == (1, 1)


async def test_a_lost_session_identifies_again_and_misses_events(loopback, bot, table, ada):
    loopback.gateway.drop(resumable=False)
    ada.tap(table, "lost")
    await bot.expect("connect")
    ada.tap(table, "heard")
    assert (await bot.heard()).custom_id == "heard"
    assert loopback.gateway.identifies == 2


async def test_an_event_sent_twice_is_answered_once(loopback, bot, table, ada):
    ada.tap(table, "draw")
    loopback.gateway.repeat()
    first, second = await bot.heard(), await bot.heard()
    await first.response.defer()
    assert await refusal(second.response.defer()) == (400, 40060)


async def test_deletions_are_announced(bot, channel, table):
    table.delete()
    assert (await bot.expect("raw_message_delete")).message_id == table.id
    thread = channel.add_thread()
    thread.delete()
    assert (await bot.expect("thread_delete")).id == thread.id
    channel.delete()
    assert (await bot.expect("guild_channel_delete")).id == channel.id


async def test_an_outage_is_not_a_removal(bot, channel, room):
    channel.guild.go_unavailable()
    await bot.expect("guild_unavailable")
    channel.guild.come_back()
    await bot.expect("guild_available")
    channel.guild.remove_bot()
    await bot.expect("guild_remove")
    assert await refusal(room.send("hello")) == (403, 50001)
