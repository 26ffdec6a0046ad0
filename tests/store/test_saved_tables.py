from bot.store.messages import Posted
from tests.store.records import ADA, BO, NOW, column, save_table


async def test_a_table_has_one_snapshot_and_a_log_of_every_change(store):
    await save_table(store, 1, "first")
    await save_table(store, 1, "second")
    assert await store.tables.snapshots("open") == [(1, b"second")]
    assert await column(store.database, "SELECT table_id FROM moves") == [1, 1]


async def test_the_latest_played_comes_first(store):
    for table_id, at in [(1, NOW), (2, NOW + 2), (3, NOW + 1)]:
        await save_table(store, table_id, at=at)
    assert [table_id for table_id, _ in await store.tables.snapshots("open")] == [2, 3, 1]


async def test_finished_and_unreadable_tables_are_not_restored(store):
    await save_table(store, 1, "done", over=True)
    await save_table(store, 2)
    await store.tables.set_aside(2)
    assert await store.tables.snapshots("open") == []
    assert [await store.tables.finished(table_id) for table_id in (1, 2)] == [b"done", None]


async def test_tables_are_found_by_who_was_there(store):
    await save_table(store, 1, f"[{ADA}]", over=True)
    await save_table(store, 2, f"[{BO}]", over=True)
    assert [table_id for table_id, _ in await store.tables.snapshots("over", mentioning=BO)] == [2]


async def test_a_new_message_replaces_the_old_and_dropping_the_old_leaves_it(store):
    await save_table(store, 1)
    old, new = Posted(5, 6, NOW), Posted(5, 7, NOW)
    await store.messages.put(1, ADA, "screen", old)
    await store.messages.put(1, ADA, "screen", new)
    await store.messages.drop(1, ADA, old.message_id)
    assert (await store.messages.all("screen"), await store.messages.all("reminder")) == ([(1, ADA, new)], [])
    await store.messages.drop(1, ADA, new.message_id)
    assert await store.messages.all("screen") == []


async def test_a_message_of_a_table_that_is_gone_is_not_kept(store):
    await store.messages.put(404, ADA, "screen", Posted(5, 6, NOW))
    assert await store.messages.all("screen") == []
