"""The daily backup and the owner's alerts in the real process. `tests/host` has their details."""

import sqlite3
import sys
from contextlib import closing

from bot.host.troubles import Trouble
from bot.store.db.daily_copies import DailyCopies
from bot.store.db.schema import migrate

WITHOUT_WAITING = """
from bot.cli.main import main
from bot.host import alerts, backups
alerts.GATHER_SECONDS = backups.FIRST_SECONDS = 0.05
raise SystemExit(main(["run"]))
"""


async def test_a_running_bot_backs_up_and_tells_its_owner_of_a_table_set_aside(uno_bot, discord, bot):
    migrate(bot.database)
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as connection:
        row = "INSERT INTO tables VALUES (1, ?, 'open', NULL, 0, 'not a table')"
        connection.execute(row, (discord.add_guild().id,))
    bot.command = (sys.executable, "-c", WITHOUT_WAITING)
    bot.env["UNO_ALERTS"] = "on"
    await bot.start()
    await discord.until(lambda: discord.owner.dm.history() and DailyCopies(bot.database).listed())

    assert "Another uno-bot" in (await uno_bot("run"))[1]
    assert await bot.terminate() == 0
    [dm] = discord.owner.dm.history()
    assert Trouble.SET_ASIDE.line in dm.text


async def test_a_bot_that_keeps_failing_to_start_tells_its_owner_once_if_asked_to(uno_bot, discord, bot):
    bot.database.write_text("Dear diary")
    assert (await uno_bot("run"))[0] == 1
    assert discord.traffic.where() == []
    for _ in range(2):
        code, output = await uno_bot("run", UNO_ALERTS="on")
        assert (code, "cannot be read as a database" in output) == (1, True)
    [dm] = discord.owner.dm.history()
    assert Trouble.STOPPED.line in dm.text
    assert discord.gateway.identifies == 0
