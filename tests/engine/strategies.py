"""Random house rules, Jokers and matches for hypothesis, and random play through a match."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple, get_args

from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.engine.actions import LEAVE, Action, Verb
from bot.engine.cards import ALL_JOKER_CARDS, in_order, without
from bot.engine.events import Events
from bot.engine.house_rules import FEWEST_PLAYERS, PARTNERS_PLAYERS, SEATS_A_BOX, HouseRules, clashes
from bot.engine.jokers.effects.dares import LONGEST_DARE
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.jokers.joker import LONGEST_NAME
from bot.engine.jokers.text import plain_line
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from tests.engine.random_jokers import any_effect, any_joker
from tests.sizes import sized


def seeded(examples):
    """Settings for the same examples on every run. Shrinking is off: a smaller seed is no simpler a game."""
    return settings(
        max_examples=sized(examples, long=10 * examples),
        derandomize=True,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def _writing(longest):
    return st.text(min_size=1, max_size=longest).filter(plain_line)


_CHANCE = st.integers(0, 2**32).map(Random)


@cache
def effects():
    return st.builds(any_effect, _CHANCE, _writing(LONGEST_DARE))


@cache
def jokers():
    emoji = st.sampled_from(["", "🦁", "👩‍🚀"])
    return st.builds(any_joker, _CHANCE, _writing(LONGEST_NAME), emoji, _writing(LONGEST_DARE))


@cache
def rule_values():
    """Every value of every house rule, the official one first. A rule that is added is found here."""

    def values(name):
        for value in (False, True, *range(41), *get_args(HouseRules.model_fields[name].annotation)):
            with suppress(ValidationError):
                yield getattr(HouseRules.model_validate({name: value}, strict=True), name)

    found = {name: (official, *values(name)) for name, official in HouseRules()}
    return {name: tuple(dict.fromkeys(each)) for name, each in found.items()} | {
        "target": (500, 0, 50, 200, 1000)
    }


def without_clashes(values, players):
    """The rules, with the later of each pair that exclude each other left official."""
    official = dict(HouseRules())
    values = official | values | ({} if players == PARTNERS_PLAYERS else {"partners": False})
    while found := clashes(values):
        values[found[0][1]] = official[found[0][1]]
    return HouseRules(**values)


@cache
def house_rules(players=PARTNERS_PLAYERS):
    """Any rules under which that many can play."""
    drawn = {name: st.just(values[0]) | st.sampled_from(values) for name, values in rule_values().items()}
    return st.fixed_dictionaries(drawn).map(lambda values: without_clashes(values, players))


EVERY_BLOCK = st.sampled_from([3, 3, 10, 6, 2, 1, 0]).flatmap(lambda count: st.tuples(*[jokers()] * count))
"""Up to ten Jokers with any choices, branches and answers."""


@st.composite
def matches(draw, jokers=EVERY_BLOCK):
    """A match just dealt, with its Jokers in the hands so that they get played."""
    players = draw(st.sampled_from([PARTNERS_PLAYERS, *range(FEWEST_PLAYERS, SEATS_A_BOX + 1)]))
    seed = str(draw(st.integers(0, 2**32)))
    match, _ = Match.start(players, draw(house_rules(players)), draw(jokers), seed)
    return jokers_in_hand(match)


def for_any_match(examples, drawn=None):
    """Run a test on an official match of every size, and then on that many random ones."""

    def decorate(test):
        for players in range(FEWEST_PLAYERS, SEATS_A_BOX + 1):
            official, _ = Match.start(players, HouseRules(), DEFAULT_JOKERS, f"{test.__name__} {players}")
            test = example(official)(test)
        return seeded(examples)(given(matches() if drawn is None else drawn)(test))

    return decorate


def jokers_in_hand(match):
    round = match.round
    found = [card for card in round.draw if card in ALL_JOKER_CARDS]
    hands = list(round.hands)
    for place, card in enumerate(found):
        seat = round.order[(round.order.index(round.turn) + place) % len(round.order)]
        hands[seat] = in_order((*hands[seat], card))
    return replace(match, round=replace(round, hands=tuple(hands), draw=without(round.draw, found)))


class Move(NamedTuple):
    before: Match
    seat: int | None
    action: Action | None
    """`None`, like `seat`, for the deal of a new round."""
    after: Match
    events: Events


def random_play(match, moves):
    """Up to that many moves by anyone who may make one, with the odd player leaving or coming back."""
    chance = Random(match.round.dice.seed)
    for _ in range(moves):
        if match.winners:
            return
        if match.round.over:
            away = [seat for seat in range(len(match.totals)) if seat not in match.round.seated]
            move = Move(match, None, None, *match.next_round(tuple(away[: chance.randrange(3)])))
        else:
            seat, action = _any_move(match.round, chance)
            move = Move(match, seat, action, *match.apply(seat, action))
        yield move
        match = move.after


def _any_move(round, chance):
    # Leaving is at its hardest in the middle of a choice, so that is where most of it is done.
    if chance.random() < (0.003 if round.prompt.kind in ("turn", "drawn") else 0.025):
        return chance.choice(round.seated), LEAVE
    moves = [(seat, action) for seat in round.order for action in legal_actions(round, seat)]
    return chance.choices(moves, [_appeal(action) for _, action in moves])[0]


def _appeal(action):
    if action.verb is not Verb.PLAY:
        return 1
    return 40 if action.card in ALL_JOKER_CARDS else 8


def random_match(seed):
    chance = Random(seed)
    players = chance.choice([2, 3, 3, PARTNERS_PLAYERS, chance.randint(FEWEST_PLAYERS, SEATS_A_BOX)])
    chosen = {name: chance.choice(values) for name, values in rule_values().items() if chance.random() < 0.6}
    jokers = tuple(any_joker(chance) for _ in range(chance.choice([3, 6, len(ALL_JOKER_CARDS)])))
    rules = without_clashes(chosen, players)
    return jokers_in_hand(Match.start(players, rules, jokers, str(seed))[0])
