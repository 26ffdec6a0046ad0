"""Discord's limits on the number of components, which plain dicts would not otherwise meet before sending."""

import pytest

from bot.ui import blocks
from bot.ui.message import Message, walk


def buttons(count):
    return [blocks.button("Tap", f"uno:tap:{number}") for number in range(count)]


def test_a_message_holds_forty_components_counting_the_nested_ones():
    def card(texts):
        beside = blocks.beside("Top", blocks.thumbnail("attachment://top.png", "A card"))
        return blocks.card(beside, *blocks.rows(buttons(25)), *(blocks.text("Line") for _ in range(texts)))

    assert len(list(walk(Message(card(6)).blocks))) == 40
    with pytest.raises(ValueError, match="41 components"):
        Message(card(7))


def test_a_menu_holds_twenty_five_options():
    options = [blocks.option("Choice", number) for number in range(26)]
    assert blocks.select("uno:menu", options[:25])["components"][0]["options"] == options[:25]
    with pytest.raises(ValueError, match="26 options"):
        blocks.select("uno:menu", options)


def test_a_form_holds_five_fields():
    fields = [blocks.field(str(number), "Name", longest=10) for number in range(6)]
    assert blocks.form("uno:form", "Title", *fields[:5])["components"] == fields[:5]
    with pytest.raises(ValueError, match="6 fields"):
        blocks.form("uno:form", "Title", *fields)
