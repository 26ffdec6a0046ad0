"""What holds at every move for 2 to 10 players, under official or random rules, with random Jokers."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import get_args

import pytest
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.engine.actions import LEAVE, Action, Verb
from bot.engine.cards import CARDS, Colour, in_order
from bot.engine.events import EventKind, seen_by
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects import Reveal
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.prompts import Drawn, Penalty, Picks, Prompt
from bot.engine.refusal import Refused
from bot.engine.ruleset import ruleset_of
from bot.engine.view import View
from tests.engine.ideas import IDEAS
from tests.engine.strategies import for_any_match, jokers_in_hand, matches, random_play

SNAPSHOT = TypeAdapter(Match)
EVERY_ACTION = [
    *(Action(verb) for verb in Verb if Action(verb) != LEAVE),
    *(Action(verb, card) for verb in (Verb.PLAY, Verb.PICK) for card in CARDS.values()),
    *(Action(Verb.PLAY, CARDS[card], colour) for card in ("R7", "W", "W4", "WS", "J1") for colour in Colour),
    *(Action(Verb.COLOUR, colour=colour) for colour in Colour),
    *(Action(verb, seat=seat) for verb in (Verb.SWAP, Verb.CHOOSE, Verb.BLAME) for seat in range(11)),
]


@for_any_match(100)
def test_the_cards_always_add_up_to_the_deck(match):
    for move in random_play(match, 120):
        round = move.after.round
        assert in_order(chain(round.draw, round.discard, *round.hands)) == ruleset_of(
            round.rules
        ).deck.with_jokers(len(match.jokers))


@for_any_match(60)
def test_only_playing_a_last_card_empties_a_hand(match):
    for move in random_play(match, 120):
        round = move.after.round
        empty = [seat for seat in round.order if not round.hands[seat]]
        empty += [out.seat for out in round.out if out.how == "finished" and out not in move.before.round.out]
        assert empty == [event.seat for event in move.events if event.did is EventKind.WENT_OUT]
        assert not empty or move.action.verb is Verb.PLAY


def check_someone_can_move(match):
    round = match.round
    assert round.over or round.awaited
    for seat in round.awaited:
        assert View.of(match, seat).default_action() in legal_actions(round, seat)


@for_any_match(60)
def test_someone_is_always_awaited_and_has_a_legal_default(match):
    for move in random_play(match, 100):
        check_someone_can_move(move.after)


@for_any_match(100)
def test_play_goes_on_whoever_leaves_in_the_middle_of_a_choice(match):
    for move in random_play(match, 30):
        round = move.after.round
        if round.prompt.kind not in ("turn", "over"):
            for seat in round.order:
                check_someone_can_move(move.after.leave(seat)[0])


def eager_move(match, chance):
    """Play a card where one can be played, and otherwise do as a timeout would."""
    view = View.of(match, match.round.awaited[0])
    plays = [action for action in view.actions if action.verb is Verb.PLAY]
    return match.apply(view.seat, chance.choice(plays) if plays else view.default_action())[0]


@for_any_match(40)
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


@for_any_match(40)
def test_what_is_listed_as_legal_is_accepted_and_nothing_else_is(match):
    chance = Random(0)
    for move in random_play(match, 40):
        round = move.after.round
        for seat in {*round.awaited[:1], chance.randrange(-1, len(round.hands) + 1)}:
            legal = legal_actions(round, seat)
            hand = round.hands[seat] if seat in round.order else ()
            near_misses = [Action(Verb.PLAY, card) for card in hand[:6]]
            for action in (*legal, *near_misses, *chance.sample(EVERY_ACTION, 12)):
                last_card = action.verb is Verb.PLAY and len(hand) == 1  # where a colour is ignored
                meant = replace(action, colour=None) if last_card else action
                assert accepts(move.after, seat, action) == (meant in legal)
            assert accepts(move.after, seat, LEAVE) == (seat in round.seated and not round.over)


def rearranged(match, viewer, chance):
    """The same match as far as the viewer may know, with every other card somewhere else."""
    round, prompt = match.round, match.round.prompt
    others = [seat for seat in round.order if seat != viewer]
    hidden = [*round.draw, *round.discard[1:], *(card for seat in others for card in round.hands[seat])]
    chance.shuffle(hidden)
    pile = iter(hidden)
    hands = [in_order(islice(pile, len(h))) if seat in others else h for seat, h in enumerate(round.hands)]
    match prompt:
        case Drawn() if round.turn != viewer:
            prompt = Drawn(hands[round.turn][0])
        case Penalty() if prompt.evidence:
            prompt = replace(prompt, evidence=tuple(hidden[: len(prompt.evidence)]))
        case Picks(picks):
            prompt = Picks(
                tuple(
                    p if p.seat == viewer else replace(p, cards=hands[p.seat][: len(p.cards)]) for p in picks
                )
            )
    draw = tuple(islice(pile, len(round.draw)))
    dice = replace(round.dice, seed="another")
    round = replace(
        round, hands=tuple(hands), draw=draw, discard=(round.top, *pile), prompt=prompt, dice=dice
    )
    return replace(match, round=round)


@for_any_match(50)
def test_rearranging_the_hidden_cards_never_changes_a_view(match):
    chance = Random(0)
    for move in random_play(match, 60):
        for viewer in {None, move.seat, chance.choice(move.after.round.order)}:
            assert View.of(rearranged(move.after, viewer, chance), viewer) == View.of(move.after, viewer)


def may_see_hand(move, viewer, owner):
    """Only a challenge or a Joker that reveals gives anyone the right."""
    if move.action and move.action.verb is Verb.CHALLENGE:
        return viewer == move.seat and owner == move.before.round.prompt.source
    top, player = move.after.round.top, move.before.round.turn
    effects = move.after.jokers[top.slot].effects if top.startswith("J") else ()
    return any(isinstance(e, Reveal) and (e.to == "table" or viewer == player) for e in effects)


@for_any_match(80)
def test_no_event_names_a_card_that_a_seat_may_not_see(match):
    been_on_top = {match.round.top}
    for move in random_play(match, 80):
        top = move.after.round.top
        been_on_top = {top, *been_on_top} if move.action else {top}
        for viewer in (None, *move.after.round.order):
            for event in seen_by(move.events, viewer):
                assert event.card in (None, *(been_on_top if event.did is EventKind.COPIED else [top]))
                shown = event.did is EventKind.SHOWN and may_see_hand(move, viewer, event.seat)
                assert not event.cards or shown or (event.did is EventKind.DREW_FACE_UP and top == "WC")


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


@for_any_match(50)
def test_a_snapshot_round_trips_at_every_move(match):
    assert check_snapshots(match, 60)


def test_a_snapshot_round_trips_in_the_middle_of_every_kind_of_choice():
    rules, kinds = HouseRules(seven_zero=True, runs=True, stacking="mixed", hand_size=3), Counter()
    for idea, joker in IDEAS.items():
        match, _ = Match.start(4, rules, (joker,) * 3, idea)
        kinds += check_snapshots(jokers_in_hand(match), 25)
    assert len(kinds) == len(get_args(get_args(Prompt)[0]))
