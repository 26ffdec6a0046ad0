import asyncio
import logging
import os
import shutil
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from discord.http import Route

from bot.cli.connection import logged_in
from bot.engine.refusal import Refused
from bot.host.alerts import (
    CLOSED_DM_RETRY_SECONDS,
    GATHER_SECONDS,
    HEADING,
    HOW_TO_OPEN,
    RETRY_SECONDS,
    Alerts,
)
from bot.host.backups import DAY, FIRST_SECONDS, DailyBackups
from bot.host.logs import BURST_ERRORS, BURST_SECONDS, RecentErrors
from bot.host.troubles import Trouble
from bot.settings import Settings
from bot.store.store import Store
from bot.tables.repository import TableRepository
from tests.hand_clock import HandClock
from tests.loopback.limits import Limits
from tests.loopback.server import Discord


@pytest.fixture
async def discord(monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)  # put back afterwards
    async with Discord(limits=Limits.lifted()) as server:
        yield server
    assert server.violations == []


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "uno.sqlite3")
    await store.database.open()
    yield store
    await store.database.close()


@pytest.fixture
def running(discord, store):
    """One run of the bot. It gives the clock, and `wait` turns that."""

    @asynccontextmanager
    async def running():
        clock = HandClock(time.time())
        errors = RecentErrors(discord.token, clock.now)
        async with logged_in(Settings(UNO_API_URL=discord.api_url), discord.token) as client:
            alerts = Alerts(client, clock, errors, store.database.path)
            logging.getLogger().addHandler(errors)
            alerts.begin()
            try:
                yield clock
            finally:
                await clock.stop(1)
                alerts.end()
                logging.getLogger().removeHandler(errors)

    return running


async def wait(clock, seconds=GATHER_SECONDS):
    await asyncio.sleep(0)  # the log's handler passes its news to the event loop
    await clock.advance(seconds)


def told(person):
    """The troubles of each DM."""
    alerts = (each.text for each in person.dm.history() if each.text.startswith(HEADING))
    return [[trouble for trouble in Trouble if trouble.line in text] for text in alerts]


async def fail_to_write(store, times=1):
    await store.database._writer.execute("PRAGMA query_only = ON")
    for _ in range(times):
        with pytest.raises(Refused):
            await store.people.update(7, language="tr")


def log_errors(count, source="bot.anywhere"):
    for _ in range(count):
        logging.getLogger(source).error("Ada holds Red 7", exc_info=ValueError("and Blue 2"))


async def test_a_damaged_database_is_told_at_the_first_read_and_refuses_a_write(running, discord, store):
    database = store.database
    [(page, size)] = await database.read(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'removals'"
    )
    await database.close()
    with database.path.open("r+b") as file:
        os.pwrite(file.fileno(), b"\xff" * size, (page - 1) * size)
    await database.open()

    async def look():
        await database.read("SELECT * FROM removals")

    async with running() as clock:
        clock.start(look())
        await wait(clock, 0)
        await wait(clock)
        assert told(discord.owner) == [[Trouble.DISK]]
    with pytest.raises(Refused):
        await database.write("INSERT INTO removals VALUES (1, 0)")


async def test_a_full_disk_is_one_dm_however_long_it_lasts(running, discord, store, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    async with running() as clock:
        DailyBackups(store, clock).begin()
        await wait(clock)
        discord.owner.dm.messages.clear()  # so that it is not the DM that holds the next one back
        for _ in range(5):
            await fail_to_write(store, BURST_ERRORS)
            await wait(clock, DAY / 4)
    assert len(discord.traffic.where(kind="send")) == 1
    assert Trouble.DISK.line in discord.traffic.where(kind="send")[0].body["content"]


async def test_a_crash_loop_is_one_dm_though_the_owner_plays_in_it(running, discord, store):
    for _ in range(3):
        async with running() as clock:
            await fail_to_write(store)
            await wait(clock)
        for _ in range(120):
            discord.owner.say(discord.owner.dm, "Red 7")
    assert told(discord.owner) == [[Trouble.DISK]]


async def test_a_trouble_that_comes_back_after_a_day_is_told_again(running, discord, store):
    async with running() as clock:
        for backdate in (DAY + 60, 0):
            discord.owner.dm.backdate = backdate
            await fail_to_write(store)
            await wait(clock, DAY + 60)
    assert told(discord.owner) == [[Trouble.DISK]] * 2


async def test_troubles_that_come_together_share_a_dm(running, discord, store):
    for number in range(BURST_ERRORS):
        await store.database.write("INSERT INTO tables VALUES (?, 1, 'open', NULL, 0, 'R7')", (number,))
    store.daily_copies.folder.write_text("in the way")
    async with running() as clock:
        DailyBackups(store, clock).begin()
        await wait(clock, FIRST_SECONDS - 1)
        await TableRepository(store).load("open")
        await wait(clock)
    assert told(discord.owner) == [[Trouble.BACKUP, Trouble.SET_ASIDE]]


async def test_a_trouble_that_comes_while_a_dm_is_on_its_way_gets_the_next(running, discord, store):
    discord.fault("POST", "/channels/*/messages", hook=lambda request: fail_to_write(store))
    async with running() as clock:
        log_errors(BURST_ERRORS)
        await wait(clock, 2 * GATHER_SECONDS)
    assert told(discord.owner) == [[Trouble.ERRORS], [Trouble.DISK]]


async def test_only_a_burst_of_errors_is_told_and_nothing_of_their_text(running, discord):
    async with running() as clock:
        log_errors(BURST_ERRORS - 1)
        await wait(clock, BURST_SECONDS + 1)
        log_errors(BURST_ERRORS - 1)
        log_errors(BURST_ERRORS, "discord.shard")
        await wait(clock)
        assert told(discord.owner) == []
        await asyncio.to_thread(log_errors, 1)
        await wait(clock)
    [dm] = discord.owner.dm.history()
    assert dm.text.splitlines()[:-1] == [HEADING, Trouble.ERRORS.line]


async def test_closed_dms_are_logged_once_and_tried_hourly(running, discord, store, caplog):
    discord.owner.close_dms()
    async with running() as clock:
        await fail_to_write(store)
        await wait(clock, GATHER_SECONDS + 2 * CLOSED_DM_RETRY_SECONDS)
        assert len(discord.traffic.where(code=50007)) == 3
        assert caplog.text.count(HOW_TO_OPEN) == 1
        discord.owner.open_dms()
        await wait(clock, CLOSED_DM_RETRY_SECONDS)
    assert told(discord.owner) == [[Trouble.DISK]]


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_send_that_fails_is_tried_again_and_arrives_once(running, discord, store, arrived):
    fault = discord.fault("POST", "/channels/*/messages", status=503, after=arrived)
    async with running() as clock:
        await fail_to_write(store)
        await wait(clock, GATHER_SECONDS + RETRY_SECONDS)
    assert (fault.hits, told(discord.owner)) == (1, [[Trouble.DISK]])


async def test_a_teams_application_tells_the_teams_owner(running, discord, store):
    async with running() as clock:
        ada = discord.application.team_owner = discord.add_user("Ada")
        await fail_to_write(store)
        await wait(clock)
    assert (told(ada), told(discord.owner)) == ([[Trouble.DISK]], [])


async def test_a_trouble_is_told_whichever_package_logs_it(running, discord):
    async with running() as clock:
        logging.getLogger("cogs.anywhere").error("Cannot read", extra={"trouble": "disk"})
        await wait(clock)
    assert told(discord.owner) == [[Trouble.DISK]]
