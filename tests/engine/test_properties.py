"""What holds at every move for 2 to 10 players, under official or random rules, with random Jokers."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from hypothesis import strategies as st

from bot.engine.actions import LEAVE, Action, Verb
from bot.engine.cards import CARDS, Colour
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.legal import legal_actions
from bot.engine.refusal import Refused
from tests.engine.invariants import (
    SNAPSHOT,
    check_cards,
    check_events,
    check_someone_can_move,
    check_view,
    eager_move,
)
from tests.engine.strategies import for_any_match, matches, random_play

EVERY_ACTION = [
    *(Action(verb) for verb in Verb if Action(verb) != LEAVE),
    *(Action(verb, card) for verb in (Verb.PLAY, Verb.PICK) for card in CARDS.values()),
    *(Action(Verb.PLAY, CARDS[card], colour) for card in ("R7", "W", "W4", "WS", "J1") for colour in Colour),
    *(Action(Verb.COLOUR, colour=colour) for colour in Colour),
    *(Action(verb, seat=seat) for verb in (Verb.SWAP, Verb.CHOOSE, Verb.BLAME) for seat in range(11)),
]


@for_any_match(20)
def test_the_cards_add_up_and_only_playing_a_last_card_empties_a_hand(match):
    for move in random_play(match, 120):
        check_cards(move)


@for_any_match(20)
def test_someone_is_always_awaited_and_has_a_legal_default(match):
    for move in random_play(match, 100):
        check_someone_can_move(move.after)


@for_any_match(20)
def test_play_goes_on_whoever_leaves_in_the_middle_of_a_choice(match):
    for move in random_play(match, 30):
        round = move.after.round
        if round.prompt.kind not in ("turn", "over"):
            for seat in round.order:
                check_someone_can_move(move.after.leave(seat)[0])


@for_any_match(13)
def test_from_any_position_play_reaches_another_card(match):
    """Jokers that make everyone draw 20 can put off the end for ever, so this is the measure of progress."""
    for move in islice(random_play(match, 80), 0, None, 4):
        later, chance = move.after, Random(0)
        for _ in range(400):
            if later.round.over or later.round.plays > move.after.round.plays:
                break
            later = eager_move(later, chance)
        else:
            pytest.fail("400 moves passed without a card being played")


@for_any_match(30, matches(jokers=st.just(DEFAULT_JOKERS)))
def test_a_round_with_the_ready_made_jokers_ends(match):
    chance = Random(0)
    for _ in range(20_000):
        match = eager_move(match, chance)
        if match.round.over:
            break
    assert match.round.over


def accepts(match, seat, action):
    try:
        match.apply(seat, action)
    except Refused:
        return False
    return True


@for_any_match(13)
def test_what_is_listed_as_legal_is_accepted_and_nothing_else_is(match):
    chance = Random(0)
    for move in random_play(match, 40):
        round = move.after.round
        for seat in {*round.awaited[:1], chance.randrange(-1, len(round.hands) + 1)}:
            legal = legal_actions(round, seat)
            hand = round.hands[seat] if seat in round.order else ()
            near_misses = [Action(Verb.PLAY, card) for card in hand[:6]]
            for action in (*legal, *near_misses, *chance.sample(EVERY_ACTION, 12)):
                # A last card's colour is ignored, unless the next player draws to it.
                last_card = action.verb is Verb.PLAY and len(hand) == 1 and action.card != "WD"
                meant = replace(action, colour=None) if last_card else action
                assert accepts(move.after, seat, action) == (meant in legal)
            assert accepts(move.after, seat, LEAVE) == (seat in round.seated and not round.over)


@for_any_match(16)
def test_rearranging_the_hidden_cards_never_changes_a_view(match):
    chance = Random(0)
    for move in random_play(match, 60):
        for viewer in {None, move.seat, chance.choice(move.after.round.order)}:
            check_view(move.after, viewer, chance)


@for_any_match(16)
def test_no_event_names_a_card_that_a_seat_may_not_see(match):
    for move in random_play(match, 80):
        check_events(move)


def check_snapshots(match, moves):
    """Returns how often each kind of prompt was saved."""
    restored, kinds = SNAPSHOT.validate_json(SNAPSHOT.dump_json(match)), Counter()
    for move in random_play(match, moves):
        if move.action:  # equal is not enough: a plain string equals a card, but cannot be played
            assert restored.apply(move.seat, move.action) == (move.after, move.events)
        restored = SNAPSHOT.validate_json(SNAPSHOT.dump_json(move.after, warnings="error"))
        assert restored == move.after
        kinds[restored.round.prompt.kind] += 1
    return kinds


@for_any_match(16)
def test_a_snapshot_round_trips_at_every_move(match):
    assert check_snapshots(match, 60)
