"""The soak's tables. Each is opened and played to its end through kills, and audited at any moment."""

import time
from functools import partial
from random import Random

from bot.store.db.token_file import TokenFile
from bot.tables.gameplay import stamp
from bot.tables.table import Ending, Phase
from tests.faults import audit
from tests.faults.club import NAMES, Party
from tests.faults.player import Player
from tests.patience import PATIENCE

WAITS_FOR = "The game waits for"
WANDERING = 0.06
"""The share of turns at which a player first moves a screen."""


class Regular(Player):
    """Plays at one table, from the newest copy of their hand."""

    def __init__(self, game, user, seat):
        super().__init__(user, game.channel, seat)
        self._game = game

    @property
    def hand(self):
        return next(reversed(self._game.copies(self.user)), None)

    def log_position(self):
        return self._game.club.sql("SELECT max(id) FROM moves")[0][0]


class Game(Party):
    kind = "matches"
    has_public_table = True

    def __init__(self, club, channel, users, table_id=None):
        self.channel = channel
        super().__init__(club, channel, [Regular(self, user, seat) for seat, user in enumerate(users)])
        self.table_id = table_id
        self.finished = False
        self._random = Random()
        self._closed_books = False

    def copies(self, reader):
        """Of a person's hand or, for None, of the public table. The oldest is first."""
        shown = (each for each in self.club.screens[self.table_id] if not each.deleted)
        theirs = (each for each in shown if (each.viewer or each.channel.recipient) is reader)
        return [each for each in theirs if not audit.is_signpost(each)]

    @property
    def tables(self):
        return self.copies(None)

    @property
    def over(self):
        return self.club.sql("SELECT state FROM tables WHERE id = ?", self.table_id) == [("over",)]

    async def run(self):
        await self.open()
        made, waiting = 0, self.club.waiting_since
        waiting[self] = time.monotonic()
        while not self.over:
            await self.take_a_turn()
            await self.club.moment()
            if self.club.resting or made != (made := len(self.answered)):
                waiting[self] = time.monotonic()
            assert time.monotonic() < waiting[self] + PATIENCE, ("stuck", self._latest())
        del waiting[self]
        self.finished = True

    def _latest(self):
        """What helps to tell why a game is stuck."""
        shown = [(m.id, m.ephemeral, m.deleted, m.text[-30:]) for m in self.club.screens[self.table_id][-6:]]
        kept = TokenFile(self.club.bot.database, self.club.discord.application.id).read()
        tokens = [(t.slot, t.message_id) for t in kept if t.table_id == self.table_id and t.expires_at > 1]
        return self.log[-10:], shown, tokens, [(each.hand, each.moves[-3:]) for each in self.players]

    async def open(self):
        """For a table that the bot has not opened by itself."""

    async def take_a_turn(self):
        if self.club.resting or not (player := self.asked()):
            return
        if self._random.random() < WANDERING:
            await self.club.answer_to(self._wander(player.user))
        else:
            await self.club.answer_to(player.tap(*player.pick()))

    def _wander(self, user):
        """Move the hand or the table to another message."""
        self.club.figures["screens moved by hand"] += 1
        signposts = [m for m in self.club.screens[self.table_id] if audit.is_signpost(m) and not m.deleted]
        ways = [partial(user.tap, m, m.buttons[0].custom_id) for m in signposts if m.visible_to(user)][-2:]
        ways += [partial(user.slash, self.channel, command) for command in self.club.moving_commands]
        return self._random.choice(ways)()

    @property
    def answered(self):
        return [move for player in self.players for move in player.moves if move.made]

    def opened_in_the_database(self, mentioning):
        rows = self.club.sql("SELECT id FROM tables WHERE state = 'open' AND instr(snapshot, ?)", mentioning)
        return rows and rows[0][0]

    def check(self, *, again=False):
        """A finished table is checked once, and `again` before it is let go."""
        if self.table_id is None or (self._closed_books and not again):
            return
        table = self.saved
        audit.check_moves(self)
        if table.match:
            self._check_snapshot(table)
            self.check_scores(table)
        assert table.ending in (None, Ending.WON), table.ending
        self._closed_books = self.finished

    def _check_snapshot(self, table):
        """The log alone would not show a table that went back to a turn that has been answered."""
        for seat, player in enumerate(self.players):
            turns = [m.stamp for m in player.moves if m.made and m.notation.startswith(("play", "draw"))]
            assert len(turns) == len(set(turns)), ("one turn was answered twice", player.moves)
            if not (table.held or table.game.round.over):
                assert stamp(table.game.round, seat) not in turns, ("a turn came back", player.moves)

    def check_scores(self, table):
        audit.check_rounds(self)
        audit.check_standings(self)

    def stale_screens(self):
        if self.table_id is None:
            return []
        stale = audit.stale_screens(self, self.has_public_table)
        if stale and self.over:
            # A result that was posted afresh may have no button to say which table it belongs to.
            places = (self.channel, *(player.user.dm for player in self.players))
            loose = [m for place in places for m in place.messages.values() if not self.club.is_placed(m)]
            stale = [pair for pair in stale if pair[1] not in [audit.gist(m.components) for m in loose]]
            # And someone who was never sent a hand is not sent its end.
            unsent = [pair for pair in audit.stale_screens(self, False) if pair[0] is None]
            stale = [pair for pair in stale if pair not in unsent]
        return stale

    def left_behind(self):
        """Second copies of a screen, and reminders or stand-ins that should have gone."""
        if self.table_id is None:
            return []
        readers = (None, *(player.user for player in self.players))
        extra = [each for reader in readers for each in self.copies(reader)[:-1]]
        places = (self.channel, *(player.user.dm for player in self.players))
        everything = [message for place in places for message in place.messages.values()]
        extra += [message for message in everything if message.text == "…"]
        if self.over:
            link = f"<#{self.channel.id}>"
            reminders = (m for m in everything if "your move" in m.content)
            extra += [m for m in reminders if link in m.content or f":{self.table_id}" in str(m.components)]
        return [(message, "nothing") for message in extra]

    def count(self, figures):
        figures[f"{self.kind} finished"] += 1
        figures[f"moves answered at {self.kind}"] += len(self.answered)
        figures["rounds scored"] += len(self.saved.game.results)
        del self.club.screens[self.table_id]


