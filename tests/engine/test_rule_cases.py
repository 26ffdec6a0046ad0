"""Each line of the rule-cases files is a position, its moves and how it must end."""

import json
from pathlib import Path

import pytest

from bot.engine.replay import Position, replay

FILES = sorted(Path(__file__).parent.glob("*rule-cases.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_case_ends_as_the_rules_say(case):
    result = replay(Position.model_validate(case))
    hands = [sorted(hand.split()) for hand in result["hands"]]
    result |= {"hands": [" ".join(hand) for hand in hands], "hand_sizes": [len(hand) for hand in hands]}
    assert {key: result[key] for key in case["expect"]} == case["expect"]
