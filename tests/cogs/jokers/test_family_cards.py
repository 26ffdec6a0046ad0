"""Cards that families write: each is built in the editor, and the saved Joker is then played."""

from dataclasses import replace

import pytest

from bot.engine.round import Dice
from cogs.jokers.idle_effects import idle_parts
from tests.cogs.jokers.family_cards import IDEAS, LAST, MINE, NEXT
from tests.e2e.author import Author
from tests.e2e.editing import saved_jokers
from tests.engine.scene import Scene


class Table(Scene):
    """After `play J1 R`, red is named whenever the Joker asks: before its effects, or after them."""

    def play(self, *moves):
        for move in moves:
            if " J1 " in move:
                move, self.colour = move.rsplit(maxsplit=1)
            super().play(move)
            if self.awaiting == ("colour", 0):
                super().play(f"0 colour {self.colour}")
        return self


@pytest.mark.parametrize(("joker", "most_taps", "check"), IDEAS)
async def test_an_idea_is_built_in_few_taps_and_does_what_it_says(world, joker, most_taps, check):
    taps = await Author(world.person("Ada")).write(joker)
    [saved] = await saved_jokers(world)

    def deal(*hands, seed=0, **position):
        scene = Table(*(hands or (MINE, NEXT, LAST)), jokers=[saved], **position)
        scene.match = replace(scene.match, round=replace(scene.round, dice=Dice(str(seed))))
        return scene

    assert (saved, idle_parts(saved.effects)) == (joker, {})
    assert taps <= most_taps
    check(deal)
