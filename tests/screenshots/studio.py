"""A simulated server with a cast of players, where scenes are set and photographed."""

from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import simcord

from bot.publishing import emoji_upload
from bot.tables import lobby
from bot.tables.table import Ending
from tests.e2e import simulator
from tests.e2e.world import QUIET_SECONDS, World
from tests.screenshots.camera import camera_on

NAMES = ("Ada", "Bo", "Cy", "Di")
LONG_NAMES = (
    "Bartholomew Featherstonehaugh",
    "xX_the_uno_destroyer_2009_Xx",
    "Şükrüye Çağlayangil Öztürk",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "**not bold** and `not code`",
    "Maximiliana von Hohenzollern",
    "Jo",
    "a very long name with spaces in",
    "🌸 Sakura 🌸",
)
_UPLOAD_SECONDS = 60


class Studio:
    """Every picture is what `me` sees."""

    def __init__(self, world, locale):
        self.world = world
        self.me = world.person(NAMES[0], locale=locale, permissions=["manage_guild", "manage_messages"])
        self.friends = []
        for name in NAMES[1:]:
            world.env.backend.advance_clock(0.001)  # a default avatar goes by the millisecond in an id
            self.friends.append(world.person(name, locale=locale))
        self.crowd = [world.person(name, locale=locale) for name in LONG_NAMES]
        self.camera = self.hand = None

    async def clear(self):
        if self.world.state:
            await self.world.app.open_tables.end(self.world.state.id, Ending.STOPPED)
        await self.world.wait(5)

    async def deal(self, *others, **options):
        await self.clear()
        await self.world.deal(self.me, *others, **options)
        self.hand = await self.me.slash("uno hand")

    async def tap(self, message, verb, ending="", *, by=None, values=None):
        """The first button or menu with that verb, and that end to its `custom_id`, in whatever language."""
        routes = [block["custom_id"] for block in message.blocks(2, 3)]
        found = [to for to in routes if to.startswith(f"uno:{verb}") and to.endswith(ending)]
        assert found, f"no {verb}…{ending} among {routes}"
        return await (by or self.me).tap(message, found[0], values)

    async def move(self, person, action):
        """Such as "play R7", or "play W4 G" in its two taps."""
        hand, words = self.hand if person is self.me else person.hand, action.split()
        if len(words) == 3:
            await self.tap(hand, "wild", words[1], by=person)
        await self.tap(hand, "move", action, by=person)
        await self.world.wait(QUIET_SECONDS)


@asynccontextmanager
async def open_stage(locale, *, art):
    """A studio without a camera."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        world, seeds = World(Path(folder, "uno.sqlite3")), count()
        monkeypatch.setattr(lobby, "new_seed", lambda: f"seed {next(seeds)}")
        if not art:
            monkeypatch.setattr(emoji_upload, "wanted", dict)
        simulator.hurry(monkeypatch)
        simulator.watch_interactions(monkeypatch, world.locales, world.interactions)
        async with simcord.run(await world.new_bot(), shard_count=1) as env:
            try:
                env.backend.bot_user.name = "Uno"
                await world.begin(env)
                await world.wait(_UPLOAD_SECONDS)
                studio = Studio(world, locale)
                await world.store.people.update(studio.me.id, hand="channel", reminders="never")
                yield studio
            finally:
                await world.stop()


@asynccontextmanager
async def open_studio(locale, *, art, scale):
    async with (
        open_stage(locale, art=art) as studio,
        camera_on(studio.world, studio.me, locale, scale) as studio.camera,
    ):
        yield studio
