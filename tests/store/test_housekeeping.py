import asyncio
import os
from pathlib import Path

import pytest

from bot.engine.jokers.gallery import GALLERY
from bot.store import housekeeping
from bot.store.erasure import SERVER_DATA, note_removal, note_return
from bot.store.housekeeping import sweep
from bot.store.messages import Posted
from bot.store.preferences import ServerSettings
from bot.store.setup import Place, Setup
from bot.store.setups.presets import Preset
from tests.store.records import ADA, BO, DAY, GUILD, NOW, OTHER_GUILD, column, finish, insert, save_table


@pytest.fixture(autouse=True)
def tiny_batches(monkeypatch):
    monkeypatch.setattr(housekeeping, "BATCH_ROWS", 2)


async def test_finished_tables_and_move_logs_go_after_seven_days(store):
    old, recent = NOW - 7 * DAY, NOW - 7 * DAY + 1
    await save_table(store, 1, over=True, at=old)
    await save_table(store, 2, over=True, at=recent)
    await save_table(store, 3, at=old)  # a paused match
    await save_table(store, 4, at=old)
    await store.tables.set_aside(4)
    await store.messages.put(1, ADA, "screen", Posted(5, 6, old))
    await sweep(store, NOW)
    assert await column(store.database, "SELECT id FROM tables") == [2, 3]
    assert await column(store.database, "SELECT table_id FROM moves") == [2]
    assert await store.messages.all("screen") == []


async def test_drafts_go_after_a_day(store):
    for user_id, age in [(ADA, DAY), (BO, DAY - 1)]:
        await insert(store.database, "drafts", guild_id=GUILD, user_id=user_id, saved_at=NOW - age, draft="")
    await sweep(store, NOW)
    assert await column(store.database, "SELECT user_id FROM drafts") == [BO]


async def test_results_stay_and_so_do_past_weeks_and_months(store):
    for days_ago in (0, 7, 31, 365):
        await finish(store.database, ADA, BO, at=NOW - days_ago * DAY)
    await sweep(store, NOW)
    assert {"2025-03", "2026-W11"} < set(await column(store.database, "SELECT period FROM standings"))
    assert (await store.standings.of(GUILD, ADA)).wins == 4
    assert await column(store.database, "SELECT count(*) FROM rounds") == [8]


async def test_a_ping_is_kept_for_its_hour_and_for_as_long_as_its_table(store):
    await save_table(store, 1)
    for table_id, age in [(1, 9 * DAY), (2, 3599), (3, 3600)]:
        await insert(store.database, "pings", kind="invite", guild_id=GUILD, table_id=table_id, at=NOW - age)
    await sweep(store, NOW)
    assert await column(store.database, "SELECT table_id FROM pings ORDER BY id") == [1, 2]


async def furnish(store, guild):
    database = store.database
    await save_table(store, guild % 100, over=True, guild=guild)
    await finish(database, ADA, BO, guild=guild)
    await insert(database, "jokers", guild_id=guild, joker="{}")
    await insert(database, "titles", guild_id=guild, kind="event", source=1, user_id=ADA, name="", won_at=NOW)
    await insert(
        database, "carried_standings", guild_id=guild, period="all", user_id=ADA, figures="{}", mu=25, sigma=8
    )
    await insert(database, "mod_log", guild_id=guild, at=NOW, action="export")
    await insert(database, "recounts", guild_id=guild, period="all")
    await insert(database, "seasons", guild_id=guild, number=1, name="Spring", started_at=NOW)
    await insert(database, "sanctions", guild_id=guild, kind="ban", member_id=BO)
    await insert(database, "events", guild_id=guild, state="open", saved_at=NOW, night="{}")
    await insert(database, "presets", guild_id=guild, name="Friday", setup="{}")
    await insert(database, "own_presets", guild_id=guild, user_id=ADA, name="Mine", setup="{}")
    await insert(database, "last_setups", guild_id=guild, user_id=ADA, setup="{}")
    await insert(database, "pings", kind="invite", guild_id=guild, table_id=guild % 100, user_id=ADA, at=NOW)
    await insert(database, "drafts", guild_id=guild, user_id=ADA, saved_at=NOW, draft="")
    await store.servers.update(guild, dares=False)


