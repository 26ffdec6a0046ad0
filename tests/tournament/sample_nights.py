"""Nights to start a test from."""

from dataclasses import replace
from datetime import datetime

from bot.store.setup import Setup
from bot.tables.player import Caller
from bot.tournament import entries, games, progress
from bot.tournament.night import Plan
from bot.tournament.times import Start

START = Start(datetime(2026, 1, 2, 20), "UTC")


NOW = START.moment


SETUP = games.game_setup(Setup(), 5)


def signed_up(people, at=NOW, **changes):
    plan = Plan(
        guild_id=1, channel_id=2, place="", name="", language="en", setup=SETUP, games=2, weekly=False
    )
    night = progress.new_night(replace(plan, **changes), START)
    for user_id in range(1, people + 1):
        night = entries.join(night, at, Caller(user_id, f"P{user_id}"))
    return night


def begun(people, **changes):
    return progress.start_early(signed_up(people, **changes), NOW)
