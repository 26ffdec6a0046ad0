"""Jokers and presets as a file spells them: without the keys that would say nothing."""

from typing import Any

from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.branches import BaseBranch
from bot.engine.jokers.joker import Joker
from bot.store.setups.presets import Preset


def joker_json(joker: Joker) -> dict[str, Any]:
    spelt = {
        "name": joker.name,
        "emoji": joker.emoji,
        "effects": [_effect_json(effect) for effect in joker.effects],
        "answer": joker.answer and _effect_json(joker.answer),
    }
    return {key: value for key, value in spelt.items() if value}


def _effect_json(effect: BaseEffect) -> dict[str, Any]:
    """Its main choices, so that it can be read by itself, and any other that is not the usual one."""
    main = effect.choices.keys() & (effect.choices if effect.everyday is None else effect.everyday).keys()
    shown = {"effect", *main, *effect.model_dump(exclude_defaults=True)} - {"ways"}
    spelt = effect.model_dump(mode="json", include=shown)
    if isinstance(effect, BaseBranch):
        spelt["ways"] = [[_effect_json(each) for each in way] for way in effect.ways]
    return spelt


def preset_json(preset: Preset) -> dict[str, Any]:
    setup = preset.setup.model_dump(mode="json", exclude_defaults=True, exclude={"jokers", "origins"})
    return {"name": preset.name, "setup": setup | {"jokers": list(map(joker_json, preset.setup.jokers))}}
