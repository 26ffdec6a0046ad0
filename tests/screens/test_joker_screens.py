"""What players read and tap when a Joker asks something, branches or leaves a rule in force."""

from dataclasses import replace

import pytest

from bot.ai.level import Level
from bot.engine.actions import Action
from bot.engine.house_rules import HouseRules
from bot.engine.jokers import effects as e
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import Chance, Choice
from bot.engine.jokers.effects.dares import LONGEST_DARE
from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.engine.lasting import KINDS, Lasting, Until
from bot.engine.match import Match
from bot.engine.refusal import Refused
from bot.screens import lasting_rules
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.tables import computers, deadlines, gameplay
from bot.tables.player import Caller, Player
from bot.ui.catalogue import languages
from bot.ui.emojis import Emojis
from bot.ui.localizer import localizer_for
from bot.ui.message import walk
from cogs.play.more_screen import details
from tests.engine.scene import Scene, joker
from tests.engine.strategies import jokers_in_hand
from tests.screens.checks import ART, assert_valid, offered, table_for

START = 2e9
NO_TALKING = e.Written(text="No *talking*")


def table_with(card, *moves, hands=("J1 G2 G3 B4", "R1 B2 B7", "G1 G3 G7")):
    table = table_for(Scene(*hands, jokers=[card]).match)
    people = tuple(Player(seat + 1, name) for seat, name in enumerate(("Ada", "Bo", "Cy")))
    return played(
        replace(table, players=people, setup=table.setup.model_copy(update={"turn_seconds": 60})), *moves
    )


def played(table, *moves, at=0):
    for move in moves:
        table = gameplay.attempt(table, START + at, int(move[0]), Action.parse(move[2:]))
    return table


def screen(table, seat=None):
    scene = RenderContext(table, localizer_for("en"), Emojis(), seat)
    return public(scene) if seat is None else hand(scene, HandExtras())


def text(*messages):
    return "\n".join(block.get("content", "") for message in messages for block in walk(message.blocks))


def told(table):
    """What the table says, and what `Details` says if the table has that button."""
    message = screen(table)
    more = any(block.get("label") == "Details" for block in walk(message.blocks))
    return text(message, *(details(RenderContext(table, localizer_for("en"), Emojis())) if more else ()))


def test_a_number_is_named_and_the_table_hears_who_held_it():
    table = table_with(joker(e.Draw(who="holders", holding="named_number", amount="die")), "0 play J1")
    assert list(offered(screen(table, 0))) == [f"number {number}" for number in range(10)]
    said = told(played(table, "0 number 7"))
    assert "Bo and Cy had a 7." in said
    assert "The die showed" in said


def test_what_a_joker_did_is_within_reach_before_and_after_its_colour_is_named():
    table = table_with(joker(e.Draw(amount="die")), "0 play J1")
    for each in (table, played(table, f"0 {next(iter(offered(screen(table, 0))))}")):
        assert "The die showed" in told(each)


def test_the_target_chooses_a_way_and_is_told_whose_card_it_is():
    table = table_with(joker(Choice(who="next", ways=[[e.Skip(who="same", turns=2)], []])), "0 play J1")
    assert list(offered(screen(table, 1))) == ["way 0", "way 1"]
    assert "That player misses 2 turns." in text(screen(table, 1))
    assert "Ada played the card" in text(screen(table, 1))
    assert "Bo chose (1). Bo will miss 2 turns." in text(screen(played(table, "1 way 0")))


def test_the_table_is_told_the_side_of_the_coin_that_took_effect():
    table = table_with(joker(Chance(ways=[[e.Draw(amount=1)], [e.Draw(amount=2)]])), "0 play J1")
    side = {4: "heads", 5: "tails"}[len(table.game.round.hands[1])]
    assert f"The coin fell {side}." in text(screen(table))


def test_picks_from_two_hands_have_different_stamps():
    table = table_with(joker(e.Take(who="others", picker="receiver")), "0 play J1")
    assert set(offered(screen(table, 0))) == {"pick R1", "pick B2", "pick B7"}
    assert "belong to Bo" in text(screen(table, 0))
    seen, after = gameplay.stamp(table.game.round, 0), played(table, "0 pick R1")
    with pytest.raises(Refused, match="stale"):
        gameplay.move(after, START, Caller(1, "Ada"), [Action.parse("pick G1")], seen)


