"""Taps that come twice, all at once, too fast, or from the wrong person."""

import asyncio
import time

from bot.interactions.router import TAPS_A_SECOND, TAPS_AT_ONCE
from tests.faults.player import refused
from tests.faults.together import together
from tests.loopback.interactions import DEFERRED_UPDATE, UPDATE


def draws(party):
    return [what for what in party.log if what.endswith("draw")]


@together
async def test_an_event_that_comes_twice_is_one_move_and_one_answer(club):
    party = await club.dealt()
    player = await party.mover()
    tapped = player.user.press(player.hand, "Draw")
    club.discord.gateway.repeat()
    assert not refused(await tapped)
    await player.press("More")
    assert len(draws(party)) == 1
    assert len(club.discord.traffic.where(kind="callback", channel_id=player.user.dm.id)) == 2


@together
async def test_the_same_move_in_two_copies_of_a_hand_is_made_once(club):
    party = await club.dealt()
    player = await party.mover()
    copies = [player.hand, (await player.user.press(party.table, "My hand")).message]
    draw = player.hand.button("Draw").custom_id
    answers = await asyncio.gather(*(player.tap(draw, hand=copy, checked=False) for copy in copies * 2))
    assert sorted(map(refused, answers)) == [False, True, True, True]
    assert len(draws(party)) == 1
    await player.press("More")
    await party.goes_on()


@together
async def test_ten_players_tap_at_once(club):
    party = await club.dealt(10)
    for _ in range(3):
        mover = await party.mover()
        others = [player for player in party.players if player is not mover]
        taps = [player.press("More") for player in others]
        answers = await asyncio.gather(*taps[:4], mover.move(), *taps[4:])
        assert all(answer.type in (UPDATE, DEFERRED_UPDATE) for answer in answers)
    await party.goes_on()


@together
async def test_26_people_join_25_seats_at_once(club):
    party = club.party(1)
    await party.gather()
    people = [club.discord.add_user(f"Guest {letter}") for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    await asyncio.gather(*(person.press(party.table, "Join") for person in people))
    await party.settles()
    [left_out] = [person for person in people if person.id not in party.saved.people]
    assert len(party.saved.players) == 25
    await club.until(lambda: any("full" in message.text for message in party.channel.history(left_out)))


@together
async def test_hammering_is_limited_for_that_person_alone(club):
    party = await club.dealt()
    mover = await party.mover()
    [hammerer] = [player for player in party.players if player is not mover]
    began = time.monotonic()
    blows = [hammerer.press("More") for _ in range(5 * TAPS_AT_ONCE)]
    *answers, move = await asyncio.gather(*blows, mover.press("Draw"))
    assert {answer.type for answer in answers} == {UPDATE, DEFERRED_UPDATE}
    allowed = TAPS_AT_ONCE + TAPS_A_SECOND * (time.monotonic() - began)
    assert sum(answer.type == UPDATE for answer in answers) <= allowed
    await club.until(lambda: len(draws(party)) == 1)
    assert not refused(move)
    await party.goes_on()


@together
async def test_nobody_sees_or_plays_a_hand_that_is_not_theirs(club):
    party, other_party = await asyncio.gather(club.dealt(), club.dealt())
    mover = await party.mover()
    [rival] = [player for player in party.players if player is not mover]
    ids = [mover.hand.button("Draw").custom_id, f"uno:refresh:{party.table_id}:"]
    ids.append(party.table.button("My hand").custom_id)
    before, foreigner = party.saved, other_party.players[0]
    strangers = [
        (club.discord.add_user("Kit"), party.table),
        (foreigner.user, other_party.table),
        (foreigner.user, foreigner.hand),
    ]
    for user, message in strangers:
        for custom_id in ids:
            answer = await user.tap_unchecked(message, custom_id)
            assert answer.text.startswith("You are not at this table")
        more = await user.tap_unchecked(message, mover.hand.button("More").custom_id)
        assert more.text.startswith(("## The rules at this table", "You are not at this table"))
    assert refused(await rival.tap(ids[0], checked=False))
    for custom_id in ids[1:]:
        assert (await rival.user.tap_unchecked(party.table, custom_id)).message.ephemeral
    assert party.saved == before
    await party.settles()


@together
async def test_a_forged_or_outdated_button_changes_nothing(club):
    party = await club.dealt()
    player = await party.mover()
    draw = player.hand.button("Draw").custom_id
    await player.tap(draw)
    before, hand, table_id = party.saved, player.hand, party.table_id
    assert (await player.tap(draw)).rejected
    assert refused(await player.tap(draw, checked=False))
    forged = ["", "uno", "uno:gone:1", f"other:hand:{table_id}", f"uno:hand:{10**30}", "uno:hand:x"]
    forged += [f"uno:move:{table_id}:0:leave", f"uno:move:{table_id}:0:play Z9"]
    for custom_id in forged:
        answer = await player.user.tap_unchecked(party.table, custom_id)
        assert answer.text == "That button no longer works."
    assert "closed" in (await player.user.tap_unchecked(party.table, "uno:hand:1")).text
    assert (party.saved, player.hand) == (before, hand)
    await party.goes_on()


@together
async def test_names_that_end_in_half_an_emoji_stop_nothing(club):
    party = club.party(channel=club.discord.add_guild("Club \ud83d").add_channel())
    party.host.payload["global_name"] = "Ada\ud83d"
    await party.gather()
    assert "Ada�" in party.table.text
    assert party.saved.place == "Club �"
