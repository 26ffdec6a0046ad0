"""The message that the bot posts when a server adds it."""

import discord
from simcord.backend import serializers
from simcord.backend.models import Overwrite

SEND = discord.Permissions(send_messages=True).value


async def tell_of_joining(world, guild):
    """simcord announces a new server as Discord does the end of an outage."""
    backend = world.env.backend
    payload = serializers.guild_create_payload(backend, backend.get_guild(guild.id))
    backend.emit("GUILD_CREATE", {key: each for key, each in payload.items() if key != "unavailable"})
    await world.wait(1)


async def added(world, *closed_to):
    """A new server, with a channel for each of `closed_to`: who may not send there, if anyone."""
    guild, backend = world.env.create_guild("New"), world.env.backend
    channels = [guild.create_text_channel(f"c{number}") for number in range(len(closed_to))]
    for channel, who in zip(channels, closed_to, strict=True):
        if who:
            backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, **{who: SEND}))
        if who == "allow":
            backend.set_overwrite(channel.id, Overwrite(guild.id, 0, deny=SEND))
    await tell_of_joining(world, guild)
    world.guild, world.channel = guild, channels[-1]
    return [len(world.messages(channel.id)) for channel in channels]


async def test_it_comes_once_where_everyone_may_write_and_its_buttons_work(world):
    assert await added(world, "deny", "allow", None) == [0, 0, 1]
    await tell_of_joining(world, world.guild)
    await world.restart()
    [welcome], (ada, bo) = world.public, world.people(2)
    assert welcome.labels == ["Play", "Practise"]
    practice = await bo.press(welcome, "Practise")
    assert practice.private and "Practice" in practice.text
    await bo.press(await ada.press(welcome, "Play"), "Join")
    assert set(world.state.people) == {ada.id, bo.id} and "Play" in welcome.labels


async def test_nothing_is_tried_where_the_bot_may_not_post(world):
    assert await added(world, "deny") == [0]
    assert not [each for each in world.env.http_requests if each.path.endswith("/messages")]
