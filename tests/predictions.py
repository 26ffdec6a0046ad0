"""Whether a stranger can tell from a Joker's description what it will do.

    python -m tests.predictions cases 100 --seed 1 > cases.txt
    python -m tests.predictions score answers.jsonl 100 --seed 1

`cases` prints random Jokers and positions, without the outcomes. Give that file, and nothing else, to a
reader who has not seen the code. `score` marks their answers, and prints each miss beside the truth.
"""

import argparse
import json
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from random import Random

from bot.engine.actions import ASIDES, FORFEIT, PASS, VOTE, Action, Verb
from bot.engine.cards import CARDS, Colour, without
from bot.engine.events import EventKind
from bot.engine.house_rules import HouseRules
from bot.engine.legal import legal_actions
from bot.engine.prompts import Over, Turn
from bot.engine.replay import Position
from bot.engine.round import Dice
from bot.engine.ruleset import ruleset_of
from bot.screens.descriptions import describe_joker
from bot.ui.localizer import localizer_for
from tests.engine.random_jokers import any_joker

NAMES = ("You", "Bo", "Cy", "Di")
_TRIES = 24

BRIEFING = """\
Each case is a position in Uno, in which you play a wild card with the rule that is quoted. Say how things
stand when the next ordinary turn begins. Write one line of JSON a case:

    {"case": 1, "sizes": {"You": 3, "Bo": 6, "Cy": 0, "Di": 4}, "turn": "Bo", "playable": 2}

`sizes` is how many cards each player holds, and 0 for one who is out. `turn` is who is up, and `playable`
how many of their cards they may play on your wild. If the round is over, `turn` is its winner and `playable`
is 0. A Wild Draw Four may be played at any time.

Players sit in the order You, Bo, Cy, Di. Bo is on your left, and play goes that way. The hands are shown
without the card that you play. R, Y, G and B are colours. S is Skip, R Reverse and D Draw Two: these three
are the action cards. W is Wild, W4 Wild Draw Four and WS another wild. D and W4 are the draw cards. Piles are
listed from the top, and highest points lead. No action card has been played yet. Whoever is dared draws
instead, in the order of the seats, and you play no second card. Where you choose both ends of a gift, the
receiver is first, and where you choose both ends of a taking, the loser is. Where a case does not say how
a choice or a shuffle went, it makes no difference.
"""


@dataclass(frozen=True)
class Case:
    question: str
    outcome: dict


def position(chance, joker):
    """Four hands from the classic deck, the first of which holds the Joker."""
    deck = list(ruleset_of(HouseRules()).deck.cards)
    chance.shuffle(deck)
    discard = [card for card in deck if card.symbol.isdigit()][:3]
    pile = iter(without(tuple(deck), discard))
    hands = [" ".join(islice(pile, chance.randint(2, 6))) for _ in NAMES]
    return Position(
        hands=[f"J1 {hands[0]}", *hands[1:]],
        discard=" ".join(discard),
        draw=" ".join(pile),
        scores=[chance.choice([0, 40, 40, 90]) for _ in NAMES],
        jokers=[joker],
    ).match()


def play_out(match, seed, picks):
    """Play the Joker as far as the next turn. Returns the match, the questions answered, and the events.

    Given the seed, a question always gets the same answer, however many came before it.
    """
    match, events = match.apply(0, Action(Verb.PLAY, CARDS["J1"]))
    answered = []
    while not isinstance(prompt := match.round.prompt, Turn | Over):
        seat = match.round.awaited[0]
        legal = [action for action in legal_actions(match.round, seat) if action.verb not in ASIDES]
        if prompt.kind in ("vote", "extra"):
            action = next(action for action in (FORFEIT, VOTE, PASS) if action in legal)
        elif prompt.kind == "pick":
            action = picks.choice(legal)
        else:
            answers = [action for action in legal if action.verb is not Verb.ABSTAIN]
            action = Random(f"{seed} {seat} {prompt.kind}").choice(answers)
            answered.append((seat, prompt.kind, action))
        match, more = match.apply(seat, action)
        events += more
    return match, answered, events


