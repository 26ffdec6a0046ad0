"""People, and all they can do to the bot.

An action reaches the gateway during the call. It returns a future of the Interaction, so several can be
under way at once.
"""

from tests.loopback import components
from tests.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMISSION
from tests.loopback.messages import Message
from tests.loopback.places import INVITED_WITH, ROLES, DirectChannel, permission_bits
from tests.loopback.snowflakes import snowflake, timestamp

SUBCOMMAND, GROUP, USER_OPTION = 1, 2, 6
OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}


def _require_sendable(line, typed):
    fits = (line.get("min_length") or 1) <= len(typed) <= (line.get("max_length") or 4000)
    if not fits and (typed or line.get("required", True)):
        raise ValueError(f"Discord would not send {typed!r} for {line['custom_id']}")


class User:
    def __init__(self, discord, name, locale="en-US", permissions=(), *, bot=False):
        self.id = snowflake()
        self.name = name
        self.locale = locale
        self.permissions = INVITED_WITH | permission_bits(permissions)  # the same in every guild
        self.payload = {
            "id": str(self.id),
            "username": name,
            "global_name": name,
            "discriminator": "0",
            "avatar": None,
            "bot": bot,
        }
        self.dm = DirectChannel(discord, self)
        self._discord = discord
        self._joined_at = timestamp()
        discord.users[self.id] = self

    def __repr__(self):
        return f"<User {self.name}>"

    def close_dms(self, code=50007):
        """Refuses the bot's sends, edits and deletes in this DM. Tokens still work."""
        self.dm.refusal = code

    def open_dms(self):
        self.dm.refusal = None

    def say(self, channel, text):
        return Message(channel, self).fill({"content": text}, {}).post()

    def slash(self, channel, command, /, **options):
        """`slash(channel, "uno start", target=200)`. Each option's type follows from its value."""
        return self._discord.interactions.start(COMMAND, self, channel, self._command(command, options))

    def autocomplete(self, channel, command, /, **options):
        """The last option is the one being typed."""
        data = self._command(command, options, focused=list(options)[-1])
        return self._discord.interactions.start(AUTOCOMPLETE, self, channel, data)

    def tap(self, message, custom_id, values=None):
        """With `values` it is a choice from a menu. What the message does not offer is `.rejected`."""
        self._require_sight_of(message)
        if message.deleted or not components.offers(message.components, custom_id, values):
            return self._discord.interactions.reject(self, message)
        return self.tap_unchecked(message, custom_id, values)

    def tap_unchecked(self, message, custom_id, values=None):
        """Any id, for the bot's own guards: as if Discord had let it through just before an edit."""
        self._require_sight_of(message)
        data = {"custom_id": custom_id, "component_type": components.BUTTON}
        if values is not None:
            data |= {"component_type": components.SELECT, "values": list(values)}
        return self._discord.interactions.start(COMPONENT, self, message.channel, data, message)

    def press(self, message, label):
        """Taps the button with this label, which must be there and enabled."""
        button = message.button(label)
        if button is None or button.disabled:
            raise ValueError(f"No enabled button {label!r} on {message}")
        return self.tap(message, button.custom_id)

    def submit(self, opened, values):
        """Sends the form that `opened` was answered with. `values` are by custom_id."""
        fields = []
        for _, item in components.walk(opened.form["components"]):
            custom_id = item.get("custom_id")
            if item["type"] == components.TEXT_INPUT:
                _require_sendable(item, values.get(custom_id, item.get("value") or ""))
            if custom_id in values:
                key = "values" if isinstance(values[custom_id], list) else "value"
                field = {"type": item["type"], "custom_id": custom_id, key: values[custom_id]}
                fields.append({"type": components.LABEL, "component": field})
        if len(fields) < len(values):
            raise ValueError(f"The form lacks some of {list(values)}")
        data = {"custom_id": opened.form["custom_id"], "components": fields}
        return self._discord.interactions.start(SUBMISSION, self, opened.channel, data, opened.tapped)

    def member_payload(self):
        return {
            "user": self.payload,
            "roles": [str(bit) for bit in ROLES if bit & self.permissions],
            "flags": 0,
            "joined_at": self._joined_at,
            "permissions": str(self.permissions),
        }

    def _require_sight_of(self, message):
        if not message.visible_to(self):
            raise ValueError(f"{self.name} cannot see {message}")

    def _command(self, command, values, focused=None):
        name, *path = command.split()
        options, named = [], []
        for option, value in values.items():
            if isinstance(value, User):
                named.append(value)
                options.append({"name": option, "type": USER_OPTION, "value": str(value.id)})
            else:
                options.append({"name": option, "type": OPTION_TYPES[type(value)], "value": value})
            if option == focused:
                options[-1]["focused"] = True
        for word, kind in zip(reversed(path), (SUBCOMMAND, GROUP), strict=False):
            options = [{"name": word, "type": kind, "options": options}]
        synced = (each["id"] for each in self._discord.application.commands if each["name"] == name)
        data = {"id": next(synced, str(snowflake())), "name": name, "type": 1, "options": options}
        if named:
            data["resolved"] = {
                "users": {str(user.id): user.payload for user in named},
                "members": {str(user.id): user.member_payload() for user in named},
            }
        return data
