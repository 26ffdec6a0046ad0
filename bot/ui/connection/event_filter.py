"""Dropping the gateway's events that the bot has no use for, before discord.py builds anything from them.

Nearly all events are such: chat in channels with no table, and the echo of each message that the bot itself
posts or edits. No intent gives chat and deletions without the edits.
"""

import re
from collections.abc import Callable

import discord

from bot.ui.api import internals
from bot.ui.api.packing import Payload
from bot.ui.blocks import PREFIX, Kind

_AN_EDIT = re.compile(r'\{"t":"MESSAGE_UPDATE","s":(\d+),')
"""How Discord begins the frame. It does not promise to, so any other edit is dropped once decoded."""


class EventFilter:
    def __init__(self, client: discord.Client, has_table: Callable[[int], object]) -> None:
        """`has_table` is asked about a channel's id."""
        self._client, self._has_table = client, has_table
        internals.skim_frames(client, _AN_EDIT)
        internals.intercept(client, "MESSAGE_UPDATE", lambda parse, message: None)
        internals.intercept(client, "MESSAGE_CREATE", self._posted)
        internals.intercept(client, "INTERACTION_CREATE", _without_controls)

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
