import pytest

from bot.ui.catalogue import Catalogue, split
from bot.ui.localizer import localizer_for

MESSAGES = """
plain = { $name } played { $card }
chosen = { $name } { $why ->
    [bluff] bluffed
   *[other] took { NUMBER($count) }
}
including = { chosen } and { $why }
capital = { CAPITAL($name) } won
"""


@pytest.mark.parametrize(
    ("message", "variables"),
    [
        ("plain", {"name", "card"}),
        ("chosen", {"name", "count"}),
        ("including", {"name", "count"}),
        ("capital", set()),
    ],
)
def test_only_text_that_decides_nothing_is_put_in_afterwards(message, variables):
    assert Catalogue(split(MESSAGES)).only_shows(message) == variables


def test_a_sentence_that_is_used_again_has_its_own_names():
    words = localizer_for("en")
    first, second = (words("did-played", name=name, card="Red 7") for name in ("Ada", "\0card\0"))
    assert "Ada" in first and second == first.replace("Ada", "\0card\0")
