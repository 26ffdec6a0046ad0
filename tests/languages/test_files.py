"""Every message, in every folder of `bot/locales`."""

import asyncio

import discord
import pytest

from bot.engine.events import EventKind
from bot.tables.table import Ending, Noted
from bot.ui.catalogue import ENGLISH, asked_for, catalogue_of, languages, sources, split
from bot.ui.localizer import localizer_for
from tests.languages import commands, faults
from tests.loopback.commands import MOST_CHARACTERS, size_of

every_language = pytest.mark.parametrize("language", languages())


@pytest.fixture(scope="module")
def uno():
    return asyncio.run(commands.registered())


def require_none(found):
    if found := sorted(set(found)):
        pytest.fail("\n".join(found), pytrace=False)


@every_language
def test_the_messages_have_no_fault(language, caplog):
    found = [fault for check in faults.CHECKS for fault in check(language)]
    require_none([*found, *caplog.messages])


@every_language
def test_a_message_is_in_the_same_file_as_its_english(language):
    english = {name: file for file, text in sources(ENGLISH).items() for name in split(text)}
    asked = set(asked_for())
    require_none(
        f"{name}: is in {file}, and belongs in {english[name]}"
        for file, text in sources(language).items()
        for name in asked.intersection(split(text))
        if english[name] != file
    )


@every_language
def test_the_folder_is_named_after_a_locale_of_discords(language):
    assert language in {name for each in discord.Locale for name in (each.value, each.value.split("-")[0])}
    assert commands.discord_locales(language)


@every_language
def test_commands_have_names_that_discord_takes_and_texts_use_them(language, uno):
    locale = commands.discord_locales(language)[0]
    require_none([*commands.name_faults(uno, locale), *commands.mention_faults(uno, language)])


def test_the_command_list_fits_with_the_longest_translation_of_each_field(uno):
    for command in uno.values():
        grown = [f"{name} in {locale}: +{more}" for more, name, locale in sorted(commands.growth(command))]
        assert size_of(command) <= MOST_CHARACTERS, f"Shorten these first: {grown[-10:]}"


def test_the_code_asks_only_for_messages_that_exist_and_gives_them_their_variables():
    asked = [(f"refused-{reason}", facts) for reason, facts in faults.literal_calls("Refused")]
    asked += faults.literal_calls("words")
    assert len(asked) > 100
    for name, facts in asked:
        assert name in asked_for()
        assert None in facts or faults.variables(catalogue_of(ENGLISH), name) <= facts, name


@pytest.mark.parametrize(("prefix", "kinds"), [("did", EventKind), ("noted", Noted), ("ended", Ending)])
def test_everything_that_can_happen_has_words(prefix, kinds):
    assert [kind for kind in kinds if not localizer_for(ENGLISH).has(f"{prefix}-{kind}")] in (
        [],
        [EventKind.WENT_OUT],
    )
