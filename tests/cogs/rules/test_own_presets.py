"""`Same as last time`, and a member's own presets."""

import pytest

from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.store.current_setups import resolve_preset
from bot.store.housekeeping import DAY, sweep
from bot.store.setup import Setup
from bot.store.setups.presets import MOST_OWN_PRESETS, MOST_PRESETS, Preset
from bot.ui.localizer import localizer_for

AGAIN = "Same as last time"
both_languages = pytest.mark.parametrize("locale", ["en-US", "tr"])


async def presets_tab(host, words, **options):
    lobby = await host.slash("uno start", **options)
    return await host.press(await host.press(lobby, words("label-rules")), words("label-tab-presets"))


async def save_as(host, words, editor, name):
    return await host.submit(await host.press(editor, words("label-own-preset-save")), name=name)


@pytest.mark.parametrize(("locale", "label"), [("en-US", AGAIN), ("tr", "Geçen seferki gibi")])
async def test_any_of_the_players_gets_the_rules_back_in_one_tap_weeks_later(world, locale, label):
    ada, bo = world.person("Ada"), world.person("Bo", locale=locale)
    await world.deal(ada, bo, target=200, deck="no_mercy")
    played = world.state.setup
    await ada.slash("uno stop")
    await sweep(world.store, world.clock.wall() + 20 * DAY)
    assert not await world.store.tables.snapshots("over")
    await world.restart(down_for=20 * DAY)
    lobby = await bo.slash("uno start")
    assert world.state.setup == Setup()
    await bo.press(lobby, label)
    assert world.state.setup == played
    assert label not in lobby.labels


async def test_it_is_offered_only_after_a_match_with_other_rules(world):
    ada, bo = world.people(2)
    await world.lobby(ada, bo, target=200)  # never dealt
    await ada.slash("uno stop")
    first = await ada.slash("uno start")
    assert "Join" in first.labels and AGAIN not in first.labels
    await ada.slash("uno stop")
    await world.deal(ada, bo)
    await ada.slash("uno stop")
    assert AGAIN not in (await ada.slash("uno start")).labels


async def test_only_the_host_takes_it_and_the_others_must_approve(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=200, deck="no_mercy")
    await ada.slash("uno stop")
    lobby = await world.lobby(ada, bo)
    assert (await bo.press(lobby, AGAIN)).private
    assert world.state.setup == Setup()
    await ada.press(lobby, AGAIN)
    assert [player.approved for player in world.state.players] == [True, False]


@pytest.mark.parametrize("source", ["last time", "own preset"])
async def test_both_follow_a_jokers_edit_and_deletion(world, source):
    ada, bo = world.people(2)
    store, guild_id = world.store, world.guild.id
    await store.jokers.add(guild_id, ada.id, DEFAULT_JOKERS[0].model_copy(update={"name": "Parcel"}))
    [saved] = await store.jokers.all(guild_id)
    setup = Setup().with_places([saved.place])
    await store.presets.save(guild_id, Preset(name="Mine", setup=setup), ada.id)
    await world.deal(ada, bo, preset="Mine")

    async def jokers_next_time():
        await ada.slash("uno stop")
        if source == "last time":
            await ada.press(await ada.slash("uno start"), AGAIN)
        else:
            await ada.slash("uno start", preset="Mine")
        return [joker.name for joker in world.state.setup.jokers]

    await store.jokers.replace(guild_id, saved.id, saved.joker.model_copy(update={"name": "Crate"}))
    assert await jokers_next_time() == ["Crate"]
    await store.jokers.delete(guild_id, saved.id)
    assert await jokers_next_time() == []


