"""Seeded whole matches, each reduced to a digest of every legal action, event and position in it.

The rules and Jokers are the ones of release 1.0.0, written out here so that new ones leave the games alone.
`python -m tests.engine.pinned_games` rewrites the digests: do that only to change a rule on purpose.
"""

from hashlib import sha256
from pathlib import Path
from random import Random

from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.actions import LEAVE, Verb
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.gallery import DEFAULT_JOKERS
from bot.engine.jokers.joker import Joker
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.view import View

DIGESTS = Path(__file__).with_name("pinned-games.txt")
GAMES = 300
_LONGEST_ROUND = 1400
"""Some Jokers put off the end for ever. Such a game is pinned as far as this."""

_SWITCHES = ("seven_zero", "jump_in", "draw_until_playable", "forced_play", "no_bluff")
_OTHERS = ["next", "previous", "chosen", "others", "fewest", "most"]
_ANYONE = [*_OTHERS, "me", "everyone"]
_BANNED = ["red", "yellow", "green", "blue", "actions", "wilds", "jokers", "named_colour"]
_EFFECTS = {
    "draw": {"who": _ANYONE, "amount": [1, 2, 5, "named_colour", "largest_hand"]},
    "skip": {"who": _ANYONE},
    "reverse": {},
    "discard": {"who": _ANYONE, "amount": [1, 3, 20, "half", "named_colour", "wilds"]},
    "give": {"who": _OTHERS, "amount": [1, 2, 20]},
    "take": {"who": _OTHERS, "amount": [1, 2, 20]},
    "swap": {"who": _ANYONE, "other": _ANYONE},
    "pass": {"direction": ["left", "right"], "part": ["whole", "half"]},
    "redeal": {"sizes": ["even", "same"]},
    "reveal": {"who": _ANYONE, "to": ["me", "table"]},
    "ban": {"who": _ANYONE, "what": _BANNED},
    "shield": {},
    "copy": {},
    "reseat": {},
    "dare": {"who": _ANYONE, "text": ["Sing"], "forfeit": [0, 2]},
}


def _one_of(chance, options):
    """`Random.random` is the one method that Python promises never to change."""
    return options[int(chance.random() * len(options))]


def _rules(chance, players):
    return HouseRules(
        stacking=_one_of(chance, ["off", "same", "mixed"]),
        uno_call=chance.random() < 0.8,
        target=_one_of(chance, [0, 50, 50, 100, 150]),
        hand_size=_one_of(chance, [3, 4, 5, 7]),
        scoring=_one_of(chance, ["winner", "winner", "lowest"]),
        partners=players == 4 and chance.random() < 0.5,
        **{switch: chance.random() < 0.35 for switch in _SWITCHES},
    )


def _joker(chance):
    kinds = [_one_of(chance, list(_EFFECTS)) for _ in range(_one_of(chance, [1, 2, 3]))]
    effects = [
        {"effect": kind} | {field: _one_of(chance, values) for field, values in _EFFECTS[kind].items()}
        for kind in kinds
    ]
    return Joker(name="Joker", effects=effects)


def _any_move(match, chance):
    round = match.round
    if chance.random() < (0.002 if round.prompt.kind in ("turn", "drawn") else 0.015):
        return _one_of(chance, round.order), LEAVE
    moves = [(seat, action) for seat in round.order for action in legal_actions(round, seat)]
    plays = [move for move in moves if move[1].verb is Verb.PLAY]
    return _one_of(chance, plays if plays and chance.random() < 0.85 else moves)


def _computers_move(match, chance):
    for seat in (*(seat for seat in match.round.order if seat == match.round.exposed), *match.round.awaited):
        level = (Level.EASY, Level.NORMAL)[seat % 2]
        if action := decide(level, View.of(match, seat), (), chance):
            return seat, action
    raise AssertionError("no computer moved")


def _written(match, events):
    round = match.round
    state = (round.colour, round.turn, round.direction, round.prompt.kind, round.exposed, round.step)
    lists = (*round.hands, round.draw, round.discard, round.order, round.called, match.totals, match.winners)
    told = (
        (e.did, e.seat, e.target, e.card, e.colour, e.count, e.banned, e.audience, *e.cards) for e in events
    )
    legal = (legal_actions(round, seat) for seat in round.order)
    return "|".join(" ".join(map(str, part)) for part in (state, *lists, *told, *legal))


def play(number):
    """The match's line in the file: its number, its moves and its digest.

    One in ten is official and goes to 500. One in five is played by computers, and the others at random.
    """
    chance = Random(number)
    players = _one_of(chance, [2, 2, 3, 3, 4, 4, 4, 5, 6, 10])
    rules = _rules(chance, players) if number % 10 else HouseRules()
    by_computers = number % 5 == 0
    jokers = (
        DEFAULT_JOKERS if by_computers else [_joker(chance) for _ in range(_one_of(chance, [3, 3, 3, 1]))]
    )
    match, events = Match.start(players, rules, tuple(jokers), f"pinned {number}")
    digest, moves, in_round = sha256(_written(match, events).encode()), 0, 0
    while not match.winners and in_round < _LONGEST_ROUND:
        if match.round.over:
            gone = tuple(seat for seat in range(players) if seat not in match.round.order)
            (match, events), in_round = match.next_round(gone[: _one_of(chance, [0, 1])]), 0
        else:
            match, events = match.apply(*(_computers_move if by_computers else _any_move)(match, chance))
            moves, in_round = moves + 1, in_round + 1
        digest.update(_written(match, events).encode())
    return f"{number} {moves} {digest.hexdigest()[:16]}"


if __name__ == "__main__":
    DIGESTS.write_text("".join(f"{play(number)}\n" for number in range(GAMES)))
