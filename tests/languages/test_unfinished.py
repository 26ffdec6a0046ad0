"""Made-up languages that are unfinished or faulty: what readers and the checks make of them."""

import pytest

from bot.cli.main import main
from bot.engine.jokers.effects import Draw, Give
from bot.screens.descriptions import describe_effect
from bot.ui import catalogue, localizer
from bot.ui.localizer import localizer_for
from cogs.settings.personal import language_names
from tests.languages import commands, faults

UNFINISHED = """
who-subject = { CAPITAL(who-noun) }
who-noun = ¿il prossimo
effect-draw = { who-subject } pesca { $amount ->
    [until] fino a { $cards } { $holding }
   *[other] { $amount }
}.
effect-give = { who-subject } dà { give-cards } { $who } { $giver }.
did-played = { $name } ha giocato { $card }.
did-reversed-you = Un avanzo: { $gone }
label-my-hand = La mia mano
command-event-name = serata
command-event-create-name = crea
refused-event-elsewhere = Usa `/uno avvia` in { $channels }.
board-figure-points = { $count } punti
"""
FAULTS = {
    "done-kicked = { $nobody }": "done-kicked: is not given $nobody",
    "done-rematch = Seated.": "done-rematch: leaves out $channel",
    "done-paused = { no-such-part }": "done-paused: includes no-such-part, which does not exist",
    'done-resumed = { PHRASE("nor-this") }': "done-resumed: includes nor-this, which does not exist",
    "done-stopped = { done-stopped }": "done-stopped: includes itself",
    "done-shelved = { $count ->\n    [one] No default\n}": "done-shelved = { $count ->: not valid Fluent",
    "board-title = A\nboard-title = B": "board-title: is defined 2 times",
    'board-empty = { "" }': "board-empty: is blank",
    f"label-next = {'w' * 31}": "label-next: can be 31 characters long, where 30 fit",
    f"joker-form-name = {'w' * 46}": "joker-form-name: can be 46 characters long, where 45 fit",
    f"effect-draw-hint = {'w' * 101}": "effect-draw-hint: can be 101 characters long, where 100 fit",
    "board-played = { $count ->\n  [one] 1\n *[other] { $count }\n}": "board-played: [one] is also",
    "stats-bluffs = { $bluffs ->\n  [eins] 1\n *[other] { $bluffs }\n}": "stats-bluffs: [eins] is not",
    "command-hand-name = My Hand": "command-hand-name: 'My Hand' is not",
    "command-table-name = stop": "command-table-name: 'stop' is also the name of a sibling",
    "label-previous = `/uno hand`": "label-previous: names `/uno hand`",
}
FOLDERS = {"it": UNFINISHED, "hi": "\n".join(FAULTS), "es": "", "pt-BR": ""}
CACHES = (
    catalogue.languages,
    catalogue.catalogue_of,
    localizer.localizer_for,
    localizer._localizer,
    faults.translated,
    faults.parts_in_use,
)


@pytest.fixture(scope="module", autouse=True)
def made_up_languages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    (folder / "en").symlink_to(catalogue.LOCALES / "en")
    (folder / "__pycache__").mkdir()
    for language, text in FOLDERS.items():
        (folder / language).mkdir()
        (folder / language / "phrases.ftl").write_text(text, encoding="utf-8")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(catalogue, "LOCALES", folder)
        for each in CACHES:
            each.cache_clear()
        yield
    for each in CACHES:
        each.cache_clear()


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ((None, "en-GB"), "en"),
        (("ja",), "en"),
        (("ja", "it", "en-US"), "it"),
        (("es-ES",), "es"),
        (("es-419",), "es"),
        (("pt-BR",), "pt-BR"),
        (("pt-br",), "pt-BR"),
        (("pt",), "pt-BR"),
    ],
)
def test_the_first_wish_that_the_bot_can_meet_wins(wishes, language):
    assert localizer_for(*wishes).language == language


def test_a_sentence_is_never_put_together_from_two_languages():
    italian, english = localizer_for("it"), localizer_for("en")
    assert describe_effect(italian, Draw(amount=2)) == "¿Il prossimo pesca 2."
    assert describe_effect(italian, Give()) == describe_effect(english, Give())
    assert italian("did-played-you", card="7") == "You played 7."


def test_english_that_stands_in_keeps_its_own_plurals_and_numbers():
    assert localizer_for("pt-BR")("board-played", count=0) == "0 matches"
    assert localizer_for("pt-BR")("board-played", count=12345) == "12,345 matches"
    assert localizer_for("it")("board-figure-points", count=12345) == "12.345 punti"


def test_english_that_stands_in_names_the_commands_and_buttons_that_its_reader_sees():
    assert "`/uno-event crea`" in localizer_for("it")("refused-event-none")
    assert "**La mia mano**" in localizer_for("it")("event-call-to-table", game="Final")


def test_a_translation_that_english_no_longer_has_is_not_used():
    assert not localizer_for("it").has("did-reversed-you")


def test_a_language_without_a_name_is_not_offered_as_english():
    assert list(language_names().values()) == ["English", "es", "hi", "it", "pt-BR"]


def test_one_command_lists_what_is_missing_or_left_over(capsys):
    assert main(["languages", "it"]) == 0
    listed = capsys.readouterr().out
    assert "missing  moderation.ftl: all " in listed
    assert "missing  effects.ftl: effect-skip\n" in listed
    assert "missing  effects.ftl: effect-give (it includes give-cards)\n" in listed
    assert "effect-draw\n" not in listed and "who-verb" not in listed
    assert [line for line in listed.splitlines() if "unused" in line] == [
        "  unused   phrases.ftl: did-reversed-you"
    ]
    assert [main(["languages", "--strict", each]) for each in ("en", "it", "xx")] == [0, 1, 1]


async def test_an_unfinished_language_passes_the_checks_and_each_fault_is_named():
    uno = await commands.registered()

    def found(language):
        in_commands = [*commands.name_faults(uno, language), *commands.mention_faults(uno, language)]
        return [fault for check in faults.CHECKS for fault in check(language)] + in_commands

    assert found("it") == found("pt-BR") == []
    named = found("hi")
    assert [fault for fault in FAULTS.values() if not any(each.startswith(fault) for each in named)] == []
