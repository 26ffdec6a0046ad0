"""Tables written straight into the database, with the messages that an earlier run would have left."""

import json
import time
from dataclasses import astuple, replace
from functools import cache
from random import Random
from typing import get_args

from bot.ai.level import Level
from bot.ai.player import decide
from bot.engine.match import Match
from bot.engine.view import View
from bot.interactions import recent_access
from bot.interactions.recent_access import TRUSTED_SECONDS
from bot.publishing.table_messages import PUBLIC
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.store.messages import Posted
from bot.store.preferences import PersonSettings, Tip
from bot.store.store import Store
from bot.tables import gameplay, lobby
from bot.tables.player import Caller, Player
from bot.tables.repository import as_saved
from bot.tables.table import Phase
from bot.ui.emojis import Emojis
from bot.ui.localizer import localizer_for
from tests.loopback.messages import Message

SEATS = 4
MOST_MOVES_MADE = 200
POSITIONS = 500


@cache
def _position(setup, number):
    """A match some way in, so that tables end their rounds at different times."""
    random = Random(number)
    match, events = Match.start(SEATS, setup.rules, setup.jokers, f"benchmark/{number}")
    for _ in range(random.randrange(MOST_MOVES_MADE)):
        seat = match.round.awaited[0]
        after, told = match.apply(seat, decide(Level.EASY, View.of(match, seat), (), random))
        if after.winners:
            break
        match, events = after.next_round() if after.round.over else (after, told)
    return match, events


def lobby_of(users, channel, setup):
    host, *_ = callers = [Caller(user.id, user.name, user.locale) for user in users]
    table = lobby.new_table(time.time(), host, channel.guild.id, channel.id, channel.guild.name, setup)
    return replace(table, players=tuple(map(Player.of, callers)))


def under_way(table, number):
    position = _position(table.setup, number % POSITIONS)
    return gameplay.advance(replace(table, phase=Phase.PLAYING), time.time(), *position)


def _show(discord, table):
    """Yields each screen's reader and its message."""
    scene = RenderContext(table, localizer_for(), Emojis())
    screens = {PUBLIC: (discord.channels[table.channel_id], public(scene))}
    for seat, player in enumerate(table.players if table.match else ()):
        screens[player.user_id] = (
            discord.users[player.user_id].dm,
            hand(replace(scene, seat=seat), HandExtras()),
        )
    for reader, (place, screen) in screens.items():
        message = Message(place, discord.me).fill(json.loads(json.dumps(screen.payload())), {}).post()
        yield reader, Posted(place.id, message.id, time.time())


async def seed(path, discord, tables, known_users):
    """The `known_users` have played before: they have a DM channel, and need no tips. No token is kept."""
    store = Store(path)
    await store.database.open()
    try:
        async with store.database.transaction() as transaction:
            for table in tables:
                await store.tables.save(transaction, as_saved(table, time.time()), "open")
                await transaction.executemany(
                    "INSERT INTO messages VALUES (?, ?, 'screen', ?, ?, ?, NULL, 0)",
                    [(table.id, reader, *astuple(posted)) for reader, posted in _show(discord, table)],
                )
            random = Random(0)
            await transaction.executemany(
                "REPLACE INTO access_checks VALUES (?, ?, 1)",
                [
                    (
                        recent_access.key(user_id, table.channel_id),
                        time.time() - random.uniform(0, TRUSTED_SECONDS),
                    )
                    for table in tables
                    for user_id in table.people
                ],
            )
            await transaction.executemany(
                "INSERT INTO people VALUES (?, ?)",
                [
                    (user.id, PersonSettings(dm_channel_id=user.dm.id, told=get_args(Tip)).model_dump_json())
                    for user in known_users
                ],
            )
    finally:
        await store.database.close()