@both_languages
async def test_a_member_saves_loads_replaces_and_deletes_a_preset_that_is_theirs_alone(world, locale):
    ada, bo, words = world.person("Ada", locale=locale), world.person("Bo"), localizer_for(locale)
    editor = await save_as(ada, words, await presets_tab(ada, words, target=200), "Fri*day")
    assert words("own-preset-saved", name=r"Fri\*day") in editor.text
    await ada.slash("uno stop")
    await world.restart(down_for=DAY)
    assert "no preset called" in (await bo.slash("uno start", preset="Fri*day")).text
    await ada.slash("uno start", preset="fri*DAY")
    assert world.state.setup.rules.target == 200
    await ada.slash("uno stop")

    editor = await presets_tab(ada, words, target=300)
    await ada.press(await ada.choose(editor, "Fri*day"), words("label-save"))
    assert world.state.setup.rules.target == 200
    await ada.slash("uno stop")

    question = await save_as(ada, words, await presets_tab(ada, words, target=300), "fri*day")
    assert (await resolve_preset(world.store, world.guild.id, ada.id, "Fri*day")).rules.target == 200
    editor = await ada.press(question, words("label-replace"))
    assert (await resolve_preset(world.store, world.guild.id, ada.id, "Fri*day")).rules.target == 300

    menu = editor.menus[-1]
    question = await ada.tap(editor, menu["custom_id"], [menu["options"][0]["value"]])
    assert "Fri*day" not in (await ada.press(question, words("label-delete"))).options
    assert await resolve_preset(world.store, world.guild.id, ada.id, "Fri*day") is None


async def test_one_too_many_or_a_blank_name_is_refused_and_loses_nothing(world):
    ada, words = world.person("Ada"), localizer_for("en")
    editor = await presets_tab(ada, words)
    assert "A name needs" in (await save_as(ada, words, editor, "\u200b")).text
    for number in range(MOST_OWN_PRESETS):
        await save_as(ada, words, editor, f"P{number}")
    assert "You can keep 5 presets" in (await save_as(ada, words, editor, "More")).text
    assert editor.options[:MOST_OWN_PRESETS] == ["P0", "P1", "P2", "P3", "P4"]


async def test_ones_own_preset_comes_before_the_servers_also_over_a_paused_match(world):
    ada, bo = world.people(2)
    for number in range(MOST_PRESETS):
        await world.store.presets.save(world.guild.id, Preset(name=f"P{number}", setup=Setup()))
    for name in ("Zed", "p1"):
        mine = Preset(name=name, setup=Setup(turn_seconds=30))
        await world.store.presets.save(world.guild.id, mine, ada.id)
    offered = await ada.member.autocomplete(world.channel, "uno start", "preset", "")
    assert [choice["name"] for choice in offered][:4] == ["p1", "Zed", "P0", "P10"]
    assert len(offered) == 25
    await world.deal(bo, ada, preset="P1")
    assert world.state.setup.turn_seconds == 90
    await bo.slash("uno pause")
    question = await ada.slash("uno start", preset="P1")
    await ada.press(question, ada.label(question, "anew"))
    assert world.state.setup.turn_seconds == 30


async def test_forgetting_takes_both_away_from_that_person_only(world):
    ada, bo = world.people(2)
    await world.store.presets.save(world.guild.id, Preset(name="Mine", setup=Setup()), ada.id)
    await world.deal(ada, bo, target=200)
    await ada.press(await ada.slash("uno forget"), "Erase my data")
    assert "no preset called" in (await ada.slash("uno start", preset="Mine")).text
    lobby = await ada.slash("uno start")
    assert AGAIN not in lobby.labels
    assert "no earlier match" in (await ada.tap(lobby, f"uno:last-time:{world.state.id}")).text
    await ada.slash("uno stop")
    assert AGAIN in (await bo.slash("uno start")).labels


async def test_a_guest_keeps_the_rules_of_a_match_and_is_asked_before_replacing_them(world):
    ada, bo = world.people(2)
    words = localizer_for("en-US")

    async def targets():
        return [p.setup.rules.target for p in (await world.store.presets.all(world.guild.id, bo.id)).values()]

    await world.deal(ada, bo, target=200)
    assert "200 points" in (await save_as(bo, words, await bo.slash("uno rules"), "Friday")).text
    await ada.slash("uno stop")
    await world.lobby(ada, bo, target=300)
    asked = await save_as(bo, words, await bo.slash("uno rules"), "friday")
    assert await targets() == [200]
    await bo.press(asked, "Replace")
    assert await targets() == [300]
    assert not await world.store.presets.all(world.guild.id, ada.id)
