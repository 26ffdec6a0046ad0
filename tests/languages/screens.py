"""Whole screens as text, as the real bot sends them in a simulated server."""

import re

from bot.ui.blocks import Kind
from bot.ui.text import length
from tests.e2e.seen import Seen
from tests.languages import scenes as for_reading
from tests.languages.faults import BUTTON_ON_A_PHONE
from tests.screenshots import scenes as for_pictures
from tests.screenshots.studio import open_stage

SCENES = {scene.__name__: scene for scene in (*for_pictures.SCENES, *for_reading.SCENES)}


async def screens(locale, scenes):
    """Each screen's name and text. A menu's options are listed the first time that they are seen."""
    listed = set()
    async with open_stage(locale, art=False) as studio:
        for scene in scenes:
            async for name, shown in SCENES[scene](studio):
                yield f"{scene}: {name}", _readable("\n".join(_whole(shown, listed)))


def _whole(shown, listed):
    if isinstance(shown, Seen):
        return [*filter(None, [shown.raw.content]), *_lines(shown.raw.components, listed)]
    return [
        f"Form: {shown.modal['title']}",
        *(f"  {each['label']}: ____" for each in shown.modal["components"]),
    ]


def _lines(blocks, listed):
    for block in blocks:
        inner = block.get("components", [])
        if inner and all(each["type"] == Kind.BUTTON for each in inner):
            yield " ".join(map(_button, inner))
        elif block["type"] == Kind.BUTTON:
            yield _button(block)
        elif "custom_id" in block:
            yield from _menu(block, listed)
        elif "content" in block:
            yield block["content"]
        else:
            yield from _lines([*inner, *filter(None, [block.get("accessory")])], listed)


def _button(button):
    too_wide = " ⚠ TOO WIDE" if length(button.get("label", "")) > BUTTON_ON_A_PHONE else ""
    return f"[{_with_emoji(button)}{too_wide}]"


def _with_emoji(control):
    return f"{control.get('emoji', {}).get('name', '')} {control.get('label', '')}".strip()


def _menu(menu, listed):
    options = menu.get("options", ())
    chosen = ", ".join(each["label"] for each in options if each.get("default"))
    yield f"[{chosen or menu.get('placeholder', '')} ▾]"
    for option in options:
        line = " — ".join(filter(None, [_with_emoji(option), option.get("description")]))
        if line not in listed:
            listed.add(line)
            yield f"    · {line}"


def _readable(text):
    """With stand-ins for the tags that Discord draws."""
    tags = {
        r"<t:\d+:R>": "‹in 2 minutes›",
        r"<t:\d+:\w>": "‹date›",
        r"<#\d+>": "#channel",
        r"<@&?\d+>": "@someone",
    }
    for tag, stand_in in tags.items():
        text = re.sub(tag, stand_in, text)
    return re.sub("[\u2060\u200b]", "", text).replace("\u00a0", " ")
