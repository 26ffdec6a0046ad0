import csv
import io
import re
from dataclasses import replace

import pytest

from bot.store import spreadsheets
from tests.store.records import ADA, BO, GUILD, NOW, finish, placing, record

AWKWARD = (
    "=1+1",
    "+1",
    "-2",
    "@SUM(A1)",
    "\t=1",
    " =1",
    "007",
    "1/2",
    "TRUE",
    "Mar 5",
    "a;=1+1",
    'a,"=1+1',
    "＝1",
)


def cells(content, separator):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=separator))


async def play_as(store, name):

    await record(store.database, replace(placing(0, ADA, 1, total=50), name=name), placing(1, BO, 2))


@pytest.mark.parametrize("written", ",;")
async def test_no_name_becomes_a_formula_whichever_separator_the_spreadsheet_expects(store, written):
    await store.seasons.start(GUILD, "=2+2", BO, NOW)
    for name in AWKWARD:
        await play_as(store, name)
    results, _ = await spreadsheets.results(store, GUILD, written, 99)
    standings, _ = await spreadsheets.standings(store, GUILD, written)
    for content in (results, standings):
        for expected in ",;":
            read = [cell for row in cells(content, expected) for cell in row]
            assert [cell for cell in read if re.match(r"\s*[-=+@]", cell)] == []
    names = [row[5] for row in cells(results, written)[1::2]]
    assert names[::-1] == [*(f"'{name.strip()}" for name in AWKWARD[:10]), "a;'=1+1", "a,'\"=1+1", "'＝1"]


async def test_plain_names_stay_as_they_are_and_ids_keep_every_digit(store):
    await play_as(store, 'Çağla "Ç", Jr')
    results, older = await spreadsheets.results(store, GUILD, ",", 99)
    row = ["1", "2026-03-18 12:00:00", "rated", "1", f"'{ADA}", 'Çağla "Ç", Jr', "50", "fully"]
    assert (cells(results, ",")[1], older) == (row, None)
    standings, whole = await spreadsheets.standings(store, GUILD, ",")
    header, _, second = cells(standings, ",")
    assert whole and len(header) == len(second)
    assert second[:4] == ["", "2", f"'{BO}", "Bodhran"]


async def test_what_does_not_fit_one_file_is_in_the_next(store, monkeypatch):
    monkeypatch.setattr(spreadsheets, "MOST_BYTES", 500)
    monkeypatch.setattr(spreadsheets, "BATCH_MATCHES", 2)
    for _ in range(7):
        await finish(store.database, ADA, BO)
    numbers, before, files = [], 99, 0
    while before:
        content, before = await spreadsheets.results(store, GUILD, ",", before)
        assert len(content) <= 500
        numbers, files = numbers + [int(row[0]) for row in cells(content, ",")[1:]], files + 1
    assert files > 1
    assert numbers == sorted([*range(1, 8)] * 2, reverse=True)


async def test_a_computer_is_named_and_nothing_counts_in_a_void_match(store):
    for _ in range(2):
        await record(
            store.database, placing(0, ADA, 1), placing(1, BO, 2), replace(placing(2, None, 3), name="1")
        )
    await store.corrections.void(GUILD, 2, BO, NOW)
    content, _ = await spreadsheets.results(store, GUILD, ",", 99)
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [row["counts"] for row in rows] == ["", "", "", "fully", "fully", ""]
    assert rows[-1]["name"] == "Computer 1"
