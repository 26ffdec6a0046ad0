"""What computers are shown at a table, and when they act."""

import pytest

from bot.ai.level import Level
from bot.engine.actions import Action
from bot.engine.events import EventKind
from bot.tables import computers, gameplay
from bot.tables.deadlines import COMPUTER_SECONDS, MOMENT_SECONDS
from bot.tables.gameplay import WINDOW_SECONDS
from tests.fixtures.by_hand import ADA, BO
from tests.tables.evening import LONG_HANDS


@pytest.fixture
def asked(monkeypatch):
    """The view and the history behind each of a computer's decisions."""
    questions, decide = [], computers.decide

    def noting(level, view, history, rng):
        questions.append((view, history))
        return decide(level, view, history, rng)

    monkeypatch.setattr(computers, "decide", noting)
    return questions


async def test_a_computer_moves_after_a_pause(evening):
    await evening.deal(*LONG_HANDS, computers={1: Level.EASY})
    await evening.tap(ADA, "play R1")
    await evening.wait(COMPUTER_SECONDS - 0.25)
    assert evening.sizes == [3, 4, 4]
    await evening.wait(0.25)
    assert evening.round.step > 1
    assert evening.sizes[1] != 4


async def test_hard_is_told_the_round_so_far(evening, asked):
    await evening.deal(*LONG_HANDS, computers={2: Level.HARD})
    await evening.tap(ADA, "play R1")
    await evening.tap(BO, "play R3")
    await evening.wait(COMPUTER_SECONDS)
    _, history = asked[0]
    assert [(event.seat, event.card) for event in history if event.did is EventKind.PLAYED] == [
        (0, "R1"),
        (1, "R3"),
    ]


async def test_hard_remembers_the_hand_that_was_taken_from_it(evening, asked):
    await evening.deal("R7 G1 G2 G3", "B1 B2 B3", computers={1: Level.HARD}, seven_zero=True)
    await evening.tap(ADA, "play R7")
    await evening.wait(MOMENT_SECONDS)
    _, history = asked[0]
    assert [event.cards for event in history if event.did is EventKind.SHOWN] == [("B1", "B2", "B3")]


async def test_a_hand_shown_to_a_challenger_reaches_no_computer_and_no_log(evening, asked):
    await evening.deal("W4 G1 G2 G3", "B1 B2 B3", "G6 G7 B4", computers={2: Level.HARD})
    await evening.tap(ADA, "play W4 G")
    await evening.tap(BO, "challenge")
    [shown] = evening.table.players[1].shown
    assert (shown.cards, shown.audience) == (("G1", "G2", "G3"), 1)
    assert evening.table.players[0].shown == evening.table.players[2].shown == ()
    assert not any(shown in happenings for happenings in evening.table.log)

    await evening.wait(MOMENT_SECONDS)
    assert asked
    for view, history in asked:
        assert view.seat == 2
        assert EventKind.NO_BLUFF in [event.did for event in history]
        assert shown not in history


async def test_a_computer_remembers_a_hand_that_it_was_shown(evening, asked):
    await evening.deal("W4 R1 G2 G3", "G6 G7 B4", computers={1: Level.HARD})
    await evening.tap(ADA, "play W4 G")
    await evening.do(gameplay.attempt, 1, Action.parse("challenge"))
    await evening.wait(MOMENT_SECONDS)
    _, history = asked[0]
    assert [event.seat for event in history if event.did is EventKind.SHOWN] == [0]


@pytest.mark.parametrize(("level", "cards"), [(Level.EASY, 3), (Level.NORMAL, 2), (Level.HARD, 2)])
async def test_all_but_easy_jump_in(evening, level, cards):
    await evening.deal("R1 G2 G3", "B1 B2 B3", "R1 B6 B7", computers={2: level}, jump_in=True)
    await evening.tap(ADA, "play R1")
    await evening.wait(COMPUTER_SECONDS)
    assert evening.sizes == [2, 3, cards]


async def test_a_computer_that_jumps_in_to_its_last_card_calls(evening):
    await evening.deal("R1 G2 G3", "B1 B2 B3", "R1 B6", computers={2: Level.NORMAL}, jump_in=True)
    await evening.tap(ADA, "play R1")
    await evening.wait(COMPUTER_SECONDS)
    assert (evening.sizes[2], evening.round.exposed) == (1, None)


@pytest.mark.parametrize(("level", "cards"), [(Level.EASY, 1), (Level.NORMAL, 3)])
async def test_a_computer_catches_only_as_the_window_closes(evening, level, cards):
    await evening.deal("R1 G2", *LONG_HANDS[1:], computers={2: level})
    await evening.tap(ADA, "play R1")
    await evening.wait(WINDOW_SECONDS - 0.25)
    assert evening.sizes[0] == 1
    await evening.wait(0.25)
    assert evening.sizes[0] == cards
