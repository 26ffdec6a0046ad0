"""Faults that strike one table, while the others in the same process play on."""

import asyncio

from bot.tables.table import Ending
from tests.faults.player import refused
from tests.faults.together import cases, together
from tests.loopback.interactions import UPDATE

CALLBACK, TOKEN_EDIT, EDIT, SEND = (
    ("POST", "*/callback"),
    ("PATCH", "/webhooks/*"),
    ("PATCH", "/channels/*"),
    ("POST", "/channels/*"),
)


@cases(
    too_many=({"status": 429},),
    error=({"status": 500},),
    bad_gateway=({"status": 502},),
    unavailable=({"status": 503},),
    reset=({"reset": True},),
    reset_on_the_way_back=({"reset": True, "after": True},),
    slow=({"delay": 1},),
)
@together
async def test_every_kind_of_request_can_fail(club, script):
    party = club.party()
    ada, bo = (player.user for player in party.players)
    routes = [(CALLBACK, party.channel), (SEND, ada.dm), (SEND, bo.dm), (TOKEN_EDIT, party.channel)]
    routes += [(CALLBACK, ada.dm), (EDIT, party.channel)]
    faults = [club.discord.fault(*route, at=place, **script) for route, place in routes]
    await party.gather()
    await party.start()
    await party.goes_on()
    club.discord.expire_tokens(channel=party.channel)
    while not all(fault.hits for fault in faults):
        assert not party.over
        await party.goes_on()
    hands = [message for user in (ada, bo) for message in user.dm.history() if message.components]
    assert (len(party.tables), len(hands)) == (1, 2)


@together
async def test_taps_are_answered_while_the_tables_edit_hangs(club):
    party, released = await club.dealt(), asyncio.Event()
    hanging = club.discord.fault(*TOKEN_EDIT, at=party.channel, hook=lambda request: released.wait())
    await party.play(1)
    await club.until(lambda: hanging.hits)
    await party.play(3)
    assert (await club.discord.add_user("Cy").press(party.table, "Join")).type == UPDATE
    released.set()  # the old picture lands last
    await club.until(lambda: not club.discord.traffic.where(channel_id=party.channel.id, status=None))
    await party.settles()


@together
async def test_play_goes_on_while_the_tables_edits_fail(club):
    party = await club.dealt()
    club.discord.expire_tokens(channel=party.channel)
    failing = club.discord.fault(*EDIT, at=party.channel, status=503, times=None)
    await party.play(1)
    await club.until(lambda: failing.hits)
    await party.goes_on(public=False)
    failing.stop()
    await party.settles()


@together
async def test_a_move_whose_answer_is_too_late_is_shown_by_an_edit(club):
    party = await club.dealt()
    player = await party.mover()
    late = club.discord.fault(*CALLBACK, at=player.user.dm, code=10062, times=None)
    before, [ids, _] = party.log, player.choice()
    tapped = asyncio.create_task(player.press("Draw"))
    await club.until(lambda: late.hits and party.log != before and (player.choice() or [None])[0] != ids)
    tapped.cancel()
    assert late.hits == 1, "what is too late is not tried again"
    late.stop()
    await party.goes_on()


@cases(expired=(50027,), unknown=(10015,))
@together
async def test_a_dead_token_is_tried_once(club, code):
    party = await club.dealt()
    await party.play(4)
    for player in party.players:
        club.discord.expire_tokens(user=player.user, code=code)
    await party.goes_on()
    await party.goes_on()
    assert len(club.discord.traffic.where(channel_id=party.channel.id, code=code)) == 1


@together
async def test_a_hand_that_no_dm_can_carry_opens_in_the_channel(club):
    party = club.party(newcomers=True)
    bo = party.players[1]
    bo.user.close_dms()
    await party.gather()
    await party.start()
    assert bo.hand.ephemeral
    assert "No DM could reach you" in bo.hand.text
    await party.goes_on()
    assert "No DM could reach Bo" in party.table.text.replace("*", "")
    assert len(club.discord.traffic.where(channel_id=bo.user.dm.id)) == 1


