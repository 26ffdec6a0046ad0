"""A server and its chat with every field that Discord sends, for measuring what they cost.

The other guilds of the loopback have only the fields that a test needs.
"""

from discord import Permissions

from tests.loopback.snowflakes import snowflake, timestamp

TEXT, VOICE, CATEGORY, NEWS, PUBLIC_THREAD, PRIVATE_THREAD, STAGE, FORUM = 0, 2, 4, 5, 11, 12, 13, 15
ROLE, MEMBER = 0, 1
CHANNELS, ROLES, EMOJIS, THREADS = 60, 40, 50, 5
_KINDS = (CATEGORY, TEXT, TEXT, TEXT, TEXT, TEXT, TEXT, VOICE, VOICE, FORUM)
_FEATURES = ("COMMUNITY", "NEWS", "AUTO_MODERATION", "SOUNDBOARD", "ANIMATED_ICON", "INVITE_SPLASH")


def _hash(random):
    return f"{random.getrandbits(128):032x}"


def _rights(random):
    """About a quarter of all permissions, and never Administrator, which would make the rest moot."""
    return str(random.getrandbits(50) & random.getrandbits(50) & ~Permissions(administrator=True).value)


def role(random, role_id, position=1):
    colour = random.getrandbits(24)
    return {
        "id": str(role_id),
        "name": f"Role number {position}",
        "permissions": _rights(random),
        "position": position,
        "color": colour,
        "colors": {"primary_color": colour, "secondary_color": None, "tertiary_color": None},
        **dict.fromkeys(("hoist", "managed", "mentionable"), False),
        **dict.fromkeys(("icon", "unicode_emoji")),
        "flags": 0,
        "tags": {},
    }


def overwrite(random, target_id, kind=ROLE):
    return {"id": str(target_id), "type": kind, "allow": _rights(random), "deny": _rights(random)}


def channel(channel_id, kind, overwrites, position=0):
    common = {
        "id": str(channel_id),
        "type": kind,
        "name": f"channel-number-{position}",
        "position": position,
        "flags": 0,
        "permission_overwrites": overwrites,
    }
    if kind == CATEGORY:
        return common
    common |= {"parent_id": str(snowflake()), "last_message_id": str(snowflake()), "rate_limit_per_user": 0}
    if kind in (VOICE, STAGE):
        return common | {"bitrate": 64000, "user_limit": 0, "rtc_region": None}
    return common | {
        "nsfw": False,
        "topic": f"What channel {position} is for, in one line of ordinary length.",
    }


def thread(thread_id, guild_id, parent_id, kind=PUBLIC_THREAD, *, archived=False, locked=False):
    return {
        "id": str(thread_id),
        "guild_id": str(guild_id),
        "parent_id": str(parent_id),
        "owner_id": str(snowflake()),
        "type": kind,
        "name": "A thread about something",
        "last_message_id": str(snowflake()),
        "message_count": 12,
        "total_message_sent": 12,
        "member_count": 3,
        "rate_limit_per_user": 0,
        "flags": 0,
        "thread_metadata": {
            "archived": archived,
            "locked": locked,
            "auto_archive_duration": 4320,
            "archive_timestamp": timestamp(),
            "create_timestamp": timestamp(),
        },
    }


def user(random, user_id):
    return {
        "id": str(user_id),
        "username": "someone_chatty",
        "global_name": "Someone Chatty",
        "discriminator": "0",
        "avatar": _hash(random),
        "public_flags": 0,
        **dict.fromkeys(("avatar_decoration_data", "collectibles", "display_name_styles", "primary_guild")),
    }


def member(role_ids):
    return {
        "roles": [str(each) for each in role_ids],
        "joined_at": timestamp(),
        "flags": 0,
        **dict.fromkeys(("deaf", "mute", "pending"), False),
        **dict.fromkeys(("nick", "avatar", "banner", "premium_since", "communication_disabled_until")),
    }


def server(random, guild_id, bot_user):
    """GUILD_CREATE. Each channel has three overwrites, and no two channels have the same."""
    role_ids = [guild_id, *(snowflake() for _ in range(ROLES - 1))]
    channels = []
    for place in range(CHANNELS):
        overwrites = [overwrite(random, each) for each in (guild_id, *random.sample(role_ids[1:], 2))]
        channels.append(channel(snowflake(), _KINDS[place % len(_KINDS)], overwrites, place))
    emoji = {"roles": [], "require_colons": True, "managed": False, "animated": False, "available": True}
    return {
        "id": str(guild_id),
        "name": "A server that plays nothing",
        "description": "A friendly place to talk about anything at all.",
        "owner_id": str(snowflake()),
        "icon": _hash(random),
        "preferred_locale": "en-US",
        "features": list(_FEATURES),
        "joined_at": timestamp(),
        "system_channel_id": channels[1]["id"],
        "member_count": 800,
        "large": True,
        "max_members": 500000,
        "afk_timeout": 300,
        **dict.fromkeys(("verification_level", "default_message_notifications", "premium_tier"), 1),
        **dict.fromkeys(("explicit_content_filter", "mfa_level", "nsfw_level", "system_channel_flags"), 0),
        **dict.fromkeys(("splash", "banner", "discovery_splash", "afk_channel_id", "vanity_url_code")),
        **{name: [] for name in ("stickers", "presences", "voice_states", "stage_instances")},
        **{name: [] for name in ("guild_scheduled_events", "soundboard_sounds")},
        "members": [member(role_ids[1:2]) | {"user": bot_user}],
        "roles": [role(random, each, place) for place, each in enumerate(role_ids)],
        "channels": channels,
        "threads": [thread(snowflake(), guild_id, channels[1]["id"]) for _ in range(THREADS)],
        "emojis": [emoji | {"id": str(snowflake()), "name": f"emoji_{place}"} for place in range(EMOJIS)],
    }


def line_of_chat(random, guild_id, channel_id, role_ids):
    """MESSAGE_CREATE, as a bot without the message content intent gets it."""
    return {
        "id": str(snowflake()),
        "type": 0,
        "channel_id": str(channel_id),
        "channel_type": TEXT,
        "author": user(random, snowflake()),
        "member": member(role_ids),
        "content": "",
        "nonce": str(snowflake()),
        "timestamp": timestamp(),
        "edited_timestamp": None,
        "flags": 0,
        **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        **{name: [] for name in ("mentions", "mention_roles", "embeds", "attachments", "components")},
        "guild_id": str(guild_id),
    }
