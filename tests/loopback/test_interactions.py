import discord
import pytest
from discord import app_commands

from tests.loopback.screens import refusal, screen


async def test_a_subcommand_gets_typed_options_and_the_callers_context(loopback, bot, channel, ada):
    uno = app_commands.Group(name="uno", description="Uno")
    joker = app_commands.Group(name="joker", description="Jokers", parent=uno)

    @joker.command()
    async def give(interaction, name: str, copies: int, dare: bool, to: discord.Member):
        context = interaction.locale.value, interaction.permissions.manage_messages
        await interaction.response.send_message(repr((name, copies, dare, to.name, *context)))

    @give.autocomplete("name")
    async def names(interaction, typed):
        return [app_commands.Choice(name=typed + "p", value="1")]

    bot.tree.add_command(uno)
    await bot.tree.sync()
    assert [command.name for command in await bot.tree.fetch_commands()] == ["uno"]
    bo = loopback.add_user("Bo")
    answer = await ada.slash(channel, "uno joker give", name="Swap", copies=2, dare=True, to=bo)
    assert (answer.type, answer.message.text) == (4, "('Swap', 2, True, 'Bo', 'tr', True)")
    typing = await ada.autocomplete(channel, "uno joker give", name="Swa")
    assert (typing.type, typing.choices[0]["name"]) == (8, "Swap")


async def test_a_tap_in_a_dm_has_no_guild_and_buys_uncounted_edits(loopback, bot, ada):
    dm = await bot.create_dm(discord.Object(ada.id))
    await dm.send(view=screen("hand", "Draw"))
    (hand,) = ada.dm.history()
    loopback.traffic.clear()
    tap = ada.press(hand, "Draw")
    interaction = await bot.heard()
    assert (interaction.guild_id, interaction.user.id) == (None, ada.id)
    receipt = await interaction.response.edit_message(view=screen("drew", "Pass"))
    assert ((await tap).type, receipt.message_id, hand.text) == (7, hand.id, "drew")
    changed = hand.changed()
    await interaction.edit_original_response(view=screen("later", "UNO!"))
    assert (await changed).buttons[0][:3] == ("UNO!", "uno!", False)
    assert [(each.kind, each.counted, each.message_id) for each in loopback.traffic.requests] == [
        ("callback", False, hand.id),
        ("token_edit", False, hand.id),
    ]


async def test_after_a_deferred_update_the_original_is_the_tapped_message(bot, table, ada):
    ada.tap(table, "length", ["200"])
    interaction = await bot.heard()
    assert interaction.data["values"] == ["200"]
    await interaction.response.defer()
    await interaction.delete_original_response()
    assert table.deleted


async def test_an_ephemeral_message_is_private_and_needs_its_token(loopback, bot, channel, room, table, ada):
    bo = loopback.add_user("Bo")
    tap = ada.tap(table, "hand")
    interaction = await bot.heard()
    await interaction.response.defer()
    sent = await interaction.followup.send("secret", ephemeral=True)
    await sent.edit(content="still secret")
    (hand,) = (await tap).followups
    assert hand.text == "still secret"
    assert (channel.history(ada), channel.history(bo)) == ([table, hand], [table])
    assert await refusal(room.get_partial_message(hand.id).edit(content="x")) == (404, 10008)
    with pytest.raises(ValueError, match="cannot see"):
        bo.tap(hand, "draw")


async def test_the_first_follow_up_to_a_public_deferral_is_public(bot, channel, table, ada):
    tap = ada.tap(table, "hand")
    interaction = await bot.heard()
    await interaction.response.defer(thinking=True)
    await interaction.followup.send("secret", ephemeral=True)
    assert ((await tap).type, channel.history()[-1].text) == (5, "secret")


async def test_a_late_answer_is_refused(loopback, bot, table, ada):
    loopback.interactions.deadline = 0.01
    assert (await ada.tap(table, "draw")).type is None
    assert await refusal((await bot.heard()).response.defer()) == (404, 10062)
    assert loopback.interactions.unanswered == 1


async def test_tokens_die_on_demand_and_with_age(loopback, bot, table, ada):
    taps = []
    for user in (ada, loopback.add_user("Bo")):
        user.tap(table, "draw")
        taps.append(await bot.heard())
        await taps[-1].response.defer()
    loopback.expire_tokens(user=ada)
    assert await refusal(taps[0].edit_original_response(content="x")) == (401, 50027)
    await taps[1].edit_original_response(content="x")
    loopback.interactions.token_lifetime = 0
    assert await refusal(taps[1].edit_original_response(content="y")) == (401, 50027)


async def test_a_form_is_filled_in_and_sent(bot, table, ada):
    class Naming(discord.ui.Modal, title="New Joker"):
        name = discord.ui.Label(text="Name", component=discord.ui.TextInput(custom_id="name"))

        async def on_submit(self, interaction):
            await interaction.response.edit_message(content=self.name.component.value)

    tap = ada.tap(table, "create")
    await (await bot.heard()).response.send_modal(Naming())
    await ada.submit(await tap, {"name": "Swap"})
    assert table.text == "Swap"
