"""The model-labelled rules in `sentences/`. `python -m tests.reader.labelled` prints those that are misread.

A line is a rule, `=>`, and the card that it means, such as `draw next amount=4; skip same`. A bare word
after the effect is its `who`. Ways follow their branch as `{ one | another }`.
A card of `-` must get no reading.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from bot.engine.jokers.joker import Joker
from bot.reader.reading import read

FOLDER = Path(__file__).with_name("sentences")


@dataclass
class Case:
    language: str
    text: str
    label: str

    def place(self):
        """Where the meant card is among the readings, from 0, or None."""
        readings = [essence(joker) for joker in read(self.text, self.language).readings]
        if self.label == "-":
            return None if readings else 0
        meant = essence(card(self.label))
        return readings.index(meant) if meant in readings else None


def cases(language):
    lines = (FOLDER / f"{language}.txt").read_text("utf-8").splitlines()
    return [Case(language, *line.split(" => ")) for line in lines]


def card(label):
    steps = _steps(label)
    answer = next((step for step in steps if step["effect"] == "answer"), None)
    return Joker(name="x", effects=[step for step in steps if step is not answer], answer=answer)


def _steps(label):
    steps = []
    for head, ways in re.findall(r"([^;{}\s][^;{}]*)(?:\{(.*)\})?", label):
        effect, *fields = head.split()
        step = {"effect": effect} | ({"text": "x"} if effect in ("dare", "written") else {})
        for field in fields:
            name, _, value = field.rpartition("=")
            numbers = [int(digit) for digit in value[1:]] if value[0] == "#" else None
            step[name or "who"] = numbers or (int(value) if value.isdigit() else value)
        steps.append(step | ({"ways": [_steps(way) for way in ways.split("|")]} if ways else {}))
    return steps


def essence(value):
    """What a card does, without its own words or the fields that play no part."""
    if isinstance(value, BaseModel):
        ignored = {"name", "text", *getattr(value, "unused", ())}
        return {key: essence(each) for key, each in value if key not in ignored}
    return [essence(each) for each in value] if isinstance(value, tuple) else value


if __name__ == "__main__":
    for file in sorted(FOLDER.iterdir()):
        places = [(case, case.place()) for case in cases(file.stem)]
        for case in (case for case, place in places if place is None):
            print(f"  {case.text} => {case.label}")
        offered, first = sum(p is not None for _, p in places), sum(p == 0 for _, p in places)
        print(f"{file.stem}: of {len(places)}, {offered} offered and {first} first")
