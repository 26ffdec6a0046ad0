"""A message: what it shows, who may see it, and how a request changes it."""

import asyncio
import time

from tests.loopback import components
from tests.loopback.errors import ApiError, Violation
from tests.loopback.snowflakes import age, snowflake, timestamp
from tests.patience import PATIENCE

EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15


class Message:
    """One live object for the message's whole life: an edit shows in every reference to it."""

    def __init__(self, channel, author, viewer=None):
        self.id = snowflake(channel.backdate)
        self.channel = channel
        self.author = author
        self.viewer = viewer  # set on an ephemeral message
        self.installer = None  # whose command began the chain of interactions that made it
        self.content = ""
        self.components = []
        self.embeds = []
        self.attachments = []
        self.files = {}  # filename: bytes
        self.allowed_mentions = None  # as given in the latest request
        self.flags = EPHEMERAL if viewer else 0
        self.edits = 0
        self.deleted = False
        self.changed_at = time.monotonic()
        self._marked_old = False
        self._timestamp = timestamp(channel.backdate)
        self._edited_timestamp = None
        self._waiters = []

    def __repr__(self):
        return f"<Message {self.id} {self.text!r} {[button.label for button in self.buttons]}>"

    @property
    def text(self):
        return self.content or "\n".join(components.texts(self.components))

    @property
    def buttons(self):
        return components.buttons(self.components)

    @property
    def selects(self):
        return components.selects(self.components)

    def button(self, label):
        """The first button with this label, or None."""
        return next((button for button in self.buttons if button.label == label), None)

    @property
    def ephemeral(self):
        return self.viewer is not None

    def visible_to(self, user):
        return self.viewer in (None, user) and self.channel.recipient in (None, user)

    @property
    def old(self):
        return self._marked_old or age(self.id) > 3600

    def mark_old(self):
        """Limits edits as if an hour had passed. The id stays young: see `Channel.backdate`."""
        self._marked_old = True

    def changed(self):
        """A future for the next edit or deletion, counted from this call."""
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.append(waiter)
        return waiter

    async def until(self, predicate, timeout=PATIENCE):  # noqa: ASYNC109
        """Waits for `predicate(message)`, testing it only when the message changes."""
        async with asyncio.timeout(timeout):
            while not (outcome := predicate(self)):
                await self.changed()
        return outcome

    def post(self):
        self.channel.wake()
        self.channel.messages[self.id] = self
        self._announce("MESSAGE_CREATE")
        return self

    def edit(self, body, files):
        if self.deleted:
            raise ApiError(10008)
        self.fill(body, files)
        self.edits += 1
        self._edited_timestamp = timestamp()
        self._announce("MESSAGE_UPDATE")
        return self

    def delete(self, *, silently=False):
        """As a moderator would. Discord tells the bot, unless the event is lost or it was ephemeral."""
        self.deleted = True
        del self.channel.messages[self.id]
        self._announce(None if silently else "MESSAGE_DELETE")

    def fill(self, body, files):
        """Takes the fields that the request names, or none of them if the result is invalid."""
        content = body.get("content", self.content) or ""
        layout = body.get("components", self.components) or []
        embeds = body.get("embeds", self.embeds) or []
        attachments = self._attachments_after(body, files)
        filenames = {attachment["filename"] for attachment in attachments}
        flags = (self.flags | (body.get("flags") or 0) & ~EPHEMERAL) & ~LOADING
        emojis = self.channel.discord.application.emojis
        if flags & V2:
            if content or embeds:
                raise Violation("content" if content else "embeds", "Cannot be used with IS_COMPONENTS_V2.")
            components.check_layout(layout, emojis, filenames)
        else:
            components.check_length("content", content, 0, 2000)
            components.check_rows(layout, emojis)
            if not (content or layout or embeds or attachments):
                raise Violation("content", "The message is empty.", code=50006)
        self.content, self.components, self.embeds, self.flags = content, layout, embeds, flags
        self.attachments = attachments
        self.files = {name: data for name, data in (self.files | files).items() if name in filenames}
        self.allowed_mentions = body.get("allowed_mentions")
        return self

    def payload(self):
        return self._address() | {
            "type": 0,
            "author": self.author.payload,
            "content": self.content,
            "components": self.components,
            "embeds": self.embeds,
            "attachments": self.attachments,
            "flags": self.flags,
            "timestamp": self._timestamp,
            "edited_timestamp": self._edited_timestamp,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }

    def _address(self):
        return {"id": str(self.id), "channel_id": str(self.channel.id)}

    def _attachments_after(self, body, files):
        kept = self.attachments
        if "attachments" in body:
            named = {str(attachment["id"]) for attachment in body["attachments"] or ()}
            kept = [attachment for attachment in kept if attachment["id"] in named]
        added = []
        for name, data in files.items():
            url = f"{self.channel.discord.origin}/attachments/{name}"
            added.append(
                {"id": str(snowflake()), "filename": name, "size": len(data), "url": url, "proxy_url": url}
            )
        return kept + added

    def _announce(self, event):
        self.changed_at = time.monotonic()
        discord, guild = self.channel.discord, self.channel.guild
        if self.ephemeral:  # it comes as a DM would: on the first shard, under that intent, with no guild
            if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and discord.gateway.subscribed(event, None):
                discord.gateway.emit(event, self.payload())
        elif event and self.channel.watched(event):
            data = self._address() if self.deleted else self.payload()
            if guild:
                data["guild_id"] = str(guild.id)
            if guild and self.author is not discord.me and not discord.gateway.reads_chat(guild):
                data["content"] = ""
            discord.gateway.emit(event, data, guild)
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(self)
        for listener in discord.on_change:
            listener(self)
