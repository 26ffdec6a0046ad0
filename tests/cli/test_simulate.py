"""`uno-bot simulate`"""

import json
import sys

import pytest

from bot.ai import sparring
from bot.cli.main import main
from bot.cli.simulate import interval


def simulate(capsys, words):
    assert main(["simulate", *words.split()]) == 0
    return capsys.readouterr()


def test_json_gives_the_wins_in_the_order_of_the_players(capsys):
    first, second = (
        json.loads(simulate(capsys, f"--players {players} --rounds 30 --json").out)
        for players in ("hard,easy", "easy,hard")
    )
    assert list(first) == ["rounds", "wins"]
    assert first["rounds"] == sum(first["wins"]) == 30
    assert first["wins"][0] > 15 > second["wins"][0]


def test_the_seed_decides_the_rounds(capsys):
    one, again, other = (
        simulate(capsys, f"--players easy,easy,normal --rounds 20 --json --seed {seed}") for seed in (1, 1, 2)
    )
    assert one == again != other


def test_the_deal_rotates_and_the_jokers_are_blank(capsys, monkeypatch):
    dealt = []
    monkeypatch.setattr(sparring, "_play_out", lambda match, *_: dealt.append(match) or 0)
    simulate(capsys, "--players easy,easy,easy --rounds 4")
    assert [match.round.dealer for match in dealt] == [0, 1, 2, 0]
    assert [joker.effects for joker in dealt[0].jokers] == [(), (), ()]


def test_the_table_has_rates_and_intervals(capsys, monkeypatch):
    monkeypatch.setattr("bot.cli.simulate.winners", lambda *_: iter([0] * 81 + [1] * 182))
    assert simulate(capsys, "--players Easy,hard --rounds 263 --seed 5").out.splitlines() == [
        "263 rounds, seed 5",
        "player      wins    rate  95% interval",
        "easy          81   30.8%  25.5% to 36.6%",
        "hard         182   69.2%  63.4% to 74.5%",
    ]


def test_an_interval_has_width_even_with_no_wins_or_no_losses():
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert interval(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_progress_is_shown_only_on_a_terminal_and_never_in_the_output(capsys, monkeypatch):
    words = "--players easy,easy --rounds 25 --json"
    piped = simulate(capsys, words)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    watched = simulate(capsys, words)
    assert piped.err == ""
    assert "20 of 25 rounds" in watched.err
    assert watched.out == piped.out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--players hard,expert", "'expert' is not a level; choose from easy, normal, hard"),
        ("--players hard,", "'' is not a level"),
        ("--players hard", "a round takes 2 to 10 players, not 1"),
        (f"--players {'easy,' * 10}easy", "a round takes 2 to 10 players, not 11"),
        ("--rounds 0", "play at least 1 round, not 0"),
        ("--rounds -3", "play at least 1 round, not -3"),
        (f"--rounds {10**30}", "more rounds than can be counted"),
        ("--rounds 1.5", "'1.5' is not a whole number"),
        ("--seed lucky", "'lucky' is not a whole number"),
    ],
)
def test_a_bad_argument_is_explained(capsys, words, message):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *words.split()])
    assert message in capsys.readouterr().err