@together
async def test_dms_closed_in_mid_game_leave_my_hand(club):
    party = await club.dealt()
    await party.play(2)
    await party.settles()
    mover = await party.mover()
    [other] = [player for player in party.players if player is not mover]
    other.user.close_dms()
    club.discord.expire_tokens(user=other.user)
    await party.play(1)
    await club.until(lambda: "No DM could reach" in party.table.text)
    await other.user.press(party.table, "My hand")
    assert other.hand.ephemeral
    await party.goes_on()
    assert len(club.discord.traffic.where(channel_id=other.user.dm.id, code=50007)) == 1


@together
async def test_a_dm_that_may_not_be_opened_yet_is_not_asked_for_again(club):
    party = club.party(newcomers=True)
    ids = [player.user.id for player in party.players]
    too_fast = club.discord.fault(
        "POST", "/users/@me/channels", code=40003, times=None, when=lambda r: r.body["recipient_id"] in ids
    )
    await party.gather()
    await party.start()
    await party.goes_on()
    assert too_fast.hits == 2
    assert all(player.hand.ephemeral for player in party.players)


@cases(noticed=(False,), unnoticed=(True,))
@together
async def test_a_deleted_table_is_posted_again(club, silently):
    party = await club.dealt()
    party.table.delete(silently=silently)
    if silently:
        await party.play(1)
    await party.settles()
    await party.goes_on()
    assert len(party.tables) == 1


@together
async def test_a_lobby_deleted_while_it_is_being_posted_comes_back(club):
    party = club.party()

    async def delete(request):
        party.table.delete()
        await party.host.slash(party.channel, "uno scores")  # the bot has now heard of it

    deleting = club.discord.fault(*CALLBACK, at=party.channel, after=True, hook=delete)
    await party.gather()
    await party.start()
    await party.goes_on()
    assert deleting.hits


@together
async def test_a_deleted_hand_is_sent_again(club):
    party = await club.dealt()
    await party.play(2)
    await party.settles()
    mover = await party.mover()
    [other] = [player for player in party.players if player is not mover]
    other.hand.delete()
    await party.goes_on()
    assert club.discord.traffic.where(channel_id=other.user.dm.id, code=10008)


@cases(
    channel_deleted=(lambda channel: channel.delete(), Ending.CHANNEL_GONE, "its channel was deleted"),
    unnoticed=(lambda channel: channel.delete(silently=True), Ending.CHANNEL_GONE, "its channel was deleted"),
    bot_removed=(lambda channel: channel.guild.remove_bot(), Ending.BOT_REMOVED, "the bot was removed"),
)
@together
async def test_a_table_that_loses_its_place_ends_and_its_players_are_told(club, lose, ending, explanation):
    party = await club.dealt()
    await party.play(2)
    lose(party.channel)
    await party.play(1)
    await club.until(lambda: party.over)
    await party.settles(public=False)
    assert party.saved.ending is ending
    assert all(explanation in player.hand.text for player in party.players)
    elsewhere = await party.host.slash(club.discord.add_guild().add_channel(), "uno start")
    assert elsewhere.message.button("Join")


@together
async def test_an_outage_of_the_server_ends_nothing(club):
    party = await club.dealt()
    party.channel.guild.go_unavailable()
    await party.play(2)
    await club.until(lambda: club.discord.traffic.where(channel_id=party.channel.id, status=503))
    party.channel.guild.come_back()
    await party.goes_on()
    assert not party.over


@together
async def test_an_archived_thread_is_woken_by_a_new_table(club):
    thread = club.discord.add_guild().add_channel().add_thread()
    party = await club.dealt(channel=thread)
    thread.archive()
    await party.goes_on()
    assert club.discord.traffic.where(channel_id=thread.id, code=50083)
    assert not thread.archived
    await club.until(lambda: len(party.tables) == 1)


@cases(
    thread_locked=(lambda thread: thread.lock(), lambda thread: thread.reopen()),
    hidden=(lambda thread: thread.parent.deny("view_channel"), lambda t: t.parent.allow("view_channel")),
)
@together
async def test_play_goes_on_by_dm_until_a_closed_channel_opens_again(club, close, reopen):
    party = await club.dealt(channel=club.discord.add_guild().add_channel().add_thread())
    close(party.channel)
    club.discord.expire_tokens(channel=party.channel)
    await party.play(1)
    await club.until(lambda: all("cannot update the table" in player.hand.text for player in party.players))
    await party.goes_on(public=False)
    assert len(club.discord.traffic.where(channel_id=party.channel.id, status=403)) == 1
    reopen(party.channel)
    await party.settles()
    await club.until(lambda: not any("cannot update" in player.hand.text for player in party.players))


