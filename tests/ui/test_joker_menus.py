"""The editor's menus, for every effect and in every language."""

import pytest

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.idle import Idle
from bot.ui.editors.joker_draft import KINDS
from bot.ui.editors.joker_menus import choice_label
from bot.ui.localizer import languages, localizer_for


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
