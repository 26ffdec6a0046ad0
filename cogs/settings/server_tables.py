"""The part of `/uno server` that says which matches are rated, and where tables may be."""

from zlib import crc32

from discord import ChannelType

from bot.engine.refusal import Refused
from bot.interactions.channels import existing
from bot.interactions.tap import Tap
from bot.store.preferences import ServerSettings
from bot.ui import blocks
from bot.ui.blocks import MOST_OPTIONS, Block, Kind, route

RATED = ("all", "default_rules", "events")
_KINDS = (ChannelType.text, ChannelType.voice, ChannelType.news, ChannelType.forum)


def settings(tap: Tap, server: ServerSettings) -> list[Block]:
    words, chosen = tap.words, existing(tap.interaction.guild, server.channel_ids)
    options = (blocks.option(words(f"server-rated-{key}"), key, chosen=key == server.rated) for key in RATED)
    menu = {
        "type": Kind.CHANNEL_SELECT,
        "custom_id": route("server-channels", stamp(server)),
        "placeholder": words("server-channels-menu"),
        "channel_types": [kind.value for kind in _KINDS],
        "min_values": 0,
        "max_values": MOST_OPTIONS,
        "default_values": [{"id": str(each), "type": "channel"} for each in chosen],
    }
    where = "chosen" if chosen else "gone" if server.channel_ids else "any"
    anywhere = blocks.button(words("label-server-anywhere"), route("server-anywhere"))
    return [
        blocks.text(words("server-rated")),
        blocks.select(route("server-rated"), options),
        blocks.beside(words(f"server-channels-{where}"), anywhere if server.channel_ids else None),
        {"type": Kind.ROW, "components": [menu]},
    ]


def stamp(server: ServerSettings) -> int:
    return crc32(repr(sorted(server.channel_ids)).encode())


def picked_channels(tap: Tap) -> tuple[int, ...]:
    guild = tap.interaction.guild
    known = {str(channel.id): channel.id for channel in (guild.channels if guild else ())}
    if len(tap.values) > MOST_OPTIONS or not known.keys() >= set(tap.values):
        raise Refused("unknown-button")
    return tuple(known[value] for value in dict.fromkeys(tap.values))
