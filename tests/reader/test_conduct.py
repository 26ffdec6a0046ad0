"""Rules about what people say or do, which speak of cards without being effects on them."""

import pytest

from tests.reader.labelled import Case


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "you must say the colour of every card you play"),
        ("en", "you must name the colour of each card you play"),
        ("en", "you have to announce the number on each card you put down"),
        ("en", "everyone must sing when they play blue"),
        ("tr", "herkes kart oynarken rengini söylemek zorunda"),
        ("tr", "kırmızı oynayan herkes miyavlamak zorunda"),
        ("es", "tienes que decir el color de cada carta que juegas"),
        ("pt-BR", "você tem que falar a cor de cada carta que jogar"),
        ("fr", "tu dois dire la couleur de chaque carte que tu joues"),
        ("de", "du musst die Farbe jeder gespielten Karte sagen"),
    ],
)
def test_what_must_be_said_or_done_while_playing_is_a_written_rule(language, text):
    assert Case(language, text, "written everyone").place() == 0


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "next player must play the colour i say"),
        ("en", "say a colour, next player must play it"),
        ("tr", "sıradaki söylediğin rengi oynamak zorunda"),
    ],
)
def test_a_colour_that_must_be_played_is_still_a_restriction(language, text):
    assert Case(language, text, "only_colour next colour=named_colour lasts=1").place() == 0


def test_an_exercise_that_is_said_with_the_verb_for_drawing_is_a_dare():
    assert Case("tr", "seçtiğin kişi 10 şınav çeksin", "dare chosen").place() == 0
