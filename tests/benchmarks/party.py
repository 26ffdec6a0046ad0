"""Four people who play knowing only what their screens show, and the times that they wait."""

import asyncio
import math
import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from tests.faults.player import GREEN, refused, verb_of
from tests.loopback.interactions import DEFERRED_UPDATE, REPLY, UPDATE

PATIENCE = 60
"""Seconds without a hand that asks for anything, after which the players refresh theirs."""
CHAT_SECONDS = 60
_ONWARD = ("move", "wild", "next", "rematch")


@dataclass
class Timings:
    answers: list = field(default_factory=list)
    """For each tap, until it changes the screen. Deferring is no answer, and none at all is infinite."""
    next_hands: list = field(default_factory=list)
    """For each move, from its last tap until that is answered and a hand asks for the next move."""
    public_lags: list = field(default_factory=list)
    """For each edit of a public table, the age of the oldest move that it was missing."""
    lively_lags: list = field(default_factory=list)
    """Those of them that were in a channel with chat."""
    moves: int = 0
    refusals: int = 0


class Player:
    def __init__(self, user):
        self.user = user
        self.hand = None
        self.done_with = None
        self._read = None

    def sees(self, message):
        newest = self.hand is None or message.id > self.hand.id
        if message is self.hand or (
            newest and message.buttons and not (message.content or message.button("Close"))
        ):
            self.hand, self._read = message, None

    @property
    def choices(self):
        """The taps worth making, as ids and menu values: a call, or else the cards, or else the rest."""
        if self._read is None and self.hand:
            buttons = [button for button in self.hand.buttons if not button.disabled]
            calls = [b.custom_id for b in buttons if b.style == GREEN and b.custom_id.endswith(":uno")]
            onward = [b.custom_id for b in buttons if verb_of(b.custom_id) in _ONWARD]
            cards = [each for each in onward if ":play " in each or ":wild:" in each]
            menus = [] if onward else [(m.custom_id, [*m.options.values()][:1]) for m in self.hand.selects]
            self._read = [(each, None) for each in (onward and calls) or cards or onward] or menus
        return [choice for choice in self._read or () if choice[0] != self.done_with]


class Party:
    def __init__(self, channel, users, seed):
        self.channel = channel
        self.players = [Player(user) for user in users]
        self.timings = Timings()
        self.unshown_since = None
        self.in_channel = False  # whether `refresh` opens the hands in the channel, where they then stay
        self.chats = False
        self._by_dm = {player.user.dm: player for player in self.players}
        self._random = Random(seed)
        self._hand_changed = asyncio.Event()
        self._tapped_at = None
        self._answered_at = self._edited_at = 0

    def sees(self, message):
        if player := self._by_dm.get(message.viewer.dm if message.ephemeral else message.channel):
            player.sees(message)
            self._hand_changed.set()
        elif message.components and not (message.content or message.deleted):
            self._edited_at = message.changed_at
            if self.unshown_since:
                self.timings.public_lags.append(lag := message.changed_at - self.unshown_since)
                if self.chats:
                    self.timings.lively_lags.append(lag)
            self.unshown_since = None

    @property
    def asked(self):
        return [player for player in self.players if player.choices]

    @property
    def waiting_since(self):
        """The time of the last tap, if no hand has asked for a move since."""
        return None if self.asked else self._tapped_at

    @property
    def finished(self):
        return any(verb_of(player.choices[0][0]) == "rematch" for player in self.asked)

    async def until(self, predicate, patience=PATIENCE):
        """Whether the hands came to satisfy it in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while not predicate():
                    self._hand_changed.clear()
                    await self._hand_changed.wait()
        return bool(predicate())

    async def refresh(self):
        """Everyone taps once, which gives the bot a token for each hand."""
        for player in self.players:
            if self.in_channel:
                public = (m for m in self.channel.messages.values() if not m.ephemeral)
                if table := next((m for m in public if m.button("My hand")), None):
                    await player.user.press(table, "My hand")
            elif more := player.hand.button("More"):
                # In release 1.1.0, More leaves the hand alone. Both versions answer a Refresh.
                await player.user.tap_unchecked(player.hand, f"uno:refresh:{more.custom_id.split(':')[2]}:")

    async def play(self, pace, until=lambda: False):
        """A move every `pace` seconds on average, or later if no hand has asked for one by then."""
        due = time.monotonic() + self._random.uniform(0, pace)
        while not until():
            await asyncio.sleep(due - time.monotonic())
            due = max(due, time.monotonic() - pace) + self._random.uniform(0.5, 1.5) * pace
            await self.move()

    async def chat(self):
        while True:
            self.players[0].user.say(self.channel, "Good game so far")
            await asyncio.sleep(self._random.uniform(0.5, 1.5) * CHAT_SECONDS)

    async def move(self):
        """Those who are asked together, as for the next round, answer together, and it counts once."""
        if asked := self.asked:
            await asyncio.gather(*map(self._answer, asked))
            self.timings.moves += 1
            if self._edited_at < self._answered_at:  # an edit that follows the answer has the move
                self.unshown_since = self.unshown_since or self._tapped_at
        ready = await self.until(lambda: self.asked)
        if asked:
            self.timings.next_hands.append(time.monotonic() - self._tapped_at if ready else math.inf)
        if not ready:
            await self.refresh()

    async def _answer(self, player):
        """A call of UNO, or a wild card before its colour, is a further tap of the same move."""
        while choices := player.choices:
            custom_id, values = self._random.choice(choices)
            tap = await self.tap(player, custom_id, values)
            if verb_of(custom_id) in ("next", "rematch") and tap.type in (REPLY, UPDATE):
                player.done_with = custom_id
            if verb_of(custom_id) not in ("call", "wild") or tap.type != UPDATE or refused(tap):
                return

    async def tap(self, player, custom_id, values=None):
        self._tapped_at = tapped_at = time.monotonic()
        tap = await player.user.tap(hand := player.hand, custom_id, values)
        seconds = tap.seconds if tap.type in (REPLY, UPDATE) else math.inf
        if tap.type == DEFERRED_UPDATE and await self.until(lambda: hand.changed_at > tapped_at):
            seconds = hand.changed_at - tapped_at
        self._answered_at = min(tapped_at + seconds, time.monotonic())
        self.timings.answers.append(seconds)
        self.timings.refusals += refused(tap)
        return tap
