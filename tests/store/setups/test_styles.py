from itertools import permutations, product

import pytest

from bot.engine.house_rules import HouseRules, clashes
from bot.engine.jokers.gallery import BLANK
from bot.store.setup import Setup
from bot.store.setups.styles import STYLES, reconciled, style_of, turned_off, with_changes, with_style
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for

EXCLUSIVE = {"partners": True, "play_on": True, "mercy": 20, "scoring": "knockout", "deck": "no_mercy"}


@pytest.mark.parametrize(("first", "second"), list(permutations(EXCLUSIVE, 2)))
def test_the_later_of_two_rules_wins_and_the_other_is_named_only_if_they_clash(first, second):
    before, change = HouseRules(**{first: EXCLUSIVE[first]}), {second: EXCLUSIVE[second]}
    clash = bool(clashes(dict(before) | change))
    assert reconciled(before, change) == HouseRules(**(({} if clash else dict(before)) | change))
    assert turned_off(before, change) == ([(first, second)] if clash else [])


def test_any_style_replaces_any_rules_and_is_recognised():
    starts = [*STYLES.values(), *(HouseRules(**{key: value}) for key, value in EXCLUSIVE.items())]
    for rules, name in product(starts, STYLES):
        assert style_of(with_style(Setup(rules=rules), name).rules) == name
    assert style_of(HouseRules(jump_in=True)) is None


def test_no_mercy_starts_at_1000_without_jokers_and_classic_gets_the_servers_own_back():
    usual = Setup(jokers=(BLANK,), turn_seconds=30).with_rules(target=300)
    harsh = with_style(usual, "no_mercy", usual)
    assert (harsh.rules.target, harsh.jokers, harsh.turn_seconds) == (1000, (), 30)
    assert with_style(harsh, "official", usual) == usual
    assert with_style(with_style(Setup(), "no_mercy"), "official") == Setup()


def test_a_length_chosen_for_the_table_outlasts_a_change_of_deck():
    assert with_changes(Setup().with_rules(target=0), {"deck": "no_mercy"}).rules.target == 0


@pytest.mark.parametrize("language", languages())
def test_each_style_is_explained_within_a_menus_line(language):
    for name in STYLES:
        assert 20 < len(localizer_for(language)(f"style-{name}-means")) <= 100
