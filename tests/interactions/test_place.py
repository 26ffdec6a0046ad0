"""Which place a tap comes from."""

import pytest

from bot.interactions.place import Place, Where
from bot.interactions.router import Router


@pytest.fixture
def places(monkeypatch):
    seen = []

    async def note(self, tap, handler):
        seen.append(tap.place)
        await tap.tell("Noted")

    monkeypatch.setattr(Router, "_guarded", note)
    return seen


async def test_a_server_with_the_bot(world, places):
    await world.person("Ada").slash("uno start")
    assert places == [Place(Where.SERVER, world.guild.id)]


@pytest.mark.parametrize("place", ["group", "friend"])
async def test_friends_data_is_kept_under_their_channel(world, places, place):
    world.go_to(place)
    assert (await world.person("Ada").slash("uno start")).private
    assert places == [Place(Where.GROUP, world.channel.id)]


async def test_a_server_without_the_bot_stays_one_after_a_restart(world, places):
    world.go_to("other server")
    ada = world.person("Ada")
    await ada.slash("uno start")
    await world.restart()
    await ada.slash("uno start")
    assert places == [Place(Where.OTHER_SERVER, world.guild.id)] * 2
