import pytest

from bot.engine.jokers.effects import Dare
from bot.engine.jokers.gallery import BLANK, DEFAULT_JOKERS
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store.current_setups import resolve_preset, update_kept
from bot.store.setup import Setup
from bot.store.setups.presets import Preset
from tests.store.records import ADA, preset_named, preset_names

HERE, ELSEWHERE = 1, 2
WILD = Setup(turn_seconds=None).with_rules(stacking="mixed", jump_in=True)


async def test_a_preset_is_found_by_its_name_in_any_case(store):
    await store.presets.save(HERE, Preset(name="Çılgın Gece", setup=WILD))

    assert await resolve_preset(store, HERE, ADA, " ÇILGIN  gece") == WILD
    assert await resolve_preset(store, HERE, ADA, "Çılgın") is None
    assert await resolve_preset(store, ELSEWHERE, ADA, "Çılgın Gece") is None


async def test_a_server_has_25_and_a_full_one_can_still_replace_a_namesake(store):
    for number in range(25):
        assert not await store.presets.save(HERE, Preset(name=f"night {number}", setup=Setup()))
    with pytest.raises(Refused, match="presets-full"):
        await store.presets.save(HERE, Preset(name="One more", setup=WILD))

    assert await store.presets.save(HERE, Preset(name="NIGHT 3", setup=WILD))
    assert await preset_named(store, HERE, "night 3") == WILD
    assert len(await preset_names(store, HERE)) == 25


async def test_a_preset_is_deleted_only_from_its_own_server(store):
    await store.presets.save(HERE, Preset(name="Wild", setup=WILD))
    [preset_id] = await store.presets.all(HERE)

    await store.presets.delete(ELSEWHERE, preset_id)
    assert await preset_names(store, HERE) == ["Wild"]
    await store.presets.delete(HERE, preset_id)
    assert await preset_names(store, HERE) == []


async def test_replacing_a_joker_changes_every_copy_of_it(store):
    old, new = Joker(name="Old"), Joker(name="New")
    await store.presets.save(HERE, Preset(name="Twice", setup=Setup(jokers=(old, BLANK, old))))

    await update_kept(store, HERE, lambda setup: setup.replacing(old, new))
    assert await preset_named(store, HERE, "Twice") == Setup(jokers=(new, BLANK, new))
    await update_kept(store, HERE, lambda setup: setup.replacing(new, None))
    assert await preset_named(store, HERE, "Twice") == Setup(jokers=(BLANK,))


def test_without_dares_a_joker_that_has_one_is_blank():
    daring = Joker(name="Sing", effects=(Dare(text="Sing"),))

    assert Setup(jokers=(daring, DEFAULT_JOKERS[0])).without_dares().jokers == (BLANK, DEFAULT_JOKERS[0])
