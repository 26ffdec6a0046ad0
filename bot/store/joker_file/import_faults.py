"""Turn pydantic's first complaint about an imported file into a refusal that says where and what to mend."""

import json
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from bot.engine.house_rules import HIGHEST_TARGET, LOWEST_TARGET, MERCY_LIMITS, SINGLE_ROUND, HouseRules
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.branches import BRANCHES, MOST_EFFECTS
from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.json_input import JsonPath
from bot.store.joker_file.lenient_json import IDS, excerpt, spelt_path
from bot.store.setup import Setup
from bot.store.setups.presets import Preset

_MOST_FAULTS = 5000
"""Listing more would hold up every table, and no edited export has so many."""
_REASONS = {
    "missing": "import-missing",
    "extra_forbidden": "import-unknown-key",
    "string_too_short": "import-blank",
    "string_too_long": "import-too-long",
    "too_long": "import-too-many",
    "too_short": "import-too-few",
    "union_tag_invalid": "import-unknown-effect",
    "union_tag_not_found": "import-unknown-effect",
    "bad_emoji": "import-bad-emoji",
    "branch_in_branch": "import-branch-in-branch",
    "drawn_in_branch": "import-drawn-in-branch",
    "two_branches": "import-two-branches",
    "too_many_effects": "import-too-many-effects",
    "test_ways": "import-test-ways",
    "test_of_test": "import-test-of-test",
    "one_player": "import-one-player",
    "to_oneself": "import-to-oneself",
    "cancel_adds": "import-cancel-adds",
    "clash": "import-clash",
}
_MODELS: dict[Any, type[BaseModel]] = {
    "jokers": Joker,
    "answer": JokerAnswer,
    "presets": Preset,
    "setup": Setup,
    "rules": HouseRules,
    **EFFECTS,
    **BRANCHES,
}
"""By the step of an error's location that leads into them."""
_SHAPES = {
    "model_type": "{…}",
    "model_attributes_type": "{…}",
    "tuple_type": "[…]",
    "string_type": '"…"',
    "bool_type": "true, false",
    "bool_parsing": "true, false",
}
_CHECKED_BY_A_FUNCTION = {
    "target": f"{SINGLE_ROUND}, {LOWEST_TARGET}–{HIGHEST_TARGET}",
    "mercy": f"0, {MERCY_LIMITS[0]}–{MERCY_LIMITS[-1]}",
}


def refusal(error: ValidationError, tree: Any, model: type[BaseModel]) -> Refused:
    """`error` is what `model` raised for `tree`, the parsed file."""
    if error.error_count() > _MOST_FAULTS:
        return Refused("import-foreign")
    fault = error.errors(include_url=False)[0]
    kind, location, context = fault["type"], fault["loc"], fault.get("ctx", {})
    path, value = _follow(tree, location)
    if kind == "too_long" and path[-1:] == ["effects"]:
        return Refused("import-too-many-effects", place=spelt_path(path[:-1]), most=MOST_EFFECTS)
    if kind == "union_tag_invalid" and "ways" in path and context["tag"] in BRANCHES:
        kind = "branch_in_branch"
    owner = next((_MODELS[step] for step in reversed(location[:-1]) if step in _MODELS), model)
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    keys = ", ".join(name for name in owner.model_fields if name != IDS)
    return Refused(
        _REASONS.get(kind, "import-bad-value"),
        place=spelt_path([*path, location[-1]] if kind == "missing" else path),
        value=excerpt(value) if isinstance(value, str) else _spelt(value),
        most=context.get("max_length", MOST_EFFECTS),
        least=context.get("min_length", 0),
        keys=", ".join(sorted(context.get("keys", ()))),
        effects=", ".join([*EFFECTS, *(() if "ways" in path else BRANCHES)]),
        allowed=keys if kind == "extra_forbidden" else _SHAPES.get(kind) or _allowed(owner, key),
    )


def _spelt(value: Any) -> str:
    return "{…}" if isinstance(value, dict) else excerpt(json.dumps(value))


def _allowed(model: type[BaseModel], key: str) -> str:
    """A field's range and keywords, in no language."""
    if key in _CHECKED_BY_A_FUNCTION or key not in model.model_fields:
        return _CHECKED_BY_A_FUNCTION.get(key, "…")
    field = model.model_fields[key]
    bounds = [getattr(note, end) for note in field.metadata for end in ("ge", "le") if hasattr(note, end)]
    menu = model.all_menus().get(key) if issubclass(model, BaseEffect) else None
    values = menu or (*bounds, *get_args(field.annotation))
    numbers = [value for value in values if isinstance(value, int)]
    return (
        ", ".join(
            [
                *([f"{min(numbers)}–{max(numbers)}"] if numbers else ()),
                *(value for value in values if isinstance(value, str)),
                *("[0–9, …]" for value in values if isinstance(value, tuple)),
                *("null" for value in values if value is type(None)),
            ]
        )
        or "…"
    )


def _follow(tree: Any, path: JsonPath) -> tuple[list[str | int], Any]:
    """The steps of pydantic's path that are in the file, and what they lead to."""
    steps = []
    for step in path:
        if (isinstance(tree, list) and isinstance(step, int)) or (isinstance(tree, dict) and step in tree):
            steps.append(step)
            tree = tree[step]  # type: ignore[index]
    return steps, tree
