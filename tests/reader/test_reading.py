import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.engine.jokers.branches import BRANCHES
from bot.engine.jokers.effects import EFFECTS
from bot.engine.jokers.joker import Joker
from bot.reader.reading import LONGEST_TEXT, read
from bot.reader.search import search
from bot.reader.vocabulary import entries
from bot.ui.catalogue import languages
from bot.ui.localizer import localizer_for
from tests.reader.labelled import card, cases, essence
from tests.reader.nonsense import words_of
from tests.sizes import sized


@pytest.mark.parametrize("language", languages())
def test_the_labelled_rules_are_read(language):
    places = [case.place() for case in cases(language)]
    assert sum(place is not None for place in places) >= 0.95 * len(places)
    assert places.count(0) >= 0.9 * len(places)


@pytest.mark.parametrize("language", languages())
def test_what_no_joker_can_do_gets_no_reading(language):
    assert [case.text for case in cases(language) if case.label == "-" and case.place() is None] == []


@pytest.mark.parametrize("language", languages())
def test_every_effect_and_branch_can_be_written(language):
    jokers = [card(case.label) for case in cases(language) if case.label != "-" and case.place() is not None]
    steps = {step.effect for joker in jokers for step in (*joker.effects, joker.answer) if step}
    assert {*EFFECTS, *BRANCHES, "answer"} - steps == set()


@pytest.mark.parametrize("language", languages())
def test_a_vocabulary_uses_only_the_senses_of_english_and_every_reason_has_a_message(language):
    def senses(language):
        return {sense.partition("-")[0] for meaning in entries(language) for sense in meaning.split()}

    assert senses(language) - senses("en") <= {"postposed", "either_owner"}
    reasons = [meaning for meaning in entries(language) if meaning.startswith("cannot-")]
    assert reasons and all(localizer_for(language).translates(f"reader-{reason}") for reason in reasons)


@pytest.mark.parametrize(
    "text", ["EVERYONE ELSE DRAWS TWO!!!", "evryone else drwas 2", "éveryone  else\ndraaaws 2 🎉"]
)
def test_case_typos_and_accents_are_forgiven(text):
    assert essence(read(text).readings[0]) == essence(card("draw others amount=2"))


def test_words_that_were_not_used_come_back_as_typed():
    understood = read("Kaboom: next player draws 4")
    assert essence(understood.readings[0]) == essence(card("draw next amount=4"))
    assert understood.unknown == ("Kaboom",)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("next player draws 2 and I win", "win"),
        ("revive an eliminated player", "revive"),
        ("next player draws 31", "number"),
        ("skip the next player 6 times", "number"),
        ("next player draws 1 every turn", "repeating"),
        ("take 20 points from the leader", "score"),
        ("no red for the rest of the round", "colour-ban"),
        ("skip, " * 7, "involved"),
        ("x" * (LONGEST_TEXT + 1), "length"),
    ],
)
def test_what_cannot_be_done_is_said_and_nothing_near_it_is_offered(text, reason):
    understood = read(text)
    assert (understood.readings, understood.impossible) == ((), (f"reader-cannot-{reason}",))


def test_a_dare_keeps_its_words_and_is_not_offered_where_dares_are_off():
    text = "The next player must sing **Happy Birthday**, or draw 3"
    assert read(text).readings[0].effects[0].text == "sing **Happy Birthday**"
    assert read(text, dares=False).readings == ()
    assert read("next player sings or draws 3", dares=False).impossible == ("reader-cannot-dare",)


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "next player must sing a song or 4 cards", "sing a song"),
        ("de", "der nächste muss ein Lied singen sonst 4 Karten", "ein Lied singen"),
        ("fr", "le suivant doit chanter sinon 4 cartes", "chanter"),
    ],
)
def test_a_forfeit_needs_no_verb(language, text, words):
    dare = read(text, language).readings[0].effects[0]
    assert (dare.text, dare.forfeit) == (words, 4)


def test_a_rule_is_read_in_the_language_that_it_fits():
    meant = essence(card("draw everyone amount=2"))
    assert essence(read("herkes iki kart çeker", "de", "tr").readings[0]) == meant
    assert essence(read("everyone picks up two cards", "tr").readings[0]) == meant


@pytest.mark.parametrize(
    ("language", "text", "key"),
    [
        ("en", "switcheru", "swap"),
        ("en", "everyone else picks up two", "rain"),
        ("en", "dice", "die"),
        ("en", "skip everyone", "encore"),
        ("en", "everybody draw 2 cards", "rain"),
        ("tr", "birinden bir kart çal", "magpie"),
        ("de", "alle tauschen die Plätze", "chairs"),
    ],
)
def test_ready_made_jokers_are_found_by_name_or_by_what_they_do(language, text, key):
    assert search(text, localizer_for(language))[0].name == f"@gallery-{key}"


def test_a_search_for_nonsense_finds_nothing():
    assert search("qwzx", localizer_for("en")) == []


def _rules(language):
    words = st.lists(st.sampled_from(words_of(language)), max_size=30).map(" ".join)
    return st.tuples(st.just(language), words | st.text(st.characters(), max_size=LONGEST_TEXT + 5))


@settings(max_examples=sized(300, long=20_000), deadline=None)
@given(st.sampled_from(languages()).flatmap(_rules))
@example(("en", "\ud800 draw " + "9" * 150))
def test_any_text_gives_only_valid_cards_and_reasons_that_can_be_said(rule):
    language, text = rule
    understood, words = read(text, language), localizer_for(language)
    assert len(set(understood.readings)) == len(understood.readings) <= 3
    for joker in understood.readings:
        assert Joker.model_validate_json(joker.model_dump_json()) == joker
        assert joker.effects or joker.answer
    assert all(map(words.translates, understood.impossible))
    search(text, words)
