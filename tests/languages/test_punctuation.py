"""The marks that join one text to the next."""

import pytest

from bot.screens.deck_jokers import Entry, listed
from bot.ui.catalogue import asked_for, catalogue_of, languages
from bot.ui.localizer import localizer_for
from tests.languages import faults


@pytest.mark.parametrize(("language", "colon"), [("en", ": "), ("fr", "\u00a0: ")])
def test_a_joker_and_its_description_are_joined_as_the_language_does(language, colon):
    words, entries = localizer_for(language), [Entry("Rain", "Draw {2}.")]
    assert listed(words, entries) == f"Rain{colon}Draw {{2}}."
    assert listed(words, entries, bold=True) == f"**Rain**{colon}Draw {{2}}."
    assert listed(words, entries, bold=True, apart=True) == "**Rain**\nDraw {2}."


def worded(language, names):
    words, catalogue = localizer_for(language), catalogue_of(language)
    return {name: words(name, **dict.fromkeys(faults.variables(catalogue, name), 2)) for name in names}


@pytest.mark.parametrize("language", languages())
def test_what_happened_ends_in_a_stop_since_the_next_sentence_shares_its_line(language):
    words = localizer_for(language)
    told = [name for name in asked_for() if name.startswith(("did-", "noted-")) and words.translates(name)]
    said = worded(language, told)
    assert {name: text for name, text in said.items() if not text.endswith((".", "!"))} == {}


@pytest.mark.parametrize("language", languages())
def test_bold_marks_come_in_pairs_around_something(language):
    said = worded(language, asked_for())
    assert {name: text for name, text in said.items() if "****" in text or text.count("**") % 2} == {}
