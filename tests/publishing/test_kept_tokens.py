"""Tokens that are kept over a restart: what they save, and that an outdated one does no harm."""

import pytest

from bot.publishing.table_messages import PUBLIC
from bot.store.db.schema import copy, parts
from bot.store.db.token_file import OWN, TokenFile, token_files
from bot.tables.table import Ending

MINUTE = 60


def file_of(world):
    return TokenFile(world.database, world.bot.application_id)


def on_disk(world):
    return b"".join(path.read_bytes() for path in token_files(world.database) if path.is_file())


def secrets_of(world, person=None):
    return [r.token.encode() for r in world.interactions if person is None or r.user_id == person.id]


def counted_edits(world):
    return sum(r.method == "PATCH" and "/channels/" in r.path for r in world.env.http_requests)


@pytest.fixture
async def playing(world):
    """It is Ada's move, in her DM. Bo is next, in the channel. Both have tapped."""
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.untime()
    await world.rig("R7 R8 G2 G3", "R1 R2 B2 B3")
    await ada.tap(ada.hand, f"uno:refresh:{world.state.id}:")
    in_channel = await bo.press(world.table, "My hand")
    await world.wait(3)
    return ada, bo, in_channel


async def test_every_screen_goes_on_for_free_over_two_restarts(world, playing):
    ada, bo, in_channel = playing
    before = counted_edits(world)
    for _ in range(2):
        await world.restart(down_for=5)
        await world.wait(3)
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Red 1" in in_channel.enabled
    assert "Bo to play" in world.table.text
    await bo.press(in_channel, "Red 1")
    await world.wait(3)
    assert "Red 8" in ada.hand.enabled
    assert counted_edits(world) == before
    assert bo.dms[0].labels == ["Bring it back here"]
    assert len(bo.private) == len(world.public) == 1


async def test_a_hand_in_the_channel_still_says_where_it_goes(world, playing):
    _, bo, in_channel = playing
    await world.restart(down_for=13 * MINUTE)
    await world.wait(MINUTE + 5)
    assert in_channel.labels == ["Bring it back here"]
    assert "🔵2" in bo.dms[0].text


async def test_with_closed_dms_a_lobby_tap_from_before_the_restart_opens_the_hand(world):
    ada, bo = world.people(2)
    bo.close_dms()
    lobby = await world.lobby(ada, bo)
    await world.restart()
    await ada.press(lobby, "Start")
    await world.wait(3)
    assert "No DM could reach you" in bo.hand.text
    await world.restart()
    await world.rig("R7 R8 G2", "R1 R2 B2", turn=1)
    assert "Red 1" in bo.hand.enabled
    assert "No DM could reach you" in bo.hand.text


async def test_a_practice_round_in_the_channel_plays_on_without_a_tap(world):
    [ada] = world.people(1)
    hand = await ada.slash("uno practice", computers=1)
    [table] = world.app.open_tables
    await world.rig("R7 R8 G2", "Y1 Y2 Y3", table=table)
    await ada.press(hand, "Red 7")
    assert "Red 8" not in hand.enabled
    await world.restart()
    await world.wait(10)
    assert "Red 8" in hand.enabled
    assert ada.dms == world.public == []


async def test_an_end_that_was_not_shown_reaches_the_hand_in_the_channel_once(world, playing):
    ada, _, in_channel = playing
    outdated = on_disk(world)
    await world.clock.stop(1)  # nothing more is drawn
    await world.app.open_tables.end(world.state.id, Ending.STOPPED)
    assert "🔵2" in in_channel.text
    await world.restart()
    await world.wait(MINUTE)
    assert "🔵2" not in in_channel.text
    assert on_disk(world) == b""
    file_of(world).path.write_bytes(outdated)
    await world.restart()
    await world.wait(3)
    assert len(world.public) == len(ada.dms) == 1


async def test_no_token_is_in_the_database_and_none_outlasts_its_quarter_hour(world, playing):
    assert sum(secret in on_disk(world) for secret in secrets_of(world)) >= 3
    stored = b"".join(path.read_bytes() for path in parts(world.database) if path.exists())
    assert not any(secret in stored for secret in secrets_of(world))
    await world.wait(15 * MINUTE - 5)
    assert not file_of(world).path.exists()


async def test_a_start_removes_what_expired_while_the_bot_was_off(world, playing):
    await world.restart(down_for=15 * MINUTE)
    assert not file_of(world).path.exists()


@pytest.mark.parametrize("restarted", [False, True])
async def test_forget_removes_a_persons_tokens_even_the_one_for_the_public_table(world, restarted):
    ada, bo, cy = world.people(3)
    await world.lobby(ada, bo, cy)
    if restarted:
        await world.restart()
    assert file_of(world).read()[0].reader_id == PUBLIC
    assert secrets_of(world, cy)[0] in on_disk(world)
    offer = await cy.slash("uno forget")
    await cy.press(offer, offer.labels[0])
    for wait in (0, 3):
        await world.wait(wait)
        assert not any(secret in on_disk(world) for secret in secrets_of(world, cy))
    assert secrets_of(world, bo)[0] in on_disk(world)


def scramble(world):
    file_of(world).path.write_bytes(bytes(range(256)) * 20)


def block(world):
    file_of(world).path.unlink()
    file_of(world).path.mkdir()


