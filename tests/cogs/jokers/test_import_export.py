import pytest

from bot.store.joker_file import exchange
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from tests.e2e.editing import manager, saved_jokers, stock, write_joker

BOOM = b'{"jokers": [{"name": "Boom"}]}'


async def test_an_export_saved_on_windows_imports_into_another_server(world):
    ada = world.person("Ada")
    await write_joker(ada, "Şarkı", "Dare", emoji="🎤", **{"0-text": "Söyle"})
    await stock(world, presets=[Preset(name="Friday", setup=Setup(turn_seconds=None))])
    export = await ada.slash("uno joker export")
    assert export.private and "1 Joker and 1 preset" in export.text
    data = world.env.backend.cdn.get(export.raw.attachments[0]["url"])

    elsewhere = world.env.create_guild("Elsewhere")
    channel, max_ = elsewhere.create_text_channel("uno"), manager(world, guild=elsewhere)
    await world.wait()
    file = "uno.txt", data.decode().replace("\n", "\r\n").encode("utf-16")

    assert (await max_.slash("uno-admin import", channel, file=file)).text == "Imported 1 Joker and 1 preset."
    assert "2 took the place" in (await max_.slash("uno-admin import", channel, file=file)).text
    assert await exchange.collect(world.store, elsewhere.id) == await exchange.collect(
        world.store, world.guild.id
    )


async def test_anyone_can_share_one_joker_on_its_own(world):
    ada, bo = world.people(2)
    await write_joker(ada, "Boom", "Draw")
    await write_joker(ada, "Other", "Skip")

    export = await bo.slash("uno joker export", joker="boom")

    file = exchange.read(world.env.backend.cdn.get(export.raw.attachments[0]["url"]))
    assert file == exchange.Collection(jokers=(await saved_jokers(world))[:1])
    assert "no Joker of that name" in (await bo.slash("uno joker export", joker="Nothing")).text


async def test_there_must_be_something_to_export_and_a_manager_to_import(world):
    ada = world.person("Ada")

    assert "Manage Server" in (await ada.slash("uno-admin import", file=("a.json", BOOM))).text
    assert "no Jokers or presets" in (await ada.slash("uno joker export")).text


async def test_a_file_may_be_three_megabytes_and_no_more(world):
    max_ = manager(world)

    assert (
        "larger than 3 MB"
        in (await max_.slash("uno-admin import", file=("a", BOOM.ljust(3 * 2**20 + 1)))).text
    )
    assert await saved_jokers(world) == []
    assert (
        "Imported 1 Joker" in (await max_.slash("uno-admin import", file=("a", BOOM.ljust(3 * 2**20)))).text
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"jokers": [{"name": "Fine"}, {"name": ""}]}', "`jokers › 2 › name` is blank."),
        (b"[" * 100_000, "That file is nested too deeply."),
    ],
    ids=["one bad Joker", "nested"],
)
async def test_a_broken_file_gets_its_cause_and_nothing_is_imported(world, data, cause):
    answer = await manager(world).slash("uno-admin import", file=("a.json", data))

    assert answer.private and answer.text == f"{cause}\nNothing was imported."
    assert await saved_jokers(world) == []
