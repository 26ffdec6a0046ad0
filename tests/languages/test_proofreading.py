"""`python -m tests.languages`. The scenes that are also photographed are played in `tests/screenshots`."""

from bot.ui.localizer import localizer_for
from tests.languages.__main__ import main
from tests.languages.scenes import SCENES


def test_it_prints_screens_jokers_and_commands_in_a_language(capsys):
    def printed(*arguments):
        main(["tr", *arguments])
        return capsys.readouterr().out

    words = localizer_for("tr")
    screens = printed("screens", "--scene", *(scene.__name__ for scene in SCENES))
    assert f"[{words('label-blank')}] [{words('label-cancel')}]" in screens
    assert f"· {words('effect-draw-label')} — {words('effect-draw-hint')}" in screens
    assert f"{words('joker-form-name')}: ____" in screens
    assert printed("jokers", "--count", "90").count("\ntr: ") == 90
    assert f"{words('command-start-name')} (start): {words('command-start')}" in printed("commands")
