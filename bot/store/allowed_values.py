"""What a place in a JSON file may hold, read from the schema of the file's model."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

Schema = dict[str, Any]

_SHAPES = {"object": "{…}", "array": "[…]", "string": '"…"', "boolean": "true, false", "null": "null"}


def allowed_values(schema: Schema, tree: Any, path: Sequence[str | int]) -> str:
    """Ranges and keywords, in no language. Every step of `path` is in `tree`."""
    values = (value for option in _options_at(schema, tree, path) for value in _values(option))
    return ", ".join(dict.fromkeys(values))


def allowed_keys(schema: Schema, tree: Any, path: Sequence[str | int]) -> str:
    keys = (key for option in _options_at(schema, tree, path) for key in option.get("properties", ()))
    return ", ".join(dict.fromkeys(keys))


def _options_at(schema: Schema, tree: Any, path: Sequence[str | int]) -> list[Schema]:
    definitions, options = schema.get("$defs", {}), [schema]
    for step in path:
        tree = tree[step]
        inner = (
            o.get("items") if isinstance(step, int) else o.get("properties", {}).get(step) for o in options
        )
        options = [each for one in inner if one for each in _options(one, definitions) if _tagged(each, tree)]
    return options


def _options(schema: Schema, definitions: Schema) -> Iterator[Schema]:
    if "$ref" in schema:
        yield from _options(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    elif union := schema.get("anyOf") or schema.get("oneOf"):
        for option in union:
            yield from _options(option, definitions)
    else:
        yield schema


def _tagged(option: Schema, value: Any) -> bool:
    """Whether an object's tag, such as its `effect`, is this option's."""
    fields = option.get("properties", {}).items() if isinstance(value, dict) else ()
    return all(value.get(key, field["const"]) == field["const"] for key, field in fields if "const" in field)


def _values(option: Schema) -> Iterator[str]:
    if listed := [option["const"]] if "const" in option else option.get("enum"):
        yield from (value if isinstance(value, str) else json.dumps(value) for value in listed)
    elif "minimum" in option and "maximum" in option:
        yield "–".join(map(str, dict.fromkeys((option["minimum"], option["maximum"]))))
    elif shape := _SHAPES.get(option.get("type", "")):
        yield shape
