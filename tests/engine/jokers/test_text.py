"""Names and dares are cleaned on the way in, and what is clean stays as it is."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.engine.jokers.effects import Dare
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.text import plain_line
from tests.engine.strategies import seeded

ACCENT = "\u0301"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "text",
    ["Şans Kartı", "ジョーカー", "می\u200cخواهم", "क्षत्रिय", "👩\u200d🚀", SCOTLAND, "1️⃣", "**@everyone**"],
)
def test_any_script_and_any_emoji_is_kept_as_written(text):
    assert plain_line(text) == text


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("  Big \t draw\r\n# now\u2028too ", "Big draw # now too"),
        ("\u202eDraw\u202c \u2066two\u2069\u200f", "Draw two"),
        ("Dr\x00a\x1bw\ud800", "Draw"),
        ("a \u200b \u3164 b", "a b"),
    ],
)
def test_line_breaks_direction_marks_and_control_characters_go(text, clean):
    assert plain_line(text) == clean


@pytest.mark.parametrize("between", ["", "\u200b", "\u3164", "\u200d"])
def test_a_letter_carries_four_marks_at_most_whatever_is_slipped_between_them(between):
    assert plain_line("a" + (ACCENT * 3 + between) * 5).count(ACCENT) == 4


def test_each_letter_has_its_own_marks():
    assert plain_line(("a" + ACCENT * 4) * 3).count(ACCENT) == 12


@seeded(200)
@given(st.text(st.sampled_from(f"a \n\x00\u200b\u200d\u202e\u3164{ACCENT * 8}"), min_size=8))
def test_cleaning_twice_changes_nothing_so_a_saved_joker_loads_the_same(text):
    assert plain_line(plain_line(text)) == plain_line(text)


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "\u200d", "\u3164\u2800", ACCENT])
def test_a_name_or_dare_that_shows_nothing_is_refused(text):
    with pytest.raises(ValidationError, match="name"):
        Joker(name=text)
    with pytest.raises(ValidationError, match="text"):
        Dare(text=text)


def test_a_name_has_32_characters_and_a_dare_200_once_cleaned():
    assert Joker(name=f" {'n' * 32}\u200b").name == "n" * 32
    assert Dare(text=f"{'d' * 200}\n").text == "d" * 200
    with pytest.raises(ValidationError, match="at most 32"):
        Joker(name="n" * 33)
    with pytest.raises(ValidationError, match="at most 200"):
        Dare(text="d" * 201)


@pytest.mark.parametrize("emoji", ["🦁", " 🦁 ", "👩\u200d🚀", "🇹🇷", "❤️", SCOTLAND])
def test_a_joker_takes_one_standard_emoji(emoji):
    assert Joker(name="Joker", emoji=emoji).emoji == emoji.strip()


@pytest.mark.parametrize("emoji", ["x", "🦁🦁", ":lion:", "<:lion:123456789012345678>"])
def test_anything_else_is_no_emoji(emoji):
    with pytest.raises(ValidationError, match="one standard emoji"):
        Joker(name="Joker", emoji=emoji)
