import re

import pytest

from bot.ui import blocks
from bot.ui.message import MOST_TEXT, Message
from bot.ui.text import clip, escape, length, quote, short_name

TRICKS = [
    "@everyone",
    "<@123456789012345678>",
    "<#123456789012345678>",
    "<t:0:R>",
    "[a](https://a.example) [b](https://b.example)",
    "discord.gg/abc",
    "# Heading",
    "-# small",
    "1. first",
    "> quoted",
    "**bold** __under__ ||hidden|| ~~gone~~ `code`",
    "ends in \\",
]


@pytest.mark.parametrize("trick", TRICKS)
def test_escaping_leaves_nothing_that_discord_would_read_and_loses_nothing(trick):
    escaped = escape(trick)
    assert not re.search(r"[\\*_~`|<>\[\]()#@:/.-]", re.sub(r"\\.", "", escaped))
    assert re.sub(r"\\(.)", r"\1", escaped).replace("\u200b", "") == trick


def test_a_quotation_cannot_be_closed_from_inside():
    assert quote("a` @everyone ``b\n# c").count("`") == 2
    assert "\n" not in quote("a\n# b")


def test_direction_marks_go_and_right_to_left_writing_keeps_to_itself():
    assert escape("\u202eAda") == "Ada"
    assert escape("שלום") == "\u2068שלום\u2069"


def test_a_name_that_would_not_show_is_still_something():
    assert short_name("\u3164\u200b") == "?"


def test_clipping_counts_as_discord_does_and_splits_no_character():
    assert clip("🦁" * 5, 6) == "🦁🦁…"
    assert clip("🦁" * 3, 6) == "🦁🦁🦁"


def test_a_message_with_too_much_text_loses_whole_lines_from_its_longest_part():
    line = quote("🦁" * 100)
    message = Message(blocks.text("Your turn"), blocks.text("\n".join([line] * 30)))
    head, body = (block["content"] for block in message.blocks)
    assert head == "Your turn"
    assert set(body.split("\n")) == {line, "…"}
    assert MOST_TEXT - 220 < length(head + body) <= MOST_TEXT


@pytest.mark.parametrize(
    "grapheme", ["🇧🇷", "👍🏽", "👨\u200d👩\u200d👧", "e\u0301", "1\ufe0f\u20e3", "कि", "\u1112\u1161\u11ab"]
)
def test_clipping_keeps_a_grapheme_whole_or_leaves_it_out(grapheme):
    text = grapheme * 6
    for most in range(1, length(text)):
        assert clip(text, most) == grapheme * ((most - 1) // length(grapheme)) + "…"