def _decisions(answered, events):
    """What players and chance decided, which no description could say."""
    for seat, kind, action in answered:
        if action.seat is not None:
            what = f"{'pointed at' if kind == 'point' else 'chose'} {NAMES[action.seat]}"
        elif action.colour:
            what = f"named {Colour(action.colour).name.lower()}"
        else:
            what = f"picked ({action.number + 1})" if kind == "way" else f"named the number {action.number}"
        yield f"{NAMES[seat]} {what}."
    for event in events:
        if event.did is EventKind.ROLLED:
            yield f"A die showed {event.count}."
        elif event.why == "random":
            yield f"A random player was {NAMES[event.seat]}."
        elif event.why == "chance":
            yield f"The coin or wheel gave {event.count + 1} (heads is 1)."


def _outcome(round):
    plays = {action.card for action in legal_actions(round, round.turn) if action.verb is Verb.PLAY}
    return {
        "sizes": dict(zip(NAMES, map(len, round.hands), strict=True)),
        "turn": NAMES[round.prompt.winner if round.over else round.turn],
        "playable": sum(card in plays for card in round.hands[round.turn]),
    }


def _case(seed):
    """`None` if the card does nothing on a turn, or if the outcome hangs on something that is not told."""
    chance = Random(seed)
    joker = any_joker(chance)
    if not joker.when_played:
        return None
    match, runs = position(chance, joker), {}
    for number in range(_TRIES):
        rolled = replace(match, round=replace(match.round, dice=Dice(f"{seed} {number}")))
        after, answered, events = play_out(rolled, seed, Random(number))
        if any(event.did is EventKind.RESHUFFLED for event in events):
            return None
        runs.setdefault(" ".join(_decisions(answered, events)), []).append(after.round)
    decided, rounds = max(runs.items(), key=lambda run: len(run[1]))
    if len(rounds) < 5 or any(_outcome(round) != _outcome(rounds[0]) for round in rounds):
        return None
    before = match.round
    depth = max(20, len(before.draw) - len(rounds[0].draw) + chance.randint(5, 15))
    lines = [
        f'"{describe_joker(localizer_for("en"), joker)}"',
        *(
            f"{name} ({total} points): {' '.join(card for card in hand if card != 'J1')}"
            for name, total, hand in zip(NAMES, match.totals, before.hands, strict=True)
        ),
        f"Discards: {' '.join(before.discard)}",
        f"Draw pile: {' '.join(before.draw[:depth])} …",
        decided,
    ]
    return Case("\n".join(filter(None, lines)), _outcome(rounds[0]))


def cases(how_many, seed):
    return list(islice(filter(None, (_case(f"{seed} {number}") for number in count())), how_many))


def misses(asked, answers):
    """The numbers of the cases that are answered wrongly, or not at all."""
    given = {answer["case"]: answer for answer in answers}
    numbered = enumerate(asked, start=1)
    return [number for number, case in numbered if given.get(number) != {"case": number, **case.outcome}]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    printing, scoring = commands.add_parser("cases"), commands.add_parser("score")
    scoring.add_argument("answers", type=Path)
    for command in (printing, scoring):
        command.add_argument("how_many", type=int)
        command.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    asked = cases(options.how_many, options.seed)
    if options.command == "cases":
        print(BRIEFING, *(f"Case {n}\n{case.question}\n" for n, case in enumerate(asked, start=1)), sep="\n")
        return
    answers = [json.loads(line) for line in options.answers.read_text().splitlines() if line.strip()]
    wrong = misses(asked, answers)
    for number in wrong:
        case, said = asked[number - 1], next((each for each in answers if each["case"] == number), None)
        print(f"Case {number}\n{case.question}\nPredicted: {said}\nHappened: {case.outcome}\n")
    print(f"{len(asked) - len(wrong)} of {len(asked)} predicted")


if __name__ == "__main__":
    main()
