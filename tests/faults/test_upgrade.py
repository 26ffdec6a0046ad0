"""The process starts on a database that the first release wrote, and its people play on."""

from tests.faults.club import SEEDED_RUN
from tests.faults.old_database import play_on_old_database
from tests.loopback.limits import Limits
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.patience import PATIENCE
from tests.sizes import sized


async def test_four_people_play_a_match_on_a_database_of_format_1():
    env = {"UNO_TEST_SEED": "upgrade", "UNO_TEST_PATIENCE": str(PATIENCE), "UNO_TEST_ANY_PACE": "1"}
    async with (
        Discord(limits=Limits.lifted()) as discord,
        BotProcess(discord, SEEDED_RUN, env=env, start=False) as bot,
    ):
        await play_on_old_database(discord, bot, 1, sized(200, long=500))
