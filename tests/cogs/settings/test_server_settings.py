from bot.engine.jokers.effects import Dare
from bot.engine.jokers.gallery import BLANK
from bot.engine.jokers.joker import Joker
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from tests.e2e.editing import demote, manager, open_menus, saved_jokers, stock, write_joker

SING = Joker(name="Solo", effects=(Dare(text="Sing"),))


async def limit_to(person, settings, role):
    await person.tap(settings, settings.blocks(6)[0]["custom_id"], [str(role.id)])


async def test_only_someone_who_manages_the_server_right_now_changes_it(world):
    max_ = manager(world)
    assert "Manage Server" in (await world.person("Ada").slash("uno-admin server")).text
    settings = await max_.slash("uno-admin server")
    await demote(max_)

    assert "Manage Server" in (await max_.press(settings, "Turn dares off")).text
    assert (await world.store.servers.get(world.guild.id)).dares


async def test_the_language_is_chosen_or_left_to_each_host(world):
    max_ = manager(world)
    settings = await max_.slash("uno-admin server")

    for label, language in (("English", "en"), ("Each host's language", None)):
        await max_.choose(settings, label)
        assert (await world.store.servers.get(world.guild.id)).language == language


async def test_creating_jokers_is_limited_to_a_role_also_in_editors_already_open(world):
    role = world.guild.create_role("Artists")
    max_, ada, bo = manager(world), world.person("Ada", roles=[role]), world.person("Bo")
    form = await bo.press(await open_menus(bo), "Save")
    settings = await max_.slash("uno-admin server")
    await limit_to(max_, settings, role)

    assert f"needs the role <@&{role.id}>" in (await bo.slash("uno joker create")).text
    assert "needs the role" in (await bo.submit(form, name="Bo's")).text
    await write_joker(ada, "Ada's")
    await write_joker(max_, "Max's")
    assert [joker.name for joker in await saved_jokers(world)] == ["Ada's", "Max's"]

    await max_.press(settings, "Let anyone")
    assert "Saved" in (await write_joker(bo, "Bo's")).text


async def test_a_deleted_role_is_explained(world):
    max_, role = manager(world), world.guild.create_role("Artists")
    await limit_to(max_, await max_.slash("uno-admin server"), role)
    world.env.backend.delete_role(world.guild.id, role.id)
    await world.wait()

    settings = await max_.slash("uno-admin server")
    assert "has been deleted" in settings.text and "Let anyone" in settings.labels


async def test_with_dares_off_none_is_offered_shown_saved_or_dealt(world):
    max_, ada = manager(world), world.person("Ada")
    await stock(world, jokers=[SING], presets=[Preset(name="Party", setup=Setup(jokers=[SING]))])
    await ada.choose(early := await open_menus(ada), "🎤 Karaoke")
    rules = await ada.press(await ada.press(await world.lobby(ada), "Rules"), "Presets")
    await ada.choose(rules, "Party")

    settings = await max_.press(await max_.slash("uno-admin server"), "Turn dares off")

    for editor in (early, rules):
        assert "Dares are turned off" in (await ada.press(editor, "Save")).text
    assert not {"Dare", "🎤 Karaoke"} & set((await open_menus(ada)).options)
    assert "Sing" not in (await ada.slash("uno joker list")).text
    await ada.choose(rules, "Party")
    assert not {"Solo", "🎤 Karaoke"} & set((await ada.press(rules, "Jokers")).options)
    await ada.press(rules, "Save")
    assert world.state.setup.jokers == (BLANK,)

    await max_.press(settings, "Allow dares")
    assert "Saved" in (await ada.press(early, "Save")).text
