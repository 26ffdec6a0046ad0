"""The deck as application emojis."""

import pytest

from bot.publishing import emoji_upload
from bot.ui import emojis

FEW = ("R7", "G2", "R5")


@pytest.fixture
def deck_to_upload(monkeypatch):
    names = {face: f"u{face}_0001" for face in FEW}
    monkeypatch.setattr(emoji_upload, "wanted", lambda: names)
    return names


def uploads(world, method="POST"):
    return [r for r in world.env.http_requests if r.method == method and "/emojis" in r.path]


def test_every_face_has_a_name_that_discord_takes_and_a_stand_in():
    for face, name in emojis.wanted().items():
        assert name.replace("_", "").isalnum()
        assert len(name) <= 32
        assert emojis.face_named(name) == face
        assert emojis.stand_in(face)


@pytest.mark.parametrize(
    ("face", "said"),
    [("R7", "red_7"), ("GS", "green_skip"), ("W4_B", "wild_draw_4_blue"), ("FAN3", "3_cards")],
)
def test_a_name_reads_as_what_it_shows(face, said):
    assert emojis.wanted()[face][:-5] == said


def test_an_emoji_that_the_host_added_is_not_taken_for_one_of_the_deck():
    assert [emojis.face_named(name) for name in ("red_car", "wild_thing", "red", "joker_2")] == [None] * 4


async def test_pictures_are_used_where_they_exist_and_a_move_uploads_nothing(world, trio):
    ada = trio[0]
    await world.rig("R7 G2 B5", "R1 B2", "G1 G3")
    assert ada.hand.button("Red 7")["emoji"]["name"] == "uR7_0001"
    assert ada.hand.button("Blue 5")["emoji"]["name"] == "🔵"
    assert world.app.emojis.uploaded["R5"]["id"] in world.table.text
    await ada.press(ada.hand, "Red 7")
    await world.wait(3)
    assert len(uploads(world)) == len(FEW)
    assert world.table.raw.attachments == []


async def test_a_restart_uploads_only_what_has_changed_and_removes_what_it_replaces(world, deck_to_upload):
    await world.wait(1)
    deck_to_upload["G2"] = "uG2_0002"
    await world.restart()
    await world.wait(1)
    assert [request.json["name"] for request in uploads(world)[len(FEW) :]] == ["uG2_0002"]
    assert len(uploads(world, "DELETE")) == 1
    assert {emoji["name"] for emoji in world.app.emojis.uploaded.values()} == set(deck_to_upload.values())


async def test_a_picture_that_discord_refuses_does_not_hold_up_the_rest(world, deck_to_upload):
    await world.wait(1)
    deck_to_upload |= {"B1": "uB1_0001", "B2": "uB2_0001"}
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=50035, times=1)
    await world.restart()
    await world.wait(1)
    assert set(world.app.emojis.uploaded) == {*FEW, "B2"}


async def test_a_message_refused_for_an_emoji_is_drawn_again_in_unicode(world, trio):
    ada = trio[0]
    await world.rig("G2 B3", "R1 B2", "G1 G3", draw="R7 R1")
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035, times=1)
    await ada.press(ada.hand, "Draw")
    assert ada.hand.button("Red 7")["emoji"] == {"name": "❤️"}
    world.redrawn_in_unicode.clear()


async def test_with_tables_in_play_a_restart_uses_the_pictures_at_once_and_checks_them_later(
    world, deck_to_upload, monkeypatch
):
    drawn = []
    monkeypatch.setattr(emoji_upload, "FACES", FEW)
    monkeypatch.setattr(emoji_upload, "draw_face", lambda face: drawn.append(face) or b"\x89PNG\r\n\x1a\n")
    [ada] = world.people(1)
    hand = await ada.slash("uno practice", computers=1)
    await world.rig("R7 G2 B3", "R1 B2", discard="R2", table=next(iter(world.app.open_tables)))
    drawn.clear()
    deck_to_upload["G2"] = "uG2_0002"
    await world.restart()
    await world.wait(emoji_upload.CHECK_AFTER_SECONDS - 1)
    assert (await ada.press(hand, "Hint")).button("Green 2")["emoji"]["name"] == "uG2_0001"
    assert drawn == []
    await world.wait(5)
    assert (await ada.press(hand, "Hint")).button("Green 2")["emoji"]["name"] == "uG2_0002"
