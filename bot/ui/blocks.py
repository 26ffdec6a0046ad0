"""Components V2 as plain data.

discord.py's views are not used: they are kept in memory, and take longer to build than a move takes to
make. Counts are checked here and in `Message`, as the views would check them. A button's `custom_id` says all
that it means, and `router.py` reads it back.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import Any

from bot.ui.text import clip

Block = dict[str, Any]
Emoji = dict[str, str]

PREFIX = "uno"
ROW_WIDTH = 5
MOST_OPTIONS = 25
MOST_COMPONENTS = 40
MOST_FIELDS = 5
NEUTRAL = 0x6D5BD0


class Kind(IntEnum):
    ROW = 1
    BUTTON = 2
    SELECT = 3
    INPUT = 4
    ROLE_SELECT = 6
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


def check_count(count: int, most: int, what: str) -> None:
    """Raise a clear error for a count that would make Discord refuse the whole message."""
    if count > most:
        raise ValueError(f"{count} {what}, where Discord takes at most {most}")


def route(verb: str, *arguments: object) -> str:
    """The `custom_id` that calls the handler listed under `verb` with these arguments."""
    return ":".join((PREFIX, verb, *map(str, arguments)))


def text(content: str) -> Block:
    return {"type": Kind.TEXT, "content": content}


def button(
    label: str, to: str, style: Style = Style.PLAIN, *, emoji: Emoji | None = None, enabled: bool = True
) -> Block:
    block: Block = {"type": Kind.BUTTON, "style": style, "label": clip(label, 80), "custom_id": to}
    if emoji:
        block["emoji"] = emoji
    if not enabled:
        block["disabled"] = True
    return block


def tab(label: str, to: str, chosen: bool) -> Block:
    """A button that is highlighted while it is the chosen one."""
    return button(label, to, Style.PRIMARY if chosen else Style.PLAIN)


def rows(buttons: Sequence[Block], width: int = ROW_WIDTH) -> list[Block]:
    return [
        {"type": Kind.ROW, "components": list(buttons[start : start + width])}
        for start in range(0, len(buttons), width)
    ]


def option(
    label: str, value: object, description: str = "", *, chosen: bool = False, emoji: Emoji | None = None
) -> Block:
    block: Block = {"label": clip(label, 100), "value": str(value), "default": chosen}
    if description:
        block["description"] = clip(description, 100)
    if emoji:
        block["emoji"] = emoji
    return block


def select(
    to: str, options: Iterable[Block], placeholder: str = "", *, least: int = 1, most: int = 1
) -> Block:
    """A select menu, in a row of its own."""
    menu: Block = {"type": Kind.SELECT, "custom_id": to, "options": list(options)}
    check_count(len(menu["options"]), MOST_OPTIONS, "options")
    menu |= {"min_values": least, "max_values": min(most, len(menu["options"]))}
    if placeholder:
        menu["placeholder"] = clip(placeholder, 150)
    return {"type": Kind.ROW, "components": [menu]}


def one_of(to: str, labels: Mapping[str, str], chosen: str) -> Block:
    """A menu that shows a setting's value. `labels` has the label of each value."""
    return select(to, (option(label, value, chosen=value == chosen) for value, label in labels.items()))


def selects(to: Callable[[int], str], options: Sequence[Block], placeholder: str) -> list[Block]:
    """As many menus as the options need. `to` makes each one's route from the place of its first option."""
    starts = range(0, len(options), MOST_OPTIONS)
    return [select(to(start), options[start : start + MOST_OPTIONS], placeholder) for start in starts]


def beside(content: str, accessory: Block | None) -> Block:
    """Text with a picture or a button at its side."""
    if accessory is None:
        return text(content)
    return {"type": Kind.SECTION, "components": [text(content)], "accessory": accessory}


def thumbnail(url: str, alt: str) -> Block:
    return {"type": Kind.THUMBNAIL, "media": {"url": url}, "description": clip(alt, 1024)}


def picture(filename: str, alt: str) -> Block:
    item = {"media": {"url": f"attachment://{filename}"}, "description": clip(alt, 1024)}
    return {"type": Kind.GALLERY, "items": [item]}


def download(filename: str) -> Block:
    return {"type": Kind.FILE, "file": {"url": f"attachment://{filename}"}}


def separator() -> Block:
    return {"type": Kind.SEPARATOR}


def card(*blocks: Block, accent: int = NEUTRAL) -> Block:
    return {"type": Kind.CONTAINER, "accent_color": accent, "components": list(blocks)}


def field(
    name: str, label: str, value: str = "", *, longest: int, required: bool = True, hint: str = ""
) -> Block:
    """A text input for a form. The `hint` shows while it is empty."""
    line = {"type": Kind.INPUT, "custom_id": name, "style": 1, "max_length": longest, "required": required}
    return {
        "type": Kind.LABEL,
        "label": clip(label, 45),
        "component": line
        | ({"value": value} if value else {})
        | ({"placeholder": clip(hint, 100)} if hint else {}),
    }


def form(to: str, title: str, *fields: Block) -> Block:
    check_count(len(fields), MOST_FIELDS, "fields")
    return {"custom_id": to, "title": clip(title, 45), "components": list(fields)}
