"""Discord stops answering. The bot runs in this process, so that its waits can be shortened or skipped."""

import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.tables.deadlines import deadline
from bot.tables.table import Ending
from bot.tournament import progress
from bot.transport import api_health, internals, retries
from cogs.events.director import Director
from tests.faults import audit
from tests.faults.club import PATIENCE, Club
from tests.faults.in_process import running
from tests.loopback.server import Discord


@pytest.fixture
async def scene(tmp_path, monkeypatch):
    for name in ("UNO_API_URL", "UNO_GATEWAY_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr(api_health, "PROBE_GAP_SECONDS", 0.1)
    async with Discord() as discord:
        discord.interactions.deadline = PATIENCE
        discord.fault("GET", "*/emojis", status=403, times=None)
        path = tmp_path / "uno.sqlite3"
        async with running(discord, path) as bot:
            club = Club(discord, SimpleNamespace(database=path))
            party = await club.dealt()
            await party.settles()
            open_tables = bot.app.open_tables
            yield SimpleNamespace(
                bot=bot,
                club=club,
                party=party,
                discord=discord,
                clock=bot.app.clock,
                due=lambda: deadline(open_tables.get(party.table_id)),
                cut_off=lambda: open_tables.connection.cuts_off(open_tables.get(party.table_id)),
            )


async def waits_until(scene, mend):
    """Two turns' time passes with no timeout, and after `mend` the turn has all its time again."""
    before, turn = scene.party.log, scene.party.saved.setup.turn_seconds
    await scene.clock.skip(2 * turn)
    assert scene.cut_off()
    assert scene.party.log == before
    mended_at = scene.clock.now()
    mend()
    await scene.club.until(lambda: scene.due() >= mended_at + turn)
    assert scene.party.log == before
    mover = await scene.party.mover()
    await scene.club.until(lambda: f"<t:{int(scene.due())}:R>" in mover.hand.text)
    await scene.clock.skip(turn + 1)
    assert scene.party.log == [*before, "timeout"]


async def test_the_gateway_is_down(scene):
    gateway = scene.discord.gateway
    gateway.refusing = True
    gateway.drop()
    await scene.club.until(scene.cut_off)
    await waits_until(scene, lambda: setattr(gateway, "refusing", False))


async def test_a_shard_never_waits_long_to_reconnect(scene):
    backoff = scene.bot.get_shard(0)._parent._backoff
    assert max(backoff.delay() for _ in range(200)) <= 8


@pytest.mark.parametrize("fault", [{"reset": True}, {"status": 503}])
async def test_requests_fail_unnoticed_while_the_gateway_is_up(scene, fault):
    await scene.clock.skip(26)  # past the reminder, after which nothing is sent
    await waits_until(scene, scene.discord.fault(times=None, **fault).stop)


async def test_a_request_that_hangs_is_given_up_and_sent_again(scene, monkeypatch):
    party, lands = scene.party, asyncio.Event()
    monkeypatch.setattr(retries, "REQUEST_SECONDS", 1)
    session = internals.session_of(scene.bot)
    assert session.timeout.total == 10
    session._timeout = type(session.timeout)(total=1)
    hung = scene.discord.fault("PATCH", at=party.channel, hook=lambda request: lands.wait())
    await party.play(1)
    await party.settles()
    assert hung.hits == 1
    assert not scene.cut_off()

    await party.goes_on()
    lands.set()  # after all, on top of newer pictures
    await scene.club.until(lambda: audit.stale_screens(party, True))
    await scene.clock.skip(30)
    await party.settles()
    assert party.log[-1] != "timeout"


def hang(scene, monkeypatch, *route, **script):
    """A request that the bot gives up after half a second, and that lands when the event is set."""
    lands, session = asyncio.Event(), internals.session_of(scene.bot)
    monkeypatch.setattr(retries, "REQUEST_SECONDS", 0.5)
    session._timeout = type(session.timeout)(total=0.5)
    return scene.discord.fault(*route, hook=lambda request: lands.wait(), **script), lands


async def skip_until(scene, predicate):
    async with asyncio.timeout(PATIENCE):
        while not predicate():
            await scene.clock.skip(0.5)
            await asyncio.sleep(0.03)


async def test_a_hung_request_that_lands_on_a_finished_table_is_drawn_over(scene, monkeypatch):
    party = scene.party
    hung, lands = hang(scene, monkeypatch, "PATCH", at=party.channel)
    await party.play(1)
    await skip_until(scene, lambda: hung.hits)
    await scene.bot.app.open_tables.end(party.table_id, Ending.STOPPED)
    await skip_until(scene, lambda: not audit.stale_screens(party))
    lands.set()
    await scene.club.until(lambda: audit.stale_screens(party, True))
    await scene.clock.skip(30)
    await party.settles()
    await scene.club.until(lambda: not scene.club.sql("SELECT * FROM messages WHERE kind = 'screen'"))


async def test_hung_requests_leave_a_night_one_thread_and_a_true_message(scene, monkeypatch):
    discord, until = scene.discord, partial(skip_until, scene)
    channel = scene.party.channel.guild.add_channel()
    channel.allow("create_public_threads")
    people = [discord.add_user(f"P{number}", permissions=["manage_events"]) for number in range(4)]
    await people[0].slash(
        channel, "uno-event create", time=f"{datetime.now(UTC) + timedelta(hours=3):%H:%M}", zone="UTC"
    )
    [board] = await scene.club.until(channel.history)
    for person in people:
        await person.press(board, "Sign up")

    _, thread_lands = hang(scene, monkeypatch, "POST", "*/threads")
    await people[0].slash(channel, "uno-event start")
    await until(lambda: channel.guild.active_threads() or discord.traffic.kinds["active_threads"] > 2)
    thread_lands.set()
    await scene.club.until(lambda: not discord.traffic.in_flight)
    await until(lambda: len(scene.club.sql("SELECT id FROM tables")) == 2)
    assert len(channel.guild.active_threads()) == 1

    hung, edit_lands = hang(scene, monkeypatch, "PATCH", at=channel)
    events = scene.bot.app.own(Director)
    [night] = await scene.bot.app.nights.open_in(channel.guild.id)
    events.messages.mark(night.id)
    await until(lambda: hung.hits)
    await events.change(night.id, partial(progress.cancel, for_good=True))
    await until(lambda: not board.buttons)
    edit_lands.set()
    await scene.club.until(lambda: board.buttons)
    await until(lambda: not board.buttons)
    await until(lambda: scene.club.sql("SELECT state FROM events") == [("shown",)])
