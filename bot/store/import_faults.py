"""Turn pydantic's first complaint about an imported file into a refusal that says where and what to mend."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from bot.engine.house_rules import HIGHEST_TARGET, LOWEST_TARGET, MERCY_LIMITS, SINGLE_ROUND
from bot.engine.jokers.branches import BRANCHES, MOST_EFFECTS
from bot.engine.jokers.effects import EFFECTS
from bot.engine.refusal import Refused
from bot.store.allowed_values import allowed_keys, allowed_values
from bot.store.lenient_json import IDS, excerpt

_REASONS = {
    "missing": "import-missing",
    "extra_forbidden": "import-unknown-key",
    "string_too_short": "import-blank",
    "string_too_long": "import-too-long",
    "too_long": "import-too-many",
    "union_tag_invalid": "import-unknown-effect",
    "union_tag_not_found": "import-unknown-effect",
}
_BROKEN_RULES = {
    "another branch": "import-branch-in-branch",
    "only one branch": "import-two-branches",
    "counting those in its branch": "import-too-many-effects",
    "a test has two ways": "import-test-ways",
    "from another test": "import-test-of-test",
    "single": "import-one-player",
    "you and someone else": "import-to-oneself",
    "cancelled total": "import-cancel-adds",
}
"""By a phrase of the error that a model raises for choices that do not go together."""


def refusal(error: ValidationError, tree: Any, model: type[BaseModel]) -> Refused:
    """`error` is what `model` raised for `tree`, the parsed file."""
    fault = error.errors(include_url=False)[0]
    path, value = _follow(tree, fault["loc"])
    steps = [str(step + 1) if isinstance(step, int) else excerpt(step) for step in path]
    if fault["type"] == "missing":
        steps.append(str(fault["loc"][-1]))
    if fault["type"] == "too_long" and path[-1:] == ["effects"]:
        return Refused("import-too-many-effects", place=" › ".join(steps[:-1]), most=MOST_EFFECTS)
    if fault["type"] == "union_tag_invalid" and "ways" in path and fault["ctx"]["tag"] in BRANCHES:
        return Refused("import-branch-in-branch", place=" › ".join(steps))
    if fault["type"] == "too_short":
        return Refused("import-too-few", place=" › ".join(steps), least=fault["ctx"]["min_length"])
    if fault["type"] == "value_error" and isinstance(value, dict):
        return _clash(fault["msg"], " › ".join(steps), value)
    other = "import-bad-emoji" if path[-1:] == ["emoji"] else "import-bad-value"
    return Refused(
        _REASONS.get(fault["type"], other),
        place=" › ".join(steps),
        value=excerpt(value if isinstance(value, str) else json.dumps(value)),
        most=fault.get("ctx", {}).get("max_length", 0),
        effects=", ".join([*EFFECTS, *(() if "ways" in path else BRANCHES)]),
        allowed=_allowed(model, tree, path, unknown_key=fault["type"] == "extra_forbidden"),
    )


def _clash(message: str, place: str, fields: dict[str, Any]) -> Refused:
    reason = next((reason for phrase, reason in _BROKEN_RULES.items() if phrase in message), "import-clash")
    named = [key for key in fields if key in message.split()] or list(fields)
    return Refused(reason, place=place, most=MOST_EFFECTS, keys=", ".join(named))


def _allowed(model: type[BaseModel], tree: Any, path: list[str | int], *, unknown_key: bool) -> str:
    schema = model.model_json_schema()
    del schema["$defs"]["Setup"]["properties"][IDS]
    if unknown_key:
        return allowed_keys(schema, tree, path[:-1])
    if path[-2:] == ["rules", "target"]:  # checked by a function, which a schema cannot show
        return f"{SINGLE_ROUND}, {LOWEST_TARGET}–{HIGHEST_TARGET}"
    if path[-2:] == ["rules", "mercy"]:
        return f"0, {MERCY_LIMITS[0]}–{MERCY_LIMITS[-1]}"
    return allowed_values(schema, tree, path) or "…"


def _follow(tree: Any, path: Sequence[str | int]) -> tuple[list[str | int], Any]:
    """The steps of pydantic's path that are in the file, and what they lead to."""
    steps = []
    for step in path:
        if (isinstance(tree, list) and isinstance(step, int)) or (isinstance(tree, dict) and step in tree):
            steps.append(step)
            tree = tree[step]  # type: ignore[index]
    return steps, tree
