"""Filling people's text into messages."""

import gc
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from fluent.runtime import FluentBundle

from bot.engine.jokers.effects import Draw
from bot.engine.jokers.joker import Joker
from bot.screens.descriptions import describe_joker
from bot.ui.caches import clear_text_caches
from bot.ui.catalogue import Catalogue, catalogue_of, split
from bot.ui.localizer import Localizer, localizer_for

MESSAGES = """
plain = { $name } played { $card }.
chosen = { $name } { $why ->
    [coin] tossed a { $why }
   *[other] chose { $card }
}
including = { plain } { NUMBER($count) } { $count }
capital = { CAPITAL($name) } and { $name }, { $card }
wrapped = { CAPITAL(plain) } { $card }
phrased = { $name } { PHRASE("plain", name: "card") }
"""


@pytest.mark.parametrize(
    ("message", "variables"),
    [
        ("plain", "name card"),
        ("chosen", "name card"),
        ("including", "name card"),
        ("capital", "card"),
        ("wrapped", ""),
        ("phrased", ""),
    ],
)
def test_a_variable_is_filled_in_afterwards_only_if_it_cannot_change_the_wording(message, variables):
    assert Catalogue(split(MESSAGES)).only_printed(message) == set(variables.split())


@pytest.mark.parametrize("name", ["{ $card }", "{card}", "\0card\0", "%s", ""])
def test_a_name_that_looks_like_a_blank_stays_text(name):
    assert localizer_for("en")("did-played", name=name, card="Red 7") == f"{name} played Red 7."


def test_a_number_is_written_as_its_language_writes_it():
    assert localizer_for("de")("seat-total", total=1200).startswith("1.200")


def assert_only_the_caches_hold(trace):
    assert trace() is not None
    clear_text_caches()
    gc.collect()
    assert trace() is None


def test_text_that_decides_a_wording_is_let_go_when_the_caches_are_cleared():
    class Traceable(str):
        """Unlike a plain string, it can have a weak reference."""

    text = Traceable("speak like Quillabet")
    assert "text" not in catalogue_of("en").only_printed("effect-written")
    assert text in localizer_for("en")("effect-written", text=text, who="everyone", lasts="lap", forfeit=2)
    trace = weakref.ref(text)
    del text
    assert_only_the_caches_hold(trace)


def test_a_described_joker_is_let_go_too_since_it_may_be_a_draft():
    joker = Joker(name="Quillabet", effects=[Draw()])
    describe_joker(localizer_for("en"), joker)
    trace = weakref.ref(joker)
    del joker
    assert_only_the_caches_hold(trace)


def test_two_threads_that_are_the_first_to_use_a_language_share_its_messages(monkeypatch):
    def slowly(*arguments, **options):
        time.sleep(next(delays))
        return FluentBundle(*arguments, **options)

    delays, words = iter((0.01, 0.05)), Localizer("en")
    monkeypatch.setattr("bot.ui.localizer.FluentBundle", slowly)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda message: words(message, name="Ada", count=2), ("did-took", "did-skipped")))
    assert words("did-took", name="Bo", count=3) == "Bo took 3 cards."
