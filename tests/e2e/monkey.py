"""People who tap whatever they can see, type commands, wander off and come back, at two tables at once."""

from random import Random

from bot.engine.cards import deck
from bot.engine.house_rules import HouseRules
from bot.engine.jokers import effects as e
from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from bot.store.setup import Setup
from bot.tables.gameplay import stamp
from bot.tables.kinds import DAY, MINUTE
from bot.tables.placings import is_rated
from bot.tables.table import Phase
from tests.e2e.player import MOVES

ANSWERS = (*MOVES, "uno:pick:")
_EFFECTS = [effect for joker in GALLERY for effect in joker.every_effect] + 4 * [
    e.Pass(direction="left", part="half"),
    e.Discard(who=Who.EVERYONE, amount=1),
    e.Dare(who=Who.EVERYONE, text="Roar", forfeit=1),
    e.Reveal(who=Who.NEXT, to="table"),
]
_COMMANDS = ("hand", "table", "scores", "leave", "pause", "resume", "resume", "stop", "rules", "stats")
_WAITS = (1, 1, 2, 3, 5, 5, 21, 21, 100, 200, 16 * MINUTE)


def any_setup(rng):
    switches = ("seven_zero", "jump_in", "draw_until_playable", "forced_play", "no_bluff")
    rules = HouseRules(
        **{name: rng.random() < 0.3 for name in switches},
        stacking=rng.choice(["off", "same", "mixed"]),
        uno_call=rng.random() < 0.8,
        target=rng.choice([0, 50, 200, 500]),
        hand_size=rng.choice([3, 3, 4, 7]),
        scoring=rng.choice(["winner", "lowest"]),
        partners=rng.random() < 0.2,
    )
    jokers = tuple(Joker(name=name, effects=rng.sample(_EFFECTS, rng.randint(1, 3))) for name in "ABC")
    return Setup(rules=rules, jokers=jokers, turn_seconds=rng.choice([15, 90, None]))


def controls(message, *starting):
    live = (block for block in message.blocks(2, 3) if not block.get("disabled"))
    return [block for block in live if block.get("custom_id", "").startswith(starting or "uno:")]