def hand_to_another_application(world):
    TokenFile(world.database, world.bot.application_id + 1).rewrite(file_of(world).read())


def date_ahead(world):
    """As after the host's clock is set back by a day."""
    file = file_of(world)
    file.rewrite([token._replace(expires_at=token.expires_at + 86400) for token in file.read()])


def kill_the_tokens(world):
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)


def swap_the_readers(world):
    """The bot never writes this. Each screen is given the next one's token."""
    file = file_of(world)
    tokens = [token for token in file.read() if token.slot == OWN]
    assert len(tokens) == 3
    pairs = zip(tokens, tokens[1:] + tokens[:1], strict=True)
    file.rewrite([other._replace(reader_id=token.reader_id) for token, other in pairs])


@pytest.mark.parametrize(
    "mishap", [scramble, block, hand_to_another_application, date_ahead, kill_the_tokens, swap_the_readers]
)
async def test_without_usable_tokens_the_game_goes_on_by_dm(world, playing, mishap, caplog):
    ada, bo, in_channel = playing
    left = in_channel.text
    mishap(world)
    await world.restart()
    await ada.press(ada.hand, "Red 7")
    await world.wait(5)
    assert "Red 1" in bo.dms[0].enabled
    assert "Bo to play" in world.table.text
    assert "My hand" in world.table.labels
    assert "🟩2" in ada.hand.text
    assert in_channel.text == left
    assert caplog.text.count("cannot be written") == (mishap is block)
    assert not any(
        secret.decode() in r.getMessage()
        for r in caplog.records
        if r.name.startswith("bot")
        for secret in secrets_of(world)
    )


async def test_a_file_that_can_be_written_again_is_filled_again(world, playing):
    ada, _, in_channel = playing
    block(world)
    await ada.tap(ada.hand, f"uno:refresh:{world.state.id}:")
    file_of(world).path.rmdir()
    await world.wait(MINUTE)
    await world.restart()
    await ada.press(ada.hand, "Red 7")
    assert "Red 1" in in_channel.enabled


async def test_a_token_for_a_message_that_has_been_replaced_is_not_used(world, playing):
    ada, *_ = playing
    outdated, old_table = on_disk(world), world.table
    await ada.slash("uno table")
    await world.wait(3)
    file_of(world).path.write_bytes(outdated)
    sent = len(world.env.http_requests)
    [dead] = [token.secret for token in file_of(world).read() if token.message_id == old_table.id]
    await world.restart()
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert "Bo to play" in world.table.text
    assert not [request for request in world.env.http_requests[sent:] if dead in request.path]


async def test_in_a_restored_database_a_seat_that_changed_hands_shows_its_cards_to_nobody_else(world):
    ada, bo, cy = world.people(3)
    lobby = await world.lobby(ada, bo)
    copy(world.database, backup := world.database.with_name("backup"))
    await bo.press(lobby, "Leave")
    await cy.press(lobby, "Join")
    await ada.press(lobby, "Start")
    await world.wait(3)
    in_channel = await cy.press(world.table, "My hand")
    left = in_channel.text, in_channel.labels
    await world.stop()
    for part in parts(world.database):
        part.unlink(missing_ok=True)
    backup.rename(world.database)
    await world.restart()
    await world.wait(3)
    await ada.press(world.table, "Start")
    await world.rig("R7 R8 G2", "R1 R2 B2", turn=1)
    assert "Red 1" in bo.hand.enabled
    assert (in_channel.text, in_channel.labels) == left


async def test_tables_with_tokens_are_all_woken_within_the_first_half_second(world):
    people = world.people(6)
    hands = [await person.slash("uno practice", computers=1) for person in people]
    await world.clock.stop(1)
    for table in world.app.open_tables:
        await world.rig("R7 R8 G2", "Y1 Y2 Y3", table=table)
    await world.restart()
    await world.wait(0.5)
    assert [hand for hand in hands if not {"Red 7", "Red 8"} <= set(hand.enabled)] == []


async def test_the_copies_that_a_hand_has_just_left_still_say_so(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    await world.rig("R7 G2 G3", "B1 B2")
    in_dm, first, second = ada.hand, await ada.slash("uno hand"), await ada.slash("uno hand")
    await world.restart()
    await world.wait(5)
    assert in_dm.labels == first.labels == ["Bring it back here"]
    assert "Red 7" in second.enabled


async def test_as_a_match_ends_a_private_hands_token_outlasts_the_record_of_its_old_dm(world, monkeypatch):
    """Or a kill between the two would make the restarted bot show the result in that DM as well."""
    ada, bo = world.people(2)
    await world.deal(ada, bo, target=0)
    await world.rig("R7", "B1 B2")
    await bo.slash("uno hand")
    await world.wait(5)
    table_id, tokens, drop, kept = world.state.id, world.app.publisher.tokens, world.store.messages.drop, {}

    async def watched(table_id, user_id, message_id):
        await tokens.save()
        kept[user_id] = tokens.reaches(table_id, user_id)
        await drop(table_id, user_id, message_id)

    monkeypatch.setattr(world.store.messages, "drop", watched)
    await ada.press(ada.hand, "Red 7")
    await world.wait(5)
    assert kept[bo.id]
    assert not tokens.reaches(table_id, bo.id)
