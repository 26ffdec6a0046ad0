"""`uno-bot replay`, on good files, on files as people save them, and on broken ones."""

import io
import json
import tracemalloc

import pytest

from bot.cli.json_lines import LONGEST_LINE
from bot.cli.main import main

POSITION = {"hands": ["R1 G2", "B3"], "discard": "R5", "draw": "Y9", "moves": ["1 draw", "0 play R1"]}
LINE = json.dumps({"name": "Şans\u2028kartı"} | POSITION, ensure_ascii=False)
RESULT = {
    "hands": ["G2", "B3"],
    "top": "R1",
    "colour": "R",
    "turn": 1,
    "direction": 1,
    "awaiting": "turn",
    "draw_count": 1,
    "scores": [0, 0],
    "round_winner": None,
    "match_winner": None,
    "refused": [0],
}


def changed(**fields):
    return json.dumps(POSITION | fields)


@pytest.fixture
def replay(tmp_path, capsys):
    """Replays a file with this content, and returns the exit status, the results and the complaint."""

    def run(content):
        path = tmp_path / "positions.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["replay", str(path)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_a_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LINE.encode())))
    assert main(["replay", "-"]) == 0
    assert json.loads(capsys.readouterr().out) == RESULT


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n\n", "\n\ufeff"])
def test_each_line_gets_its_result_however_lines_end(replay, ending):
    assert replay((LINE + ending) * 2) == (0, [RESULT, RESULT], "")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_utf_8_and_utf_16_are_read_with_or_without_a_byte_order_mark(replay, encoding, mark):
    assert replay(f"{mark}{LINE}\r\n".encode(encoding)) == (0, [RESULT], "")


def test_stray_spaces_and_an_expectation_change_nothing(replay):
    line = changed(hands=[" G2  R1 ", "B3"], moves=[" 1\tdraw", "0  play R1 "], expect={"top": "G9"})
    assert replay(f"  {line}") == (0, [RESULT], "")


def test_a_move_by_no_seat_or_after_the_round_is_refused_and_the_replay_goes_on(replay):
    _, [result], _ = replay(changed(hands=["R1", "B3"], moves=["7 draw", "0 play R1", "1 draw", "1 leave"]))
    assert (result["refused"], result["round_winner"], result["scores"]) == ([0, 2, 3], 0, [3, 0])


def test_a_position_can_say_what_its_jokers_do(replay):
    jokers = [{"name": "Gift", "effects": [{"effect": "give", "who": "next"}]}]
    _, [result], _ = replay(
        changed(hands=["J1 R1 G2", "B3"], jokers=jokers, moves=["0 play J1", "0 pick G2"])
    )
    assert (result["hands"], result["awaiting"], result["colour"]) == (["R1", "G2 B3"], "colour", None)


def test_a_line_is_read_as_a_joker_file_is(replay):
    jokers = [{"Name": "Hit", "effects": [{"effect": "Draw", "amount": "3"}]}]
    line = changed(jokers=jokers, rules={"Jump-in": False}).replace('"hands"', "“hands”\u00a0")
    assert replay(f"```json\n{line[:-1]},}}\n```\n") == (0, [RESULT], "")


MALFORMED = [
    (LINE[:-9], "not JSON: Unterminated string starting at column"),
    (LINE + ",", f"not JSON: Extra data at column {len(LINE) + 1}"),
    (json.dumps(POSITION, indent=2), "must be one whole JSON object"),
    (f"[{LINE}]", "must be one whole JSON object"),
    ('{"name": ' + "[" * 100_000, "nested too deeply"),
    (LINE[:-1] + ', "moves": []}', "the key 'moves' is given twice"),
    ("{}", "hands: Field required"),
    (changed(color="R"), "color: unknown key"),
    (changed(hands=["R1"]), "hands: List should have at least 2 items, not 1"),
    (changed(hands=["R1"] * 26), "hands: List should have at most 25 items, not 26"),
    (changed(hands=["R1", ""]), "hands.1: Value should have at least 1 item, not 0"),
    (changed(hands=["R1", ["G2"]]), "hands.1: must be a string of cards"),
    (changed(draw="R1 R10"), "draw: 'R10' is not a card"),
    (changed(discard="W"), "colour is required when the top card is wild"),
    (changed(discard="", draw="W4"), "the draw pile holds no card that can be turned over"),
    (changed(colour="red"), "colour: Input should be 'R', 'Y', 'G', 'B', 'P', 'O', 'T' or 'V'"),
    (changed(turn=2), "turn and dealer must be seats, from 0 to 1"),
    (changed(dealer=-1), "turn and dealer must be seats, from 0 to 1"),
    (changed(direction=0), "direction: Input should be 1 or -1"),
    (changed(scores=[0]), "scores must hold one total for each hand"),
    (changed(rules="stacking"), "rules: must be a JSON object"),
    (changed(rules={"stack": "same"}), "rules.stack: unknown key"),
    (changed(rules={"target": 49}), "rules.target: must be 50 to 1000, or 0 for a single round"),
    (changed(rules={"partners": True}), "partners needs four hands"),
    (changed(moves=["play R1"]), "moves.0: must be a seat and an action"),
    (changed(moves=[0]), "moves.0: must be a seat and an action"),
    (changed(moves=["0 draw", "1 dance"]), "moves.1: 'dance' is not a verb"),
    (changed(moves=["0 play"]), "moves.0: 'play' takes a card"),
    (changed(moves=["0 play W X"]), "moves.0: 'X' is not a colour"),
    (changed(moves=["0 draw 2"]), "moves.0: 'draw' takes nothing after it"),
    (changed(moves=["0 swap left"]), "moves.0: 'swap' takes a seat"),
]


@pytest.mark.parametrize(("line", "cause"), MALFORMED, ids=[cause for _, cause in MALFORMED])
def test_a_malformed_line_stops_the_replay_with_its_number_and_the_cause(replay, line, cause):
    status, results, complaint = replay(f"{LINE}\r\n\r\n{line}\r\n{LINE}")
    assert (status, results) == (1, [RESULT])
    assert complaint.startswith(f"line 3: {cause}")
    assert complaint.count("\n") == 1


def test_another_encoding_is_named_as_the_cause(replay):
    content = f'{changed()}\n{{"name": "Şans"}}'.encode("cp1254")
    assert replay(content) == (1, [RESULT], "line 2: not UTF-8 or UTF-16 text\n")


def test_half_a_utf_16_character_is_named_as_the_cause(replay):
    content = f"{LINE}\n".encode("utf-16") + b"\x00\xd8x"
    assert replay(content) == (1, [RESULT], "line 2: not UTF-8 or UTF-16 text\n")


def test_a_line_may_be_as_long_as_the_limit_and_no_longer(replay):
    content = f"{LINE:{LONGEST_LINE}}\r\n{LINE:{LONGEST_LINE + 1}}\r\n"
    assert replay(content) == (1, [RESULT], "line 2: longer than 1,000,000 characters\n")


@pytest.mark.parametrize(("ending", "status"), [("\n", 0), ("", 1)], ids=["many lines", "one line"])
def test_a_huge_file_is_never_held_whole(tmp_path, ending, status):
    path = tmp_path / "huge.jsonl"
    path.write_text((" " * 10_000 + ending) * 2_000)
    tracemalloc.start()
    try:
        assert main(["replay", str(path)]) == status
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < path.stat().st_size / 2


def test_a_missing_file_gets_a_plain_sentence(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.jsonl")]) == 1
    assert capsys.readouterr().err == f"Cannot read {tmp_path / 'gone.jsonl'}: No such file or directory.\n"