class Monkey:
    def __init__(self, world, seed):
        self.world, self.rng = world, Random(seed)
        self.people = [
            *world.people(3),
            world.person("Işıl", locale="tr"),
            world.person("Mod", permissions=["manage_messages"]),
        ]
        self.people[2].close_dms()
        self.channels = [world.channel, world.guild.create_text_channel("side")]
        self.last_seen = {}
        world.app.open_tables.listeners.append(self._watch)

    @property
    def tables(self):
        return sorted(self.world.app.open_tables, key=lambda table: list(self.last_seen).index(table.id))

    async def romp(self, steps):
        habits = {
            self.play: 50,
            self.gather: 6,
            self.tap_anything: 14,
            self.tap_the_table: 8,
            self.command: 5,
            self.kick: 1,
            self.wait: 8,
            self.forget: 0.5,
            self.restart: 0.7,
        }
        for _ in range(steps):
            [habit] = self.rng.choices(list(habits), list(habits.values()))
            await habit(self.rng.choice(self.people))
            self.check()

    def _watch(self, before, table):
        self.last_seen[table.id] = table

    def sees(self, person):
        in_server = (message for channel in self.channels for message in self.world.messages(channel.id))
        return [m for m in in_server if not m.private or m.raw.visible_to(person.id)] + person.dms

    def channel(self):
        return self.rng.choices(self.channels, (4, 1))[0]

    async def use(self, person, message, choices):
        if choices:
            block, values = self.rng.choice(choices), None
            if "options" in block:
                count = self.rng.randint(block.get("min_values", 1), block.get("max_values", 1))
                values = [option["value"] for option in self.rng.sample(block["options"], count)]
            return await person.tap(message, block["custom_id"], values)
        return None

    async def play(self, person):
        """Whoever is awaited opens their hand, and it must offer them an answer."""
        playing = [table for table in self.tables if table.phase is Phase.PLAYING]
        if not playing:
            return await self.gather(person)
        table = self.rng.choice(playing)
        awaited = self._awaited(table)
        if not awaited or table.held:
            return await self.world.wait(21 if table.game.round.over else 4)
        person = self.rng.choice(awaited)
        hands = [m for m in self.sees(person) if controls(m, f"uno:refresh:{table.id}:")]
        hand = hands[-1] if hands and self.rng.random() < 0.8 else None
        if not (hand and controls(hand, *ANSWERS)):
            channel = next(channel for channel in self.channels if channel.id == table.channel_id)
            hand = await person.slash("uno hand", channel)
            if self.last_seen[table.id].match is table.match:
                assert controls(hand, *ANSWERS), f"{person.name} is awaited and cannot answer: {hand}"
        answers = controls(hand, *ANSWERS)
        cards = [block for block in answers if "emoji" in block]
        return await self.use(person, hand, cards if cards and self.rng.random() < 0.9 else answers)

    async def gather(self, host):
        await self.world.store.servers.update(self.world.guild.id, setup=any_setup(self.rng))
        computers = self.rng.choice([0, 0, 1, 2])
        answer = await host.slash("uno start", self.channel(), computers=computers)
        await self.use(host, answer, controls(answer, "uno:take-up:", "uno:anew:"))
        for person in self.rng.sample(self.people, self.rng.randint(1, 4 - computers)):
            await self.use(person, answer, controls(answer, "uno:join:"))
        if self.rng.random() < 0.8:
            await self.use(host, answer, controls(answer, "uno:start:"))

    async def tap_anything(self, person):
        if messages := [message for message in self.sees(person) if controls(message)]:
            message = self.rng.choice(messages[-self.rng.choice([2, 5, 100]) :])
            await self.use(person, message, controls(message))

    async def tap_the_table(self, person):
        public = [m for m in self.world.messages(self.channel().id) if not m.private and controls(m)]
        if public:
            await self.use(person, public[-1], controls(public[-1]))

    async def command(self, person):
        command = self.rng.choice(_COMMANDS)
        options = {"shelve": self.rng.random() < 0.4} if command == "pause" else {}
        await self._as_host_or(person, f"uno {command}", **options)

    async def kick(self, person):
        await self._as_host_or(person, "uno kick", player=self.rng.choice(self.people))

    async def _as_host_or(self, person, command, **options):
        channel = self.channel()
        if (table := self.world.app.open_tables.at(channel.id)) and self.rng.random() < 0.4:
            person = next(each for each in self.people if each.id == table.host_id)
        await person.slash(command, channel, **options)

    async def wait(self, person):
        await self.world.wait(self.rng.choice(_WAITS))
        for table in self.tables:
            if table.phase is Phase.PLAYING and table.active_at + 12 < self.world.clock.now():
                for awaited in self._awaited(table):
                    self._check_knows(awaited, table)

    def _awaited(self, table):
        return [person for person in self.people if table.seat_of(person.id) in table.game.round.awaited]

    def _check_knows(self, person, table):
        """Without asking, they have a current hand, or a mention that leads to one."""
        current = f":{table.id}:{stamp(table.game.round, table.seat_of(person.id))}:"
        seen = self.sees(person)
        has_hand = any(current in block["custom_id"] for m in seen for block in controls(m, *ANSWERS))
        mentioned = any(f"<@{person.id}>" in m.text and controls(m, f"uno:hand:{table.id}") for m in seen)
        assert has_hand or mentioned, f"{person.name} is awaited and has not been told"

    async def forget(self, person):
        offer = await person.slash("uno forget")
        await self.use(person, offer, controls(offer))

    async def restart(self, person):
        await self.world.restart(down_for=self.rng.choice([0, 60, DAY]))
        self.world.app.open_tables.listeners.append(self._watch)

    def check(self):
        for table in self.tables:
            assert table.host_id in table.people
            if table.match:
                round = table.game.round
                held = [card for hand in round.hands for card in hand]
                assert sorted([*round.draw, *round.discard, *held]) == sorted(deck(len(table.game.jokers)))
                assert set(round.order) <= set(table.present)
        for channel in self.channels:
            for message in self.world.messages(channel.id):
                assert message.private or not controls(message, *ANSWERS), f"a hand in public: {message}"

    async def walk_away(self):
        """With nobody there, every table must come to its end, and be counted once if it counts."""
        await self.world.wait(2 * 60 * MINUTE)
        for days in (2, 31):
            await self.world.wait(days * DAY)
        assert not self.tables, f"never ended: {[(table.phase, table.setup) for table in self.tables]}"
        read = self.world.store.database.read
        for table in self.last_seen.values():
            match = table.match
            seats = len(match.totals) if match and (match.winners or match.results or is_rated(table)) else 0
            assert len(await read("SELECT 1 FROM placings WHERE table_id = ?", [table.id])) == seats
            rounds = await read("SELECT DISTINCT number FROM rounds WHERE table_id = ?", [table.id])
            assert len(rounds) == (len(match.results) if match else 0)
        for person in self.people:
            standing = await self.world.store.standings.of(self.world.guild.id, person.id)
            played = await read("SELECT table_id, seat FROM placings WHERE user_id = ?", [person.id])
            rated = sum(bool(self.last_seen[table_id].players[seat].rating) for table_id, seat in played)
            assert (standing.matches if standing else 0) == rated