async def test_a_server_goes_thirty_days_after_it_removed_the_bot(store, path):
    for guild, age in [(GUILD, 30 * DAY), (OTHER_GUILD, 30 * DAY - 1)]:
        await furnish(store, guild)
        await note_removal(store.database, guild, NOW - age)
    await sweep(store, NOW)
    for table in (*SERVER_DATA, "removals"):
        assert set(await column(store.database, f"SELECT guild_id FROM {table}")) == {OTHER_GUILD}, table
    assert await store.servers.get(GUILD) == ServerSettings()
    assert not (await store.servers.get(OTHER_GUILD)).dares
    assert path.with_name("uno.sqlite3-wal").stat().st_size == 0


async def test_a_server_with_an_open_table_goes_once_that_has_closed(store):
    await finish(store.database, ADA, BO)
    await save_table(store, 1)
    await note_removal(store.database, GUILD, NOW - 30 * DAY)
    await sweep(store, NOW)
    assert await store.tables.snapshots("open")
    await save_table(store, 1, over=True)
    await sweep(store, NOW)
    assert (
        await column(store.database, "SELECT guild_id FROM tables UNION SELECT guild_id FROM standings") == []
    )


async def test_a_server_that_takes_the_bot_back_during_the_sweep_keeps_the_rest(store):
    await furnish(store, GUILD)
    for _ in range(30):
        await finish(store.database, ADA, BO)
    await note_removal(store.database, GUILD, NOW - 30 * DAY)
    sweeping = asyncio.create_task(sweep(store, NOW))
    while await column(store.database, "SELECT id FROM tables"):
        pass
    await note_return(store.database, GUILD)
    await sweeping
    assert (await store.standings.of(GUILD, ADA)).wins == 31
    assert not (await store.servers.get(GUILD)).dares


async def test_moves_are_saved_between_the_batches(store):
    for table_id in range(40):
        await save_table(store, table_id, over=True, at=0)
    sweeping, left_after_a_move = asyncio.create_task(sweep(store, NOW)), set()
    while not sweeping.done():
        await save_table(store, 99)
        left_after_a_move.update(await column(store.database, "SELECT count(*) FROM tables"))
    await sweeping
    assert len(left_after_a_move) > 5


async def test_upgrade_backups_go_after_fourteen_days_and_the_hosts_own_files_stay(store, path):
    ages = {"format-1.bak": 14 * DAY, "format-2.bak": 14 * DAY - 1, "format-1.bak.mine": 99 * DAY}
    files = [path.with_name(f"uno.sqlite3.{ending}") for ending in ages]
    for file, age in zip(files, ages.values(), strict=True):
        file.touch()
        os.utime(file, (NOW - age, NOW - age))
    await sweep(store, NOW)
    assert [file.exists() for file in files] == [False, True, True]


async def test_a_deleted_joker_leaves_the_presets_of_members(store):
    for joker in GALLERY[:2]:
        await store.jokers.add(GUILD, ADA, joker)
    kept, deleted = await store.jokers.all(GUILD)
    setup = Setup().with_places([Place(GALLERY[2]), deleted.place, kept.place])
    await store.presets.save(GUILD, Preset(name="Mine", setup=setup), ADA)
    await store.database.write("DELETE FROM jokers WHERE id = ?", (deleted.id,))
    await sweep(store, NOW)
    [preset] = (await store.presets.all(GUILD, ADA)).values()
    assert preset.setup.places == [Place(GALLERY[2]), kept.place]


async def test_the_privacy_page_names_every_table_and_the_true_times(database):
    page = (Path(__file__).parents[2] / "docs" / "privacy.md").read_text(encoding="utf-8")
    names = await column(database, "SELECT name FROM sqlite_master WHERE type = 'table'")
    assert [name for name in names if f"`{name}`" not in page] == ["sqlite_sequence"]
    for start, days in [
        ("| Tables", housekeeping.FINISHED_TABLE_DAYS),
        ("| Move log", housekeeping.FINISHED_TABLE_DAYS),
        ("| Unsaved work", housekeeping.DRAFT_DAYS),
        ("| `uno.sqlite3.format-N.bak`", housekeeping.SET_ASIDE_DAYS),
        ("| `uno.sqlite3.replaced-N`", housekeeping.SET_ASIDE_DAYS),
        ("Everything kept for a server", housekeeping.REMOVED_SERVER_DAYS),
    ]:
        [line] = [line for line in page.splitlines() if line.startswith(start)]
        assert f" {days} day" in line
