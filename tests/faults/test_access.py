"""Asking Discord, over sockets, who may act in a channel from a DM."""


async def test_only_a_member_resumes_a_match_in_an_archived_thread_from_a_dm(club):
    thread = club.discord.add_guild().add_channel().add_thread()
    party = await club.dealt(channel=thread)
    ada, bo = party.players
    await ada.user.slash(thread, "uno pause")
    await club.until(lambda: all(player.hand.button("Resume") for player in party.players))
    thread.archive()
    thread.guild.remove_member(bo.user)
    await bo.user.press(bo.hand, "Resume")
    await club.until(lambda: any("You cannot use" in message.text for message in bo.user.dm.history()))
    assert party.saved.paused
    await ada.user.press(ada.hand, "Resume")
    await club.until(lambda: not party.saved.paused)
    assert club.discord.traffic.where(kind="channel", status=200)
