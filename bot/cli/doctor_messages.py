"""The checks of `uno-bot doctor` that post a message, and so are made only when asked for."""

import re
import secrets
from argparse import ArgumentTypeError
from collections.abc import AsyncIterator

import discord

from bot.cli.doctor_checks import Finding
from bot.host.alerts import HOW_TO_OPEN, open_dm
from bot.transport.discord_api import Code, DiscordApi, Failed
from bot.transport.rate_limit import GlobalRateLimit
from bot.ui import blocks
from bot.ui.art.deck import draw_face
from bot.ui.emojis import Emojis, wanted
from bot.ui.message import Message

_FACE, _LABEL, _FILE = "R7", "Red 7", "card.png"
_HOW_TO_COPY = "right-click the channel and choose Copy Link"
_LEFT_BEHIND = "The test message may still be there."
_AUTOMOD = 200000
_CHANNEL = re.compile(r"(?:<#|https://[\w.]+/channels/\d+/)?(\d{15,19})(?:>|/\d*)?", re.ASCII)


def channel_id(typed: str) -> int:
    """From an id, a mention, or a link to the channel or to one of its messages."""
    if (match := _CHANNEL.fullmatch(typed.strip())) and int(match[1]) < 2**63:
        return int(match[1])
    raise ArgumentTypeError(f"give a channel's id or link: {_HOW_TO_COPY}")


class _Sample(Message):
    """Like a table: a card in the text, beside it and on a button. A result also attaches a picture."""

    def __init__(self, emojis: Emojis, *, attaching: bool) -> None:
        url = emojis.url(_FACE)
        words = f"{emojis.in_text(_FACE)} `uno-bot doctor` is checking this channel, and will delete this."
        button = blocks.button(_LABEL, blocks.route("sample"), emoji=emojis.on_button(_FACE), enabled=False)
        super().__init__(
            blocks.card(
                blocks.beside(words, blocks.thumbnail(url, _LABEL) if url else None),
                *([blocks.picture(_FILE, _LABEL)] if attaching else []),
            ),
            *blocks.rows([button]),
            files={_FILE: draw_face(_FACE)} if attaching else None,
        )
        self.art_refused = False

    def in_unicode(self) -> Message:
        """Note that Discord refused the card art, which a table would silently do without."""
        self.art_refused = True
        return super().in_unicode()


async def check_channel(client: discord.Client, channel_id: int) -> AsyncIterator[Finding]:
    """Post, edit and delete a message. Only the edit attaches a file, so a refusal names one permission."""
    channel = await _find(client, channel_id)
    if isinstance(channel, str):
        yield Finding("FAULT", "Channel", channel)
        return
    api, emojis = DiscordApi(client, GlobalRateLimit()), await _sample_emoji(client)
    in_thread = isinstance(channel, discord.Thread)
    sample = _Sample(emojis, attaching=False)
    try:
        message_id = await api.send(channel_id, sample, secrets.token_hex(8))
    except Failed as failure:
        needed = "Send Messages in Threads" if in_thread else "Send Messages"
        advice = _explain(failure, needed, in_thread)  # with no proper answer, it may have been posted
        yield Finding("FAULT", "Posting", f"{advice} {_LEFT_BEHIND}" if failure.transient else advice)
        return
    yield _posted(channel.name, sample, emojis)
    try:
        await api.edit(channel_id, message_id, _Sample(emojis, attaching=True))
        yield Finding("ok", "Editing", "Edited it, and attached a picture.")
    except Failed as failure:
        yield Finding("FAULT", "Editing", _explain(failure, "Attach Files and Embed Links", in_thread))
    try:
        await api.delete(channel_id, message_id)
    except Failed as failure:
        if failure.code != Code.MESSAGE_GONE:
            advice = _explain(failure, "View Channel", in_thread)
            yield Finding("FAULT", "Deleting", f"{advice} {_LEFT_BEHIND}")
            return
    yield Finding("ok", "Deleting", "The test message is gone.")


async def _find(client: discord.Client, channel_id: int) -> discord.abc.GuildChannel | discord.Thread | str:
    """The channel, or why it cannot be checked."""
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.NotFound:
        return f"Discord knows no channel {channel_id}: {_HOW_TO_COPY}."
    except discord.Forbidden:
        return (
            "The bot cannot see it. If the bot is not in that server, open the invite link. If it is, "
            f"{_grant('View Channel', in_thread=False)}; for a private thread, also mention the bot there."
        )
    except discord.InvalidData:
        channel = None
    if isinstance(
        channel, discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
    ):
        return channel
    return "No table can be opened there: give a server's text channel, a thread or a forum's post."


async def _sample_emoji(client: discord.Client) -> Emojis:
    emojis = Emojis()
    if found := discord.utils.get(await client.fetch_application_emojis(), name=wanted()[_FACE]):
        emojis.uploaded[_FACE] = {"id": str(found.id), "name": found.name}
    return emojis


def _posted(name: str, sample: _Sample, emojis: Emojis) -> Finding:
    if sample.art_refused:
        advice = f"delete the emoji {wanted()[_FACE]} in the developer portal, and restart the bot"
        return Finding("FAULT", "Posting", f"Discord refused the card on the button: {advice}.")
    if not emojis.uploaded:
        return Finding("note", "Posting", f"Posted in #{name}, with a plain emoji until the art is uploaded.")
    return Finding("ok", "Posting", f"Posted in #{name}, with card art.")


def _grant(permission: str, in_thread: bool) -> str:
    where = "the thread's channel" if in_thread else "the channel"
    return f"open Edit Channel > Permissions on {where}, add the bot, and allow {permission}"


def _explain(failure: Failed, needed: str, in_thread: bool) -> str:
    if failure.code in (Code.NO_PERMISSION, Code.NO_ACCESS):
        lacking = needed if failure.code == Code.NO_PERMISSION else "View Channel"
        return f"Discord refused for lack of permission: {_grant(lacking, in_thread)}."
    if failure.code in (Code.THREAD_LOCKED, Code.THREAD_ARCHIVED):
        return "The thread is locked or closed: have a moderator open it."
    if failure.code == _AUTOMOD:
        return "AutoMod blocked it: exempt the bot's role under Server Settings > AutoMod."
    if failure.code == Code.MESSAGE_GONE:
        return "Someone deleted the message first: if a moderation bot did, have it leave this bot alone."
    if failure.transient:
        return "Discord did not answer properly: check the network, and try again."
    return f"Discord refused: {' '.join(str(failure).split())}."


async def check_alert(client: discord.Client, on: bool) -> Finding:
    """Discord tells whether a person's DMs are open only by refusing one."""
    dm = await open_dm(client)
    try:
        await dm.send("This is a test from `uno-bot doctor`. The bot's alerts can reach you here.")
    except discord.Forbidden:
        return Finding("FAULT", "Alerts", f"Discord refused a DM to {dm.recipient}: {HOW_TO_OPEN}.")
    if not on:
        return Finding("note", "Alerts", f"Sent {dm.recipient} a test DM. For real ones, set UNO_ALERTS=on.")
    return Finding("ok", "Alerts", f"Sent {dm.recipient} a test DM.")
