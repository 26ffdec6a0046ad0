import asyncio

from bot.publishing import renderer
from bot.publishing.table_messages import TrackedTable
from bot.store.setup import Setup
from bot.tables import lobby
from bot.tables.clock import Clock
from bot.tables.player import Caller
from bot.tables.table import Ending
from bot.ui.emojis import Emojis


async def test_a_chart_waits_for_one_at_most_of_another_servers_and_each_is_drawn_once(monkeypatch):
    drawn = []
    monkeypatch.setattr(renderer, "race", lambda table: table.guild_id)
    monkeypatch.setattr(renderer, "draw_race", lambda server, target: drawn.append(server) or b"chart")
    tables = (lobby.new_table(0, Caller(1, "Ada"), server, 1, "", Setup()) for server in (1, 1, 1, 2))
    charted = [TrackedTable(table.ended(Ending.STOPPED), {}) for table in tables]
    painter = renderer.Renderer(None, Emojis(), Clock())
    await asyncio.gather(*(painter._chart(tracked) for tracked in charted for _screen in range(2)))
    assert drawn == [1, 2, 1, 1]
