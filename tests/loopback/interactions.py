"""Interactions: the one answer each may get, and the token it leaves behind."""

import asyncio
import secrets
import time
from collections import OrderedDict

from tests.loopback.components import check_form, check_length
from tests.loopback.errors import ApiError, Violation
from tests.loopback.messages import EPHEMERAL, LOADING, Message
from tests.loopback.snowflakes import snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5
REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
ANSWERS = {
    COMMAND: {REPLY, DEFERRED_REPLY, FORM},
    COMPONENT: {REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE, FORM},
    AUTOCOMPLETE: {CHOICES},
    SUBMISSION: {REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE},
}


class Interaction:
    def __init__(self, kind, user, channel, tapped):
        self.id = snowflake()
        self.token = secrets.token_hex(16)
        self.kind = kind
        self.user = user
        self.channel = channel
        self.tapped = tapped
        self.sent_at = time.monotonic()
        self.type = None  # of the answer; None if there was none in time
        self.seconds = None  # from the tap to the answer
        self.message = None  # @original: the new message after 4 and 5, the tapped one after 6 and 7
        self.text = ""  # of that message, as the answer left it
        self.followups = []
        self.form = None
        self.choices = None
        self.rejected = False  # by Discord itself: the bot never heard of it
        self.refusal = None  # the code that a dead token gives
        self.settled = asyncio.get_running_loop().create_future()
        self.timer = None

    def __repr__(self):
        return f"<Interaction of {self.user.name}, answered with type {self.type}: {self.message}>"

    def settle(self):
        self.timer.cancel()
        if not self.settled.done():
            self.settled.set_result(self)


class Interactions:
    def __init__(self, discord):
        self.deadline = 3
        self.token_lifetime = 15 * 60
        self.unanswered = 0
        self._discord = discord
        self._by_token = OrderedDict()

    def start(self, kind, user, channel, data, tapped=None):
        """Returns a future of the Interaction, done at the answer or at the deadline."""
        interaction = Interaction(kind, user, channel, tapped)
        payload = self._payload(interaction, data)
        interaction.timer = asyncio.get_running_loop().call_later(self.deadline, self._give_up, interaction)
        self._forget_expired()
        self._by_token[interaction.token] = interaction
        self._discord.gateway.emit("INTERACTION_CREATE", payload, channel.guild)
        return interaction.settled

    def reject(self, user, tapped):
        """Returns a future that is already done."""
        interaction = Interaction(COMPONENT, user, tapped.channel, tapped)
        interaction.rejected = True
        interaction.settled.set_result(interaction)
        return interaction.settled

    def of(self, token):
        return self._by_token.get(token)

    def expire(self, user, channel, message, code):
        for interaction in self._by_token.values():
            if (
                user in (None, interaction.user)
                and channel in (None, interaction.channel)
                and message in (None, interaction.message, *interaction.followups)
            ):
                interaction.refusal = code

    def callback(self, request):
        interaction = self._by_token.get(request.params["token"])
        if interaction is None or str(interaction.id) != request.params["interaction"]:
            raise ApiError(10062)
        if interaction.type is not None:
            raise ApiError(40060)
        if interaction.timer.cancelled():
            raise ApiError(10062)
        answer = request.body.get("type")
        if answer not in ANSWERS[interaction.kind] or (
            answer in (DEFERRED_UPDATE, UPDATE) and interaction.tapped is None
        ):
            raise Violation("type", f"{answer} does not answer an interaction of type {interaction.kind}.")
        self._apply(interaction, answer, request.body.get("data") or {}, request.files)
        interaction.type = answer
        interaction.seconds = time.monotonic() - interaction.sent_at
        interaction.settle()
        if interaction.message:
            request.message_id, interaction.text = interaction.message.id, interaction.message.text
        wanted = request.params.get("with_response", "").lower() in ("1", "true")
        return self._receipt(interaction) if wanted else None

    def follow_up(self, request):
        interaction = self._holder(request)
        interaction.channel.check_open(sending=True)
        original = interaction.message
        # The first follow-up takes the place of "thinking…", and with it its audience.
        if original and original.flags & LOADING and not original.deleted:
            return original.edit(request.body, request.files)
        interaction.channel.check_follow_up(len(interaction.followups))
        message = self._draft(interaction, request.body).fill(request.body, request.files).post()
        interaction.followups.append(message)
        return message

    def fetch(self, request):
        interaction = self._holder(request)
        message = interaction.message
        if request.message_id is not None:
            reachable = filter(None, (message, *interaction.followups))
            message = next((each for each in reachable if each.id == request.message_id), None)
        if message is None:
            raise ApiError(10008)
        request.message_id = message.id
        if message.deleted:
            raise ApiError(10008)
        return message

    def edit(self, request):
        return self._changeable(request).edit(request.body, request.files)

    def delete(self, request):
        self._changeable(request).delete()

    def _changeable(self, request):
        message = self.fetch(request)
        message.channel.check_open(sending=False)
        return message

    def _holder(self, request):
        self._forget_expired()
        interaction = self._by_token.get(request.params["token"])
        if interaction is None:
            raise ApiError(50027)
        if interaction.refusal:
            raise ApiError(interaction.refusal)
        if interaction.type is None:
            raise ApiError(10015)
        interaction.channel.check_reachable()
        return interaction

    def _apply(self, interaction, answer, data, files):
        interaction.channel.check_reachable()
        if answer == REPLY:
            interaction.message = self._draft(interaction, data).fill(data, files).post()
        elif answer == DEFERRED_REPLY:
            message = self._draft(interaction, data)
            message.flags |= LOADING
            interaction.message = message.post()
        elif answer == DEFERRED_UPDATE:
            interaction.message = interaction.tapped
        elif answer == UPDATE:
            interaction.message = interaction.tapped.edit(data, files)
        elif answer == CHOICES:
            check_length("choices", data.get("choices"), 0, 25)
            interaction.choices = data.get("choices", [])
        else:
            check_form(data, self._discord.application.emojis)
            interaction.form = data

    def _draft(self, interaction, body):
        user, channel = interaction.user, interaction.channel
        private = (body.get("flags") or 0) & EPHEMERAL or channel.forces_private(user)
        message = Message(channel, self._discord.me, user if private else None)
        message.installer = interaction.tapped.installer if interaction.tapped else user
        return message

    def _give_up(self, interaction):
        self.unanswered += 1
        interaction.settle()

    def _forget_expired(self):
        oldest = time.monotonic() - self.token_lifetime
        while self._by_token and next(iter(self._by_token.values())).sent_at < oldest:
            self._by_token.popitem(last=False)

    def _receipt(self, interaction):
        summary = {"id": str(interaction.id), "type": interaction.kind}
        resource = {"type": interaction.type}
        if message := interaction.message:
            summary |= {
                "response_message_id": str(message.id),
                "response_message_loading": bool(message.flags & LOADING),
                "response_message_ephemeral": message.ephemeral,
            }
            if interaction.type in (REPLY, UPDATE):
                resource["message"] = message.payload()
        return {"interaction": summary, "resource": resource}

    def _payload(self, interaction, data):
        user, channel = interaction.user, interaction.channel
        payload = {
            "id": str(interaction.id),
            "application_id": str(self._discord.application.id),
            "type": interaction.kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "locale": user.locale,
            "app_permissions": str(channel.app_permissions),
            "attachment_size_limit": 10 * 1024 * 1024,
            "entitlements": [],
        } | channel.origin(user, interaction.tapped)
        if interaction.tapped:
            payload["message"] = interaction.tapped.payload()
        return payload
