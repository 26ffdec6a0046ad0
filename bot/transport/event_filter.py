"""Dropping the gateway's events that the bot has no use for, before discord.py builds anything from them.

Nearly all events are such: chat in channels with no table, and the echo of each message that the bot itself
posts or edits. No intent gives chat and deletions without the edits.

Most are told from their text, undecoded. That rests on the order in which Discord writes the fields, which it
does not promise, so the rest are judged again once decoded.
"""

import re
from collections.abc import Callable

import discord

from bot.transport import internals
from bot.transport.packing import Payload
from bot.ui.blocks import PREFIX, Kind

_BEGINNING = re.compile(r'\{"t":"MESSAGE_(CREATE|UPDATE)","s":(\d+),"op":0,"d":')
_ENDS_WITH_A_SERVER = re.compile(r'"guild_id":"\d+"\}\}\Z')
"""Two braces, so it is the message's own server, and not that of one which a DM forwards."""
_LONGEST_ENDING = 40
_CHANNEL = re.compile(r'"channel_id":"(\d+)"')


class EventFilter:
    def __init__(
        self, client: discord.Client, has_table: Callable[[int], object], rest: Callable[[], float]
    ) -> None:
        """`has_table` is asked about a channel's id, and `rest` for how long events are to gather unread."""
        self._client, self._has_table = client, has_table
        internals.skim_frames(client, self._skip, rest)
        internals.intercept(client, "MESSAGE_UPDATE", lambda parse, message: None)
        internals.intercept(client, "MESSAGE_CREATE", self._posted)
        internals.intercept(client, "INTERACTION_CREATE", _without_controls)

    def _skip(self, frame: str) -> int | None:
        beginning = _BEGINNING.match(frame)
        if beginning and (beginning[1] == "UPDATE" or self._is_far_from_tables(frame)):
            return int(beginning[2])
        return None

    def _is_far_from_tables(self, frame: str) -> bool:
        if not _ENDS_WITH_A_SERVER.search(frame[-_LONGEST_ENDING:]):
            return False
        channel_ids = _CHANNEL.findall(frame)  # a reply has those of the message that it answers too
        return bool(channel_ids) and not any(map(self._has_table, map(int, channel_ids)))

    def _posted(self, parse: internals.Parser, message: Payload) -> None:
        if "guild_id" in message and not self._has_table(int(message["channel_id"])):
            return
        if int(message["author"]["id"]) != (self._client.user and self._client.user.id):
            parse(message)


def _without_controls(parse: internals.Parser, tap: Payload) -> None:
    """A tap carries its whole message, of which the handlers read only the plain text."""
    if "message" in tap and tap["data"]["custom_id"].startswith(f"{PREFIX}:"):
        texts = [part for part in tap["message"].get("components", ()) if part["type"] == Kind.TEXT]
        tap = tap | {"message": tap["message"] | {"components": texts}}
    parse(tap)
