"""Ways for a person to lose access to the world's channel."""

import discord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle


def removed(world, person):
    world.guild.remove_member(person.member)


def timed_out(world, person):
    until = {"timed_out_until": "2999-01-01T00:00:00+00:00"}
    world.env.backend.edit_member(world.guild.id, person.id, until)


def shut_out(world, person):
    deny = discord.Permissions(view_channel=True).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(person.id, 1, deny=deny))


def private_thread(world, owner, *members):
    """From here on, the world's channel is the thread."""
    backend = world.env.backend
    thread = backend.create_thread(world.channel.id, "secret", owner.id, type=12)
    for member in members:
        backend.add_thread_member(thread.id, member.id)
    world.channel = ChannelHandle(world.env, world.guild, thread)
