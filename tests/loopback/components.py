"""Reading a tree of components, and holding it to Discord's limits."""

from typing import NamedTuple

from emoji import is_emoji

from tests.loopback.errors import Violation

ROW, BUTTON, SELECT, TEXT_INPUT = 1, 2, 3, 4
SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER, LABEL = 9, 10, 11, 12, 13, 14, 17, 18
SELECTS = {SELECT, 5, 6, 7, 8}
RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX = 21, 22, 23
LINK_STYLE = 5

IN_CONTAINER = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
# For each parent: the types it may hold, and how many.
CHILDREN = {
    ROW: ({BUTTON, TEXT_INPUT, *SELECTS}, 5),
    SECTION: ({TEXT}, 3),
    CONTAINER: (IN_CONTAINER, 40),
}


class Button(NamedTuple):
    label: str | None
    custom_id: str | None
    disabled: bool
    style: int
    emoji: dict | None


class Select(NamedTuple):
    custom_id: str
    placeholder: str | None
    options: dict  # label: value
    disabled: bool


def walk(components, path="components"):
    """Yields (path, component), depth first."""
    for index, component in enumerate(components):
        here = f"{path}.{index}"
        yield here, component
        if "components" in component:
            yield from walk(component["components"], f"{here}.components")
        for slot in ("accessory", "component"):
            if slot in component:
                yield f"{here}.{slot}", component[slot]


def texts(components):
    return [item["content"] for _, item in walk(components) if item["type"] == TEXT]


def buttons(components):
    return [
        Button(
            item.get("label"),
            item.get("custom_id"),
            bool(item.get("disabled")),
            item["style"],
            item.get("emoji"),
        )
        for _, item in walk(components)
        if item["type"] == BUTTON
    ]


def selects(components):
    return [
        Select(
            item["custom_id"],
            item.get("placeholder"),
            {option["label"]: option["value"] for option in item.get("options", ())},
            bool(item.get("disabled")),
        )
        for _, item in walk(components)
        if item["type"] in SELECTS
    ]


def offers(components, custom_id, values):
    """Whether an enabled component has this id and, for a menu, could give these values."""
    item = next((item for _, item in walk(components) if item.get("custom_id") == custom_id), None)
    if item is None or item.get("disabled") or (item["type"] in SELECTS) != (values is not None):
        return False
    if values is None:
        return True
    listed = item["type"] != SELECT or set(values) <= {option["value"] for option in item["options"]}
    return listed and item.get("min_values", 1) <= len(values) <= item.get("max_values", 1)


def check_length(field, value, least, most):
    if not least <= len(value or ()) <= most:
        raise Violation(field, f"Must be between {least} and {most} in length.")


def check_layout(components, emojis, filenames):
    _check_children("components", components, IN_CONTAINER | {CONTAINER}, 1, 40)
    _check_tree(components, emojis, filenames)


def check_rows(components, emojis):
    """A message without the V2 flag holds only rows."""
    _check_children("components", components, {ROW}, 0, 5)
    _check_tree(components, emojis, ())


def check_form(form, emojis):
    check_length("title", form.get("title"), 1, 45)
    check_length("custom_id", form.get("custom_id"), 1, 100)
    _check_children("components", form.get("components", ()), {ROW, TEXT, LABEL}, 1, 5)
    _check_tree(form["components"], emojis, ())


def _check_children(path, children, types, least, most):
    check_length(path, children, least, most)
    for index, child in enumerate(children):
        if child.get("type") not in types:
            raise Violation(f"{path}.{index}.type", f"Must be one of {sorted(types)}.")


def _check_tree(components, emojis, filenames):
    custom_ids = set()
    characters = 0
    for count, (path, item) in enumerate(walk(components), 1):
        if count > 40:
            raise Violation("components", "Total number of components cannot exceed 40.")
        if (custom_id := item.get("custom_id")) is not None:
            check_length(f"{path}.custom_id", custom_id, 1, 100)
            if custom_id in custom_ids:
                raise Violation(f"{path}.custom_id", f"Custom id {custom_id!r} cannot be duplicated.")
            custom_ids.add(custom_id)
        if item["type"] == TEXT:
            check_length(f"{path}.content", item.get("content"), 1, 4000)
            characters += len(item["content"])
        else:
            _check_item(path, item, emojis, filenames)
    if characters > 4000:
        raise Violation("components", "Displayable text size exceeds maximum size of 4000.")


def _check_item(path, item, emojis, filenames):
    kind = item["type"]
    if kind == BUTTON:
        check_length(f"{path}.label", item.get("label"), 0 if item.get("emoji") else 1, 80)
        _check_emoji(path, item, emojis)
        needed = "url" if item.get("style") == LINK_STYLE else "custom_id"
        if not item.get(needed):
            raise Violation(f"{path}.{needed}", "This field is required.")
    elif kind in CHILDREN:
        types, most = CHILDREN[kind]
        children = item.get("components", ())
        if kind == ROW and any(child.get("type") != BUTTON for child in children):
            most = 1
        _check_children(f"{path}.components", children, types, 1, most)
        if kind == SECTION and item.get("accessory", {}).get("type") not in (BUTTON, THUMBNAIL):
            raise Violation(f"{path}.accessory", "Must be a button or a thumbnail.")
    elif kind == SELECT:
        _check_select(path, item, emojis)
    elif kind == LABEL:
        check_length(f"{path}.label", item.get("label"), 1, 45)
        check_length(f"{path}.description", item.get("description"), 0, 100)
    elif kind == GALLERY:
        check_length(f"{path}.items", item.get("items"), 1, 10)
        for index, picture in enumerate(item["items"]):
            _check_media(f"{path}.items.{index}.media", picture["media"], filenames)
    elif kind in (THUMBNAIL, FILE):
        slot = "media" if kind == THUMBNAIL else "file"
        _check_media(f"{path}.{slot}", item[slot], filenames)


def _check_select(path, select, emojis):
    options = select.get("options")
    check_length(f"{path}.options", options, max(1, select.get("max_values", 1)), 25)
    check_length(f"{path}.placeholder", select.get("placeholder"), 0, 150)
    for index, option in enumerate(options):
        here = f"{path}.options.{index}"
        for name, least in (("label", 1), ("value", 1), ("description", 0)):
            check_length(f"{here}.{name}", option.get(name), least, 100)
        _check_emoji(here, option, emojis)
    if len({option["value"] for option in options}) < len(options):
        raise Violation(f"{path}.options", "The specified option value is already used.")


def _check_emoji(path, holder, emojis):
    if not (emoji := holder.get("emoji")):
        return
    if emoji.get("id"):
        if str(emoji["id"]) not in emojis:
            raise Violation(f"{path}.emoji.id", "Invalid emoji")
    elif not is_emoji(emoji.get("name")):
        raise Violation(f"{path}.emoji.name", "Invalid emoji")


def _check_media(path, media, filenames):
    scheme, _, name = media["url"].partition("://")
    if scheme == "attachment" and name not in filenames:
        raise Violation(f"{path}.url", f"The referenced attachment {name!r} was not found.")
