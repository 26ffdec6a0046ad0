"""Who can see the answer to a tap outside a server."""

import pytest
from discord.app_commands import AppCommandContext

from tests.cogs.practice.rounds import in_dm


@pytest.mark.parametrize("others_can_read", [False, True])
async def test_an_answer_is_ephemeral_unless_the_dm_is_the_bots_own(world, monkeypatch, others_can_read):
    run = world.bot.router.run

    async def run_in_context(interaction, *arguments):
        interaction.context = AppCommandContext(
            dm_channel=not others_can_read, private_channel=others_can_read
        )
        await run(interaction, *arguments)

    monkeypatch.setattr(world.bot.router, "run", run_in_context)
    page = await in_dm(world.person("Ada"), "uno help")
    assert page.private == others_can_read
