"""An import takes what the editor takes, and a refusal says what is allowed."""

import pytest

from bot.engine.refusal import Refused
from bot.interactions.router import why
from bot.store.joker_file import exchange
from bot.ui.localizer import localizer_for
from tests.store.joker_file.files import one_effect, one_joker, one_setup

ALLOWED = {
    "`1–30, largest_hand, all, half, same, die, turned_card, named_colour, until`": one_effect(
        effect="draw", amount=99
    ),
    "`left, right`": one_effect(effect="pass", direction="up"),
    "between you and someone else": one_effect(effect="give", who="me"),
    "`effect, holding, who, turns`": one_effect(effect="skip", whom="me"),
    "`[…]`": one_joker(effects="draw"),
    "one standard emoji, such as": one_joker(emoji="<:party:1>"),
    "`0, 50–1000`": one_setup(rules={"target": 49}),
    "`true, false`": one_setup(rules={"jump_in": "perhaps"}),
    "`15–86400, null`": one_setup(turn_seconds=5),
    "`{…}`": '{"jokers": [null]}',
}


@pytest.mark.parametrize("allowed", ALLOWED)
def test_a_refusal_says_what_is_allowed(allowed):
    with pytest.raises(Refused) as refused:
        exchange.read(ALLOWED[allowed].encode())

    assert allowed in why(localizer_for(), refused.value)


@pytest.mark.parametrize("emoji", [":fire:", "fire", " :Fire: ", "🔥"])
def test_an_emoji_may_be_spelt_as_in_the_form(emoji):
    assert exchange.read(one_joker(emoji=emoji).encode()).jokers[1].emoji == "🔥"


def test_a_file_cannot_name_a_jokers_id():
    [preset] = exchange.read(one_setup(origins=[{"joker_id": 1}]).encode()).presets

    assert preset.setup.origins == ()
