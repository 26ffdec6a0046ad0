"""The editor's menus, for every effect and in every language."""

from itertools import product

import pytest

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.base_effect import SOME_NUMBERS, written_fields
from bot.engine.jokers.branches import MOST_EFFECTS, MOST_WAYS, BaseBranch, Chance
from bot.engine.jokers.effects import Reverse
from bot.engine.jokers.joker import Joker
from bot.ui import blocks
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from cogs.jokers import menus as joker_menus
from cogs.jokers.draft import KINDS, JokerDraft
from cogs.jokers.editor_screen import editor
from cogs.jokers.idle_effects import Idle
from cogs.jokers.menus import choice_label


@pytest.mark.parametrize("language", languages())
def test_every_choice_has_wording_of_its_own_that_fits_a_menu(language, caplog):
    words = localizer_for(language)
    for name, kind in (KINDS | {"answer": JokerAnswer}).items():
        assert all(len(words(f"effect-{name}-{part}")) <= 100 for part in ("label", "hint"))
        for field, values in kind.all_menus().items():
            labels = {choice_label(words, name, field, value) for value in values}
            assert len(labels) == len(values) and max(map(len, labels)) <= 100, (name, field)
    assert all(words(f"joker-idle-{reason}".replace("_", "-")) for reason in Idle)
    assert caplog.records == []


def most_menus(kind):
    """One for each field, and another for each that can hold a set of numbers."""
    return sum(1 + (SOME_NUMBERS in values) for values in kind.all_menus().values())


def crowded_drafts(effect):
    """The effect last on cards of every size, with and without a branch, and last in a way."""
    for count, ways in product(range(MOST_EFFECTS + 1), (2, MOST_WAYS - 1, MOST_WAYS)):
        before, empty = [Reverse()] * count, [()] * (ways - 1)
        cards = []
        if isinstance(effect, BaseBranch):
            cards = [([*before, effect.but(ways=[(), *empty]) or effect], count, None)]
        elif count < MOST_EFFECTS:
            cards = [
                ([*before, effect], count, None),
                ([Chance(ways=[(), *empty]), *before, effect], count + 1, None),
            ]
            if effect.on_play:
                cards.append(([Chance(ways=[[*before, effect], *empty])], count, 0))
        for steps, at, way in cards:
            yield JokerDraft(joker=Joker(name="Full", effects=steps), at=at, way=way, more=True)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_the_editor_fits_a_message_even_if_an_effect_shows_every_menu_that_it_has(kind, monkeypatch):
    menus = [blocks.select("menu", [blocks.option("A", "a")])] * most_menus(kind)
    monkeypatch.setattr(joker_menus, "choice_menus", lambda *_: menus)
    effect = kind.model_validate(dict.fromkeys(written_fields(kind), "Sing"))
    screens = [editor(localizer_for("en"), 1, draft, True, "Notice") for draft in crowded_drafts(effect)]
    assert max(len(list(walk(screen.blocks))) for screen in screens) <= blocks.MOST_COMPONENTS
