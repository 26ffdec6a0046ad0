"""Nobody is shown the backs of their own cards, in random Flip matches with random rules and Jokers."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.ai.hints import hint
from bot.engine.cards import CARDS, turned
from bot.engine.events import CARD_LAID, Event, EventKind, seen_by
from bot.engine.jokers.effects import Recall, Reveal
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match
from bot.engine.view import View
from bot.screens import backs, log
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.ui.emojis import face_named
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from cogs.play.more_screen import details
from tests.engine.invariants import cards_in, with_backs_in_sight
from tests.engine.random_jokers import any_joker
from tests.engine.strategies import jokers_in_hand, rule_values, without_clashes
from tests.screens.checks import ART, assert_valid, tables
from tests.sizes import sized

TELLS_ALL = Joker(name="Tell", effects=[Recall(), Reveal(who="everyone", to="table")])
ON_THE_PILE = (*CARD_LAID, EventKind.DEALT, EventKind.FLIPPED, EventKind.TURNED, EventKind.COPIED)


def flip_match(seed):
    chance = Random(seed)
    players = chance.choice([2, 3, 4, 6])
    chosen = {name: chance.choice(values) for name, values in rule_values().items() if chance.random() < 0.3}
    rules = without_clashes(chosen | {"deck": "flip"}, players)
    jokers = (TELLS_ALL, TELLS_ALL, any_joker(chance), any_joker(chance))
    return jokers_in_hand(Match.start(players, rules, jokers, str(seed))[0])


def everything_read_by(table, seat):
    """Each message that the seat can open, with its texts, pictures and the ids of its buttons."""
    own, open_to_all = (RenderContext(table, localizer_for("en"), ART, each) for each in (seat, None))
    messages = [hand(own, HandExtras()), *backs.pages(own), public(open_to_all), Message.saying(log.lap(own))]
    for message in messages[:-1]:
        assert_valid(message)
    return [message.blocks for message in (*messages, *details(own), *details(open_to_all))]


def pictured(messages):
    names = re.findall(r"\w+_abcd", str(messages))
    return {CARDS[face] for name in names if (face := face_named(name)) in CARDS}


def check_seat(table, seat):
    round, other = table.game.round, with_backs_in_sight(table.game, table.game, seat)
    view, read = View.of(table.game, seat), everything_read_by(table, seat)

    # With other backs on the seat's own cards, nothing that it can read changes.
    assert not any(card.back for card in cards_in(view))
    assert View.of(other, seat) == view
    assert everything_read_by(replace(table, match=other), seat) == read
    if seat in round.awaited and round.moves % 5 == 0:
        history = seen_by(table.history, seat)
        assert hint(View.of(other, seat), history) == hint(view, history)

    # Nor is a face from before a Flip still on show, unless it lay on the pile.
    events = (each for move in (*table.log, *(n.events for n in table.players[seat].news)) for each in move)
    laid = {each.card for each in events if isinstance(each, Event) and each.did in ON_THE_PILE}
    in_sight = {card for each in round.order if each != seat for card in turned(round.hands[each])}
    idle = {card for card in pictured(read) if card.colour not in (None, *view.palette)}
    assert idle <= in_sight | laid | set(turned(round.draw[:1]))
    assert idle >= {card for card in in_sight if card.colour}


@pytest.mark.parametrize("batch", range(sized(1, long=20)))
def test_nobody_is_shown_their_own_backs_and_everyone_sees_the_others(batch):
    flips = Counter()
    for seed in range(8 * batch, 8 * batch + 8):
        side, chance = None, Random(seed)
        for table in tables(flip_match(seed), 70):
            round = table.game.round
            flipped, side = side not in (None, round.side), round.side
            if not round.over and (flipped or chance.random() < 0.15):
                flips[side] += flipped
                for seat in round.order if flipped else round.awaited[:1]:
                    check_seat(table, seat)
    assert len(+flips) == 2
