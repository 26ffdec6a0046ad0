"""Take the README's pictures again, or with --all a picture of every screen. It needs Chromium."""

import argparse
import asyncio
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.ui.catalogue import languages
from tests.browser.chromium import PROGRAM
from tests.screenshots import scenes, sheets
from tests.screenshots.camera import WIDTHS
from tests.screenshots.party_scenes import a_few_turns
from tests.screenshots.studio import open_studio

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FOR_THE_README = {
    "table-4": ("table.png", "desktop"),
    "hand-4-players": ("hand.png", "phone"),
    "joker-editor": ("joker-editor.png", "desktop"),
    "match-end": ("results.png", "desktop"),
}
ANIMATION = "turns.gif"


async def _picture(studio, message, size):
    return Image.open(BytesIO(await studio.camera.take(message, size))).convert("RGB")


async def readme(folder):
    async with open_studio("en-US", art=True, scale=2) as studio:
        for scene in (scenes.a_whole_match, scenes.joker_editor):
            async for name, message in scene(studio):
                if name in FOR_THE_README:
                    filename, size = FOR_THE_README[name]
                    (await _picture(studio, message, size)).quantize().save(folder / filename, optimize=True)
                    print(folder / filename)
        frames = [
            [await _picture(studio, each, "phone") for each in row] async for row in a_few_turns(studio)
        ]
        sheets.animation(frames, folder / ANIMATION)
        print(folder / ANIMATION)


async def everything(folder, chosen, locale, sizes, art):
    taken = {size: [] for size in sizes}
    async with open_studio(locale, art=art, scale=1) as studio:
        for scene in chosen:
            async for name, message in scene(studio):
                for size, paths in taken.items():
                    paths.append(folder / size / f"{name}.png")
                    paths[-1].parent.mkdir(parents=True, exist_ok=True)
                    paths[-1].write_bytes(await studio.camera.take(message, size))
                print(paths[-1], flush=True)
    for size, paths in taken.items():
        for old in folder.glob(f"sheet-{size}-*.png"):
            old.unlink()
        for number, sheet in enumerate(sheets.contact_sheets(paths), 1):
            sheet.save(folder / f"sheet-{size}-{number}.png")


def main():
    by_name = {scene.__name__: scene for scene in scenes.SCENES}
    parser = argparse.ArgumentParser(prog="python -m tests.screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="write every screen and contact sheets here")
    parser.add_argument("--language", choices=languages(), default="en", help="with --all")
    parser.add_argument("--scene", choices=by_name, nargs="+", default=by_name, help="with --all: only these")
    parser.add_argument("--only", choices=("art", "unicode"), help="with --all: with card art, or without")
    parser.add_argument("--width", choices=WIDTHS, nargs="+", default=WIDTHS, help="with --all: only these")
    arguments = parser.parse_args()
    if not PROGRAM:
        sys.exit("Install Chromium first: there is no `chromium` on PATH.")
    if not arguments.all:
        asyncio.run(readme(IMAGES))
        return
    locale = "en-US" if arguments.language == "en" else arguments.language
    for look in [arguments.only] if arguments.only else ["art", "unicode"]:
        chosen = [by_name[name] for name in arguments.scene]
        asyncio.run(everything(arguments.all / look, chosen, locale, arguments.width, art=look == "art"))
    deck = sheets.deck()
    deck.save(arguments.all / "deck.png")
    deck.convert("L").save(arguments.all / "deck-greyscale.png")


if __name__ == "__main__":
    main()
