import pytest

from bot.engine.refusal import Refused
from bot.ui import zones


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Berlin time", "Europe/Berlin"),
        ("heure de Paris", "Europe/Paris"),
        ("hora de Madrid", "Europe/Madrid"),
        ("Portland, OR", "America/Los_Angeles"),
        ("Birmingham, AL", "America/Chicago"),
        ("Birmingham, UK", "Europe/London"),
        ("Atlanta, Georgia", "America/New_York"),
        ("Tbilisi, Georgia", "Asia/Tbilisi"),
    ],
)
def test_a_place_is_found_with_the_words_that_people_add(typed, meant):
    assert zones.named(typed) == meant


def test_a_state_with_a_countrys_name_is_asked_about():
    with pytest.raises(Refused) as raised:
        zones.named("Georgia")
    assert raised.value.reason == "zone-ambiguous"
