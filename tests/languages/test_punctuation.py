"""The colon after a name is the language's own, so that French has its space."""

import pytest

from bot.ui.localizer import localizer_for
from bot.ui.screens.deck_jokers import Entry, listed


@pytest.mark.parametrize(("language", "colon"), [("en", ": "), ("fr", "\u00a0: ")])
def test_a_joker_and_its_description_are_joined_as_the_language_does(language, colon):
    words, entries = localizer_for(language), [Entry("Rain", "Draw {2}.")]
    assert listed(words, entries) == f"Rain{colon}Draw {{2}}."
    assert listed(words, entries, bold=True) == f"**Rain**{colon}Draw {{2}}."
    assert listed(words, entries, bold=True, apart=True) == "**Rain**\nDraw {2}."