@together
async def test_taps_in_a_closed_channel_do_not_each_earn_a_refusal(club):
    party = await club.dealt()
    party.channel.deny("view_channel")
    club.discord.expire_tokens(channel=party.channel)
    await party.play(1)
    await club.until(lambda: "cannot update the table" in party.players[0].hand.text)
    for _ in range(5):
        await party.host.press(party.table, "My hand")
        await party.settles(public=False)
        await asyncio.sleep(0.4)
    assert len(club.discord.traffic.where(channel_id=party.channel.id, status=403)) <= 2


def _too_old(club, place):
    club.discord.expire_tokens(channel=place)
    [old] = [message for message in place.history() if message.components]
    edits = club.discord.fault(
        *EDIT, code=30046, times=None, when=lambda request: request.message_id == old.id
    )
    return old, edits


@together
async def test_a_table_that_discord_finds_too_old_is_posted_afresh(club):
    party = await club.dealt()
    old, edits = _too_old(club, party.channel)
    await party.goes_on()
    await club.until(lambda: old.deleted)
    assert edits.hits
    assert len(party.tables) == 1


@together
async def test_a_table_that_may_not_be_posted_afresh_is_still_edited(club):
    party = await club.dealt()
    party.channel.deny("send_messages")
    _, edits = _too_old(club, party.channel)
    await party.play(1)
    await club.until(lambda: club.discord.traffic.where(channel_id=party.channel.id, code=50013))
    edits.stop()
    await party.goes_on()
    assert len(club.discord.traffic.where(channel_id=party.channel.id, code=50013)) == 1


@together
async def test_a_lobby_that_cannot_be_posted_again_sends_nobody_a_dm(club):
    party = club.party(newcomers=True)
    await party.gather()
    party.channel.deny("send_messages")
    party.table.delete()
    await club.until(lambda: club.discord.traffic.where(channel_id=party.channel.id, code=50013))
    await asyncio.sleep(1)
    party.channel.allow("send_messages")
    await party.settles()
    opened = [request.body["recipient_id"] for request in club.discord.traffic.where(kind="open_dm")]
    assert party.host.id not in opened


@together
async def test_a_tap_on_a_hand_that_is_being_replaced_leaves_one_hand(club):
    party, released = await club.dealt(), asyncio.Event()
    mover = await party.mover()
    [other] = [player for player in party.players if player is not mover]
    old, _ = _too_old(club, other.user.dm)
    deleting = club.discord.fault("DELETE", at=other.user.dm, hook=lambda request: released.wait())
    await party.play(1)
    await club.until(lambda: deleting.hits)
    await party.settles()
    new = other.hand
    assert not refused(await other.user.press(old, "More"))
    released.set()
    await club.until(lambda: old.deleted)
    await party.goes_on()
    assert other.hand is new


@cases(answer_lost=({"reset": True, "after": True}, 1), dms_closed=({"code": 50007}, 0))
@together
async def test_a_reminder_that_fails_still_arrives_once(club, script, by_dm):
    party = club.party()
    for player in party.players:
        club.sql(
            "UPDATE people SET settings = json_set(settings, '$.reminders', 'at_once') WHERE id = ?",
            player.user.id,
        )
    dms = [player.user.dm for player in party.players]
    failing = club.discord.fault(
        *SEND, **script, when=lambda r: r.channel_id in [dm.id for dm in dms] and r.body.get("content")
    )

    def reminders(*places):
        return [message for place in places for message in place.history() if message.content]

    await party.gather()
    await party.start()
    await club.until(
        lambda: club.sql("SELECT 1 FROM messages WHERE kind = 'reminder' AND table_id = ?", party.table_id)
    )
    assert (failing.hits, len(reminders(*dms)), len(reminders(party.channel))) == (1, by_dm, 1 - by_dm)
    [reminder] = reminders(*dms, party.channel)
    await party.goes_on()
    await club.until(lambda: reminder.deleted)
