"""A person who plays over the loopback Discord, knowing nothing but what their own hand shows."""

from dataclasses import dataclass, field
from random import Random

from tests.loopback.interactions import UPDATE

GREEN = 3
WARNING = "⚠️"
STANDING_WARNINGS = ("No DM could reach you", "cannot update the table", "This is a bluff")


def verb_of(custom_id):
    return custom_id.split(":")[1]


def refused(interaction):
    warnings = (line for line in interaction.text.splitlines() if line.startswith(WARNING))
    return interaction.rejected or any(
        not any(standing in line for standing in STANDING_WARNINGS) for line in warnings
    )


@dataclass
class Move:
    notation: str
    made: bool = False  # as far as the answer to its tap showed
    stamp: str = ""  # of the prompt that it answers
    after: int = 0  # the id of a row that was in the log before the tap
    answer: str = field(default="", repr=False)


class Player:
    def __init__(self, user, channel, seed=0):
        self.user, self.channel = user, channel
        self.moves = []
        self._random = Random(seed)
        self._ready_for = None

    @property
    def hand(self):
        """Of this channel's table: in their DMs or privately in the channel, whichever changed last."""
        link = f"<#{self.channel.id}>"
        private = (message for message in self.channel.messages.values() if message.viewer is self.user)
        hands = (m for m in (*self.user.dm.messages.values(), *private) if not m.content and link in m.text)
        return max(hands, key=lambda message: message.changed_at, default=None)

    def choice(self):
        """The ids worth tapping and the values for a menu, or None if the hand asks for nothing."""
        if (hand := self.hand) is None:
            return None
        buttons = [button for button in hand.buttons if not button.disabled]
        calls = [b.custom_id for b in buttons if b.custom_id.endswith(":uno") and b.style == GREEN]
        ids = [b.custom_id for b in buttons if verb_of(b.custom_id) in ("move", "wild", "next")]
        ids = [custom_id for custom_id in ids if custom_id != self._ready_for]
        plays = [custom_id for custom_id in ids if ":play " in custom_id or verb_of(custom_id) == "wild"]
        if best := calls or plays or ids:
            return best, None
        return next((([menu.custom_id], [*menu.options.values()][:1]) for menu in hand.selects), None)

    async def move(self):
        """One tap. Returns its Interaction."""
        return await self.tap(*self.pick())

    def pick(self):
        ids, values = self.choice()
        return self._random.choice(ids), values

    def log_position(self):
        return 0

    async def press(self, label):
        return await self.tap(self.hand.button(label).custom_id)

    async def tap(self, custom_id, values=None, hand=None, *, checked=True):
        move = Move("; ".join(values or custom_id.split(":")[-1].split(",")))
        if verb_of(custom_id) in ("move", "pick"):
            move.stamp, move.after = custom_id.split(":")[3], self.log_position()
            self.moves.append(move)
        send = self.user.tap if checked else self.user.tap_unchecked
        interaction = await send(hand or self.hand, custom_id, values)
        move.answer = interaction.text
        move.made = interaction.type == UPDATE and not refused(interaction)
        if verb_of(custom_id) == "next" and move.made:
            self._ready_for = custom_id
        return interaction
