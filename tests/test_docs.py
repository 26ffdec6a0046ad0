"""The manual is short, its links lead somewhere, and its examples are true."""

import json
import re
from pathlib import Path

import pytest

from bot.engine.replay import Position, replay

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").glob("*.md"))
README = ROOT / "README.md"


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link and picture that stays within the project."""
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        if "://" not in link:
            name, _, anchor = link.partition("#")
            yield (page.parent / name).resolve() if name else page, anchor


@pytest.mark.parametrize(
    "page", [README, ROOT / "data" / "README.md", *MANUAL], ids=lambda page: page.relative_to(ROOT).as_posix()
)
def test_every_link_and_anchor_resolves(page):
    for target, anchor in links(page):
        assert target.is_file()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page_and_shows_every_picture():
    assert {target for target, _ in links(README)} >= {*MANUAL, *(ROOT / "docs" / "images").iterdir()}


def test_the_replay_in_the_rules_ends_as_printed():
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    [(position, printed)] = re.findall(r"echo '(.+)' \| uno-bot replay -\n(.+)", rules)
    assert replay(Position.model_validate(json.loads(position))) == json.loads(printed)


def test_the_python_example_plays_a_match_to_its_end(capsys):
    [example] = re.findall(
        r"(?s)```python\n(.+?)```", (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    )
    names = {}
    exec(example, names)
    [winner], totals = names["match"].winners, names["match"].totals
    assert totals[winner] >= 100
    assert capsys.readouterr().out == f"Seat {winner} wins, and the totals are {totals}\n"


def test_the_manual_stays_short():
    """Make room for a new subject by leaving something out, not by squeezing sentences."""
    pages = [README, ROOT / "data" / "README.md", *MANUAL]
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in pages) < 15_000
