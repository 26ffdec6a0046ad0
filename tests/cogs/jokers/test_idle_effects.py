import pytest

from bot.engine.jokers import effects as e
from bot.engine.jokers.branches import Chance, Choice, If
from bot.engine.jokers.gallery import GALLERY
from cogs.jokers.idle_effects import Idle, idle_parts

AS_MANY, SAME = e.Draw(amount="same"), e.Skip(who="same")
ONE_WAY = ((e.Draw(),), ())


@pytest.mark.parametrize(
    ("steps", "found"),
    [
        ([e.Reverse(), SAME], {(1,): Idle.NOBODY_BEFORE}),
        ([e.Draw(), e.Reverse(), SAME], {}),
        ([Chance(ways=((e.Draw(),), (SAME,)))], {(0, 1, 0): Idle.NOBODY_BEFORE}),
        ([Chance(ways=ONE_WAY), SAME], {}),
        ([Choice(ways=((SAME,), ()))], {}),
        ([If(test="players_at_most", ways=((SAME,), ()))], {(0, 0, 0): Idle.NOBODY_BEFORE}),
        ([AS_MANY], {(0,): Idle.NOTHING_MOVED}),
        ([e.Draw(), e.Skip(), AS_MANY], {(2,): Idle.NOTHING_MOVED}),
        ([e.Pass(), AS_MANY], {(1,): Idle.NOTHING_MOVED}),
        ([e.Discard(), Chance(ways=((AS_MANY,), ()))], {}),
        ([e.Swap(who="next", other="next")], {(0,): Idle.ONE_PLAYER}),
        ([e.Swap(who="chosen", other="chosen")], {}),
        ([e.Give(who="most", giver="most")], {(0,): Idle.ONE_PLAYER}),
        ([e.Reveal(who="me")], {(0,): Idle.OWN_HAND}),
        ([e.Draw(who="lackers", holding="any")], {(0,): Idle.NOBODY_LACKS}),
        ([e.Discard(who="lackers", holding="red", cards="red")], {(0,): Idle.NO_SUCH_CARD}),
        ([e.Reverse(), e.Reverse()], {(1,): Idle.UNDONE}),
        ([e.Reverse(), e.Draw(), e.Reverse()], {}),
        ([e.Shield(), e.Draw(), e.Shield()], {(2,): Idle.REPEATED}),
        ([e.Multiply(factor=5), e.Multiply(factor=3), e.Multiply()], {(1,): Idle.TOO_MULTIPLIED}),
        ([Chance()], {(0,): Idle.EMPTY_BRANCH}),
        ([Chance(ways=((e.Draw(),), (e.Draw(),)))], {(0,): Idle.WAYS_ALIKE}),
        ([If(test="players_at_least", ways=ONE_WAY)], {(0,): Idle.FOREGONE}),
        ([If(test="at_least", size=1, ways=ONE_WAY)], {(0,): Idle.FOREGONE}),
    ],
)
def test_a_part_that_can_do_nothing_is_found(steps, found):
    assert idle_parts(steps) == found


def test_every_part_of_a_ready_made_joker_can_do_something():
    assert [joker.name for joker in GALLERY if idle_parts(joker.effects)] == []
