"""Print a language as its readers meet it, to proofread it."""

import argparse
import asyncio
from contextlib import suppress
from random import Random

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import BRANCHES
from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.gallery import GALLERY
from bot.screens.descriptions import describe_effect, describe_joker
from bot.ui.catalogue import ENGLISH, languages
from bot.ui.localizer import localizer_for
from tests.engine.random_jokers import any_block, any_joker
from tests.languages import commands, faults
from tests.languages.screens import SCENES, screens
from tests.loopback.commands import MOST_CHARACTERS, size_of

BLOCKS = EFFECTS | BRANCHES | {"answer": JokerAnswer}


async def print_screens(arguments):
    async for name, text in screens(commands.discord_locales(arguments.language)[0], arguments.scene):
        print(f"\n━━━ {name}\n{text}")


async def print_jokers(arguments):
    """The ready-made Jokers, then single effects, and every fourth a whole card."""
    chance, both = Random(arguments.seed), [localizer_for(ENGLISH), localizer_for(arguments.language)]
    said = {}
    for joker in () if arguments.effect else GALLERY:
        english, own = (f"{words.written(joker.name)}: {describe_joker(words, joker)}" for words in both)
        said[english] = own
    kinds = [BLOCKS[name] for name in arguments.effect or [*EFFECTS, "if", "answer"]]
    for attempt in range(arguments.count * 20):
        if len(said) >= arguments.count:
            break
        if not arguments.effect and len(said) % 4 == 0:
            describe, subject = describe_joker, any_joker(chance)
        else:
            kind = kinds[attempt % len(kinds)]
            ways = {"ways": [[], []]} if "ways" in kind.model_fields else {}
            describe, subject = describe_effect, any_block(chance, kind, **ways)
        english, own = (describe(words, subject) for words in both)
        said[english] = own
    for english, own in said.items():
        print(f"en: {english}\n{arguments.language}: {own}\n")


async def print_commands(arguments):
    every, locale = await commands.registered(), commands.discord_locales(arguments.language)[0]

    def show(part, depth):
        name, description = (commands.localized(part, field, locale) for field in ("name", "description"))
        choices = " | ".join(commands.localized(each, "name", locale) for each in part.get("choices", ()))
        print(f"{'  ' * depth}{name} ({part['name']}): {description} {choices and f'[{choices}]'}".rstrip())
        for each in part.get("options", ()):
            show(each, depth + 1)

    for command in every.values():
        show(command, 0)
        print(f"With every language: {size_of(command):,} of {MOST_CHARACTERS:,} characters\n")


async def print_limits(arguments):
    for name, most in sorted(faults.limits().items()):
        print(most, name)


def main(argv=None):
    parser = argparse.ArgumentParser(prog="python -m tests.languages", description=__doc__)
    parser.add_argument("language", choices=languages())
    parts = parser.add_subparsers(required=True)

    def part(name, printer, summary):
        added = parts.add_parser(name, help=summary)
        added.set_defaults(printer=printer)
        return added

    whole = part("screens", print_screens, "whole screens, with their buttons and menus")
    whole.add_argument("--scene", choices=SCENES, nargs="+", default=SCENES, help="only these")
    jokers = part("jokers", print_jokers, "generated Joker descriptions, beside their English")
    jokers.add_argument("--count", type=int, default=300)
    jokers.add_argument("--seed", type=int, default=0, help="another seed gives other Jokers")
    jokers.add_argument("--effect", choices=BLOCKS, nargs="+", help="only these, each by itself")
    part("commands", print_commands, "the slash commands, and the size of their list")
    part("limits", print_limits, "the most characters for each message that goes on a control")
    arguments = parser.parse_args(argv)
    asyncio.run(arguments.printer(arguments))


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        main()
