import json

from bot.cli.main import main
from bot.engine.jokers.joker import Joker


def run(tmp_path, *rules):
    file = tmp_path / "rules.jsonl"
    file.write_text("".join(json.dumps(rule, ensure_ascii=False) + "\n" for rule in rules), "utf-8")
    return main(["read-joker", str(file)])


def test_each_line_gets_its_readings_in_the_format_of_a_joker_file(tmp_path, capsys):
    assert run(tmp_path, {"language": "tr", "text": "herkes üç kart çeker"}, {"text": "zzyzx, I win"}) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    (draw,) = Joker(name="x", **first["readings"][0]).effects
    assert (draw.effect, draw.who, draw.amount) == ("draw", "everyone", 3)
    assert (second["readings"], second["unknown"]) == ([], ["zzyzx"])
    assert "cannot win" in second["impossible"][0]


def test_a_language_without_a_vocabulary_is_refused(tmp_path, capsys):
    assert run(tmp_path, {"language": "xx", "text": "+4"}) == 1
    assert "line 1: language: must be one of de, en" in capsys.readouterr().err
