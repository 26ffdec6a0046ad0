"""`uno-bot simulate`"""

import json
import os
import signal
import subprocess
import sys
from multiprocessing import active_children

import pytest

from bot.ai import sparring
from bot.cli import parallel
from bot.cli.main import INTERRUPTED, main
from bot.cli.simulate import interval
from tests.patience import PATIENCE


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Workers would not see what a test has patched."""
    monkeypatch.setattr(parallel, "cores", lambda: 1)


@pytest.fixture
def pools(monkeypatch):
    """The size of each pool that is started."""
    sizes, start = [], parallel._pool
    monkeypatch.setattr(parallel, "_pool", lambda workers: sizes.append(workers) or start(workers))
    return sizes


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


def test_the_result_is_the_same_on_any_number_of_cores(capsys, monkeypatch, pools):
    words = '--players hard,normal,easy --rounds 24 --jokers default --rules {"deck":"flip","runs":true}'
    monkeypatch.setattr(parallel, "TIMING_SECONDS", 0)
    monkeypatch.setattr(parallel, "WORTH_A_WORKER_SECONDS", 1e-9)
    printed = set()
    for cores in (1, 2, 3):
        monkeypatch.setattr(parallel, "cores", lambda cores=cores: cores)
        printed.add(simulate(capsys, words))
    assert pools == [2, 3] and len(printed) == 1
    assert not active_children()


@pytest.mark.parametrize(("count", "started"), [(50, []), (100, []), (140, [2]), (1000, [3])])
def test_workers_start_only_for_work_that_is_worth_them(monkeypatch, pools, count, started):
    monkeypatch.setattr(parallel, "cores", lambda: 3)
    monkeypatch.setattr(parallel, "process_time", (tick / 100 for tick in range(count + 1)).__next__)
    assert list(parallel.results(str, count)) == [str(number) for number in range(count)]
    assert pools == started


_TELLS_OF_ITS_POOL = """
import signal
from bot.cli import main, parallel

signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job begins by ignoring it

def told(*given, imap=parallel.Pool.imap):
    print("started", flush=True)
    return imap(*given)

parallel.Pool.imap, parallel.cores = told, lambda: 2
raise SystemExit(main.main(["simulate", "--rounds", "1000000000"]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
def test_ctrl_c_stops_every_worker_without_a_word():
    command, pipe = [sys.executable, "-c", _TELLS_OF_ITS_POOL], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        try:
            assert process.stdout.readline() == b"started\n"
            os.killpg(process.pid, signal.SIGINT)
            printed = process.communicate(timeout=PATIENCE)  # a worker that lived on would hold the pipes
        finally:
            process.kill()
    assert (process.returncode, printed) == (INTERRUPTED, (b"", b""))


def test_the_deal_rotates_and_the_jokers_are_blank(capsys, monkeypatch):
    dealt = []
    monkeypatch.setattr(sparring, "_play_out", lambda match, *_: dealt.append(match) or 0)
    simulate(capsys, "--players easy,easy,easy --rounds 4")
    assert [match.round.dealer for match in dealt] == [0, 1, 2, 0]
    assert [joker.effects for joker in dealt[0].jokers] == [(), (), ()]


def test_rules_and_jokers_reach_the_table(capsys, monkeypatch, tmp_path):
    dealt, file = [], tmp_path / "jokers.json"
    file.write_text('{"jokers": [{"name": "Nope", "answer": {"does": "cancel"}}]}')
    monkeypatch.setattr(sparring, "_play_out", lambda match, *_: dealt.append(match) or 0)
    for jokers in (f"--jokers {file}", "--jokers default", ""):
        simulate(capsys, f'--rounds 1 --rules {{"deck":"no_mercy"}} {jokers}')
    assert [len(match.jokers) for match in dealt] == [1, 3, 0]
    assert dealt[0].jokers[0].name == "Nope"
    assert (dealt[0].round.rules.deck, dealt[0].round.rules.target) == ("no_mercy", 0)


def test_a_file_of_jokers_is_read_as_an_import_reads_it_but_may_have_twins(capsys, monkeypatch, tmp_path):
    dealt, file = [], tmp_path / "jokers.json"
    joker = '{“Name”: "Hit", "emoji": ":fire:", "effects": [{"effect": "DRAW", "amount": "3"},]}'
    file.write_text(f'```json\n{{"jokers": [{joker}, {joker}]}}\n```', encoding="utf-16")
    monkeypatch.setattr(sparring, "_play_out", lambda match, *_: dealt.append(match) or 0)
    simulate(capsys, f"--rounds 1 --jokers {file}")
    assert [(joker.emoji, joker.effects[0].amount) for joker in dealt[0].jokers] == [("🔥", 3)] * 2


def test_a_target_counts_whole_matches(capsys, monkeypatch):
    ended, play_round = [], sparring.play_round
    monkeypatch.setattr(sparring, "play_round", lambda *given: ended.append(play_round(*given)) or ended[-1])
    out = simulate(capsys, "--players easy,easy --rounds 2 --target 150").out
    assert out.startswith("2 matches to 150, seed 1")
    assert [max(match.totals) >= 150 for match in ended if match.winners] == [True, True]
    assert len(ended) > 2


def test_partners_win_together_and_must_be_four(capsys):
    rules = '--rules {"partners":true}'
    wins = json.loads(simulate(capsys, f"--players easy,easy,easy,easy --rounds 3 --json {rules}").out)[
        "wins"
    ]
    assert wins[:2] == wins[2:] and sum(wins) == 6
    assert main(["simulate", *rules.split()]) == 1
    assert "Partners takes 4 players, not 2" in capsys.readouterr().err


def test_the_table_has_rates_and_intervals(capsys, monkeypatch):
    monkeypatch.setattr("bot.cli.simulate.winner", lambda *given: int(given[-1] >= 81))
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
    assert "0/25" in watched.err and " rounds/s" in watched.err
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
        ("--rules stacking", "not JSON"),
        ("--rules []", "must be a JSON object"),
        ('--rules {"stack":true}', "stack: unknown key"),
        ('--rules {"partners":true,"play_on":true}', "partners and play_on exclude each other"),
        ("--target 7", "must be 50 to 1000"),
        ("--jokers missing.json", "cannot read missing.json"),
        (f"--jokers {__file__}", "not valid JSON at line 1"),
        ("--seed lucky", "'lucky' is not a whole number"),
    ],
)
def test_a_bad_argument_is_explained(capsys, words, message):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *words.split()])
    assert message in capsys.readouterr().err