class Match(Game):
    def __init__(self, club, guild, size, target):
        users = [club.discord.add_user(name) for name in NAMES[:size]]
        super().__init__(club, self._channel_for(users, guild), users)
        self._target = target

    def _channel_for(self, users, guild):
        return guild.add_channel()

    async def open(self):
        insist = self.club.insist
        self.table_id = await insist(
            lambda: self.host.slash(self.channel, "uno start", target=self._target),
            lambda: self.opened_in_the_database(self.channel.id),
        )
        for user in (player.user for player in self.players[1:]):
            await insist(lambda u=user: self._press(u, "Join"), lambda u=user: u.id in self.saved.people)
        await insist(lambda: self._press(self.host, "Start"), lambda: self.saved.match)

    def _press(self, user, label):
        button = self.tables and self.table.button(label)
        return button and user.tap(self.table, button.custom_id)

    def count(self, figures):
        super().count(figures)
        self.channel.delete()


class GuestMatch(Match):
    """Where the bot has only tokens. If a kill loses one, a player taps as the table tells them to."""

    kind = "guest matches"

    def __init__(self, club, size, target, in_a_server):
        self._discord, self._in_a_server = club.discord, in_a_server
        super().__init__(club, None, size, target)

    def _channel_for(self, users, guild):
        discord = self._discord
        channel = discord.add_other_server(users[0]) if self._in_a_server else discord.add_friends(*users)
        channel.installers.update(users)
        return channel

    def _press(self, user, label):
        """A lobby whose answer was lost in a kill is asked for again."""
        if self.tables and self.table.button(label):
            return super()._press(user, label)
        return self._ask_for_the_lobby()

    async def _ask_for_the_lobby(self):
        """Returns no answer to audit, since the command changes nothing."""
        await self.host.slash(self.channel, "uno table")

    async def take_a_turn(self):
        if self.club.resting or self.asked() or not self.tables:
            await super().take_a_turn()
            return
        line = next((line for line in self.table.text.splitlines() if WAITS_FOR in line), "")
        if user := next((player.user for player in self.players if player.user.name in line), None):
            self.club.figures["hands asked for at guest matches"] += 1
            await self.club.answer_to(user.press(self.table, "My hand"))

    def stale_screens(self):
        """Someone with no hand yet is asked to open it when their turn comes."""
        waiting = self.tables and WAITS_FOR in self.table.text
        if waiting and any(player.hand is None for player in self.players):
            return []
        return [pair for pair in super().stale_screens() if pair[0] is not None]

    def count(self, figures):
        Game.count(self, figures)


class Practice(Game):
    """In the person's DMs or, given a channel, privately there."""

    kind = "practice games"
    has_public_table = False

    def __init__(self, club, channel=None):
        user = club.discord.add_user("Solo")
        super().__init__(club, channel or user.dm, [user])

    async def open(self):
        self.table_id = await self.club.insist(self._ask, lambda: self.opened_in_the_database(self.host.id))

    def _ask(self):
        return self.host.slash(self.channel, "uno practice")

    def _wander(self, user):
        """Only while the round waits for its player, or the command might deal another."""
        return self._ask()

    async def take_a_turn(self):
        """A command that the bot died before answering is given again."""
        if self.club.screens[self.table_id]:
            await super().take_a_turn()
        elif not self.club.resting:
            await self.club.answer_to(self._ask())

    def _shows_the_result(self):
        hand = self.players[0].hand
        return hand and any(f"practice-again:{self.table_id}" in each.custom_id for each in hand.buttons)

    def stale_screens(self):
        if self.table_id and self.over:
            return [] if self._shows_the_result() else [(self.players[0].hand, "the result")]
        return super().stale_screens() if self.club.screens[self.table_id] else []

    def check_scores(self, table):
        record = self.club.sql("SELECT rounds, wins FROM practice WHERE user_id = ?", self.host.id)
        assert record == ([(1, 0 in table.game.winners)] if table.phase is Phase.OVER else [])
        assert not self.club.sql("SELECT 1 FROM standings WHERE user_id = ?", self.host.id)


class EventTable(Game):
    kind = "event tables"

    def check_scores(self, table):
        """Its people sit at several tables, so their standings are the night's to check."""
        audit.check_rounds(self)