def test_a_joker_that_answers_is_offered_against_a_draw_card():
    nope = Joker(name="Nope", answer=JokerAnswer())
    table = table_with(nope, "0 play RD", hands=("RD G2 G3", "J1 B2 B7", "G1 G3"))
    assert "answer it with a Special Joker" in text(screen(table, 1))
    assert "Bo cancelled the +2." in text(screen(played(table, "1 play J1", "1 colour B")))


def test_a_face_up_hand_is_on_every_screen_with_its_end():
    table = table_with(joker(e.FaceUp(lasts="wild")), "0 play J1", "0 colour R")
    for seat in (None, 0, 2):
        assert "Bo: hand face up · until the next wild" in text(screen(table, seat))
        assert "👁️ Bo: " in text(screen(table, seat))
        assert "👁️ Cy" not in text(screen(table, seat))


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_lasting_rule_and_every_end_has_words(language):
    words = localizer_for(language)
    assert all(words.has(f"lasting-{kind}") for kind in KINDS)
    assert all(words.has(f"until-{until}") for until in Until)


def call_outs(table, seat):
    return [action for action in offered(screen(table, seat)) if action.startswith("call_out")]


@pytest.mark.parametrize(("called_at", "left"), [(20, 40), (59, 10)])
def test_the_turn_timer_stands_still_for_a_call_out(called_at, left):
    assert call_outs(table_with(joker(NO_TALKING)), 1) == []
    table = table_with(joker(NO_TALKING), "0 play J1", "0 colour R")
    table = played(table, f"1 {call_outs(table, 1)[0]}", at=called_at)
    assert deadlines.deadline(table) == START + called_at + 60
    assert "Did Ada break the rule `No *talking*`?" in text(screen(table))
    table = played(played(table, "2 vote", at=70), "0 vote", at=75)
    assert deadlines.deadline(table) == START + 75 + left
    assert call_outs(table, 1) == []


def test_a_written_rule_is_no_reason_for_a_computer_to_act_out_of_turn():
    table = table_with(joker(NO_TALKING), "0 play J1", "0 colour R")
    round = replace(table.game.round, rules=HouseRules(jump_in=True))
    table = replace(table, match=replace(table.game, round=round))
    assert computers.with_a_chance(table.with_player(2, user_id=None, level=Level.EASY)) == []


def fullest_table():
    """Ten players, ten of the longest Jokers in one hand, every hand face up and thirty lasting rules."""
    dare = e.Dare(who="first_lacker", holding=tuple(range(9)), text="🦁" * LONGEST_DARE, forfeit=30)
    branch = Choice(ways=[[dare]] * 6)
    jokers = tuple(
        Joker(name="*" * (LONGEST_NAME - 1) + str(slot), effects=[branch], answer=JokerAnswer())
        for slot in range(10)
    )
    match = jokers_in_hand(Match.start(10, HouseRules(), jokers, "full")[0])
    round = match.round
    cards = tuple(card for held in round.hands for card in held if card.startswith("J"))
    hands = [tuple(card for card in held if card not in cards) for held in round.hands]
    hands[round.turn] += cards
    rules = [
        Lasting("written", None, Until.ROUND, text="🦁" * 99 + str(n), amount=30, number=n) for n in range(3)
    ]
    rules += [Lasting("debt", n % 10, Until.DUE, 5, amount=n + 1) for n in range(26)]
    lasting = (*rules, Lasting("face_up", None, Until.ROUND))
    return table_for(replace(match, round=replace(round, hands=tuple(hands), lasting=lasting)))


@pytest.mark.parametrize("language", languages())
def test_the_fullest_table_fits_and_what_is_left_out_is_under_details(language):
    table = fullest_table()
    turn = table.game.round.turn
    choosing = played(table, f"{turn} play J1")
    for each in (table, choosing):
        for seat in (None, turn, (turn + 1) % 10):
            scene = RenderContext(each, localizer_for(language), ART, seat)
            message = public(scene) if seat is None else hand(scene, HandExtras())
            pages = details(replace(scene, brief=True))
            for sent in (message, *pages):
                assert_valid(sent)
                assert not sent.cut
            assert any(":details:" in block.get("custom_id", "") for block in walk(message.blocks))
            assert all(rule in text(*pages) for rule in lasting_rules.in_force(scene))
