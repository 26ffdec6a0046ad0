"""Headlines of big moments, and the faces of people and computers."""

import pytest

from bot.ai.level import Level
from bot.engine.jokers.joker import Joker
from bot.tables import computers
from bot.ui.emojis import stand_in

TWELVE = " ".join(["G1 G2 G3"] * 4)


def headlines(screen, sticker):
    return [line for line in screen.text.split("\n") if f"# {stand_in(f'moment_{sticker}')} " in line]


async def move(person, action):
    """Make a move by the id that its button would have."""
    hand, table = person.hand, person.world.state
    round = table.game.round
    stamp = round.step if table.seat_of(person.id) in round.awaited else f"top{round.plays}"
    verb = f"call:{table.id}" if action in ("uno", "catch") else f"move:{table.id}:{stamp}"
    await person.tap(hand, f"uno:{verb}:{action}")
    await person.world.wait(3)


CASES = {
    "stack": (
        "big_draw",
        ["+6", "Ada"],
        "RD G1 G2/GD B1 B2/BD B3 B4",
        {"stacking": "same"},
        "0 play RD/1 play GD/2 play BD",
    ),
    "catch": ("caught", ["Ada", "Cy"], "R7 G2/B1 B2/G1 G3", {}, "0 play R7/2 catch"),
    "bluff": ("bluff", ["Ada"], "W4 R2 R3/B1 B2/G1 G3", {}, "0 play W4 G/1 challenge"),
    "no bluff": ("honest", ["Bo"], "W4 G2 G3/B1 B2/G1 G3", {}, "0 play W4 G/1 challenge"),
    "call ahead": ("uno", ["Ada", "UNO"], "R7 G2/B1 B2/G1 G3", {}, "0 uno/0 play R7"),
    "call after": ("uno", ["Ada", "UNO"], "R7 G2/B1 B2/G1 G3", {}, "0 play R7/0 uno"),
    "jump-in": ("jump_in", ["Cy"], "R7 G2 G3/B1 B2/R7 G1 G3", {"jump_in": True}, "0 play R7/2 play R7"),
    "zero": ("swap", [], "R0 G2 G3/B1 B2/G1 G3", {"seven_zero": True}, "0 play R0"),
    "knockout": ("knockout", ["Bo"], f"RD G2 G3/{TWELVE} {TWELVE}/G1 G3", {"deck": "no_mercy"}, "0 play RD"),
}


@pytest.mark.parametrize(("sticker", "said", "hands", "rules", "moves"), CASES.values(), ids=CASES)
async def test_a_moment_has_one_headline_on_the_table_and_every_hand(
    world, trio, sticker, said, hands, rules, moves
):
    await world.rig(*hands.split("/"), rules=rules)
    for each in moves.split("/"):
        await move(trio[int(each[0])], each[2:])
    [headline] = headlines(world.table, sticker)
    assert all(word in headline for word in said), headline
    for person in trio:
        [own] = headlines(person.hand, sticker)
        assert person.name not in own
        assert own == f"#{headline}" or person.name in headline or sticker in ("bluff", "honest")


async def test_a_moment_outlasts_a_restart_and_ends_with_the_next_move(world, trio):
    ada, bo, cy = trio
    await world.rig("R0 G2 G3", "B1 B2 B3", "G1 G3 G4", rules={"seven_zero": True})
    await move(ada, "play R0")
    before = headlines(cy.hand, "swap")
    await world.restart()
    assert headlines(await cy.slash("uno hand"), "swap") == before != []
    await move(bo, "draw")
    assert headlines(world.table, "swap") == headlines(ada.hand, "swap") == []


async def test_a_headline_speaks_to_those_in_it(world, trio):
    ada, bo, cy = trio
    await world.rig("R7 G2", "B1 B2", "G1 G3")
    await move(ada, "play R7")
    await move(cy, "catch")
    assert "Busted! Cy caught you" in ada.hand.text
    assert "Gotcha! You caught Ada" in cy.hand.text
    assert headlines(bo.hand, "caught") == [f"#{headlines(world.table, 'caught')[0]}"]


async def test_a_draw_of_four_is_no_moment(world, trio):
    await world.rig("W4 G2 G3", "B1 B2", "G1 G3")
    await move(trio[0], "play W4 G")
    await move(trio[1], "accept")
    assert len(world.hands[1].split()) == 6
    assert headlines(world.table, "big_draw") == []


async def test_a_joker_is_named_in_its_headline_as_plain_text(world):
    ada, bo = world.people(2)
    await world.deal(ada, bo)
    joker = Joker.model_validate({"name": "*Boo*", "effects": [{"effect": "reverse"}]})
    await world.rig("J1 G2 G3", "B1 B2", jokers=[joker])
    await move(ada, "play J1")
    [headline] = headlines(world.table, "joker")
    assert "Ada" in headline and "\\*Boo\\*" in headline
    await ada.press(ada.hand, "Green")
    await world.wait(3)
    assert headlines(world.table, "joker") == [headline]


async def test_a_computer_leaves_time_to_read_a_moment(world):
    [ada] = world.people(1)
    await world.deal(ada, computers=1)
    await world.rig("R0 G2 G3", "B1 B2 B3", rules={"seven_zero": True})
    await move(ada, "play R0")  # which waits three seconds
    assert world.state.game.round.turn == 1
    await world.wait(1)
    assert world.state.game.round.turn == 0 or len(world.hands[1].split()) > 3


@pytest.mark.parametrize("target", [500, 0], ids=["round", "match"])
async def test_going_out_is_a_moment(world, target):
    trio = world.people(3)
    await world.deal(*trio, target=target)
    await world.rig("R7", "B1 B2", "G1 G3")
    await move(trio[0], "play R7")
    for screen in (world.table, trio[1].hand):
        [headline] = headlines(screen, "out")
        assert "Ada" in headline


def faces(screen):
    return {each["description"]: each["media"]["url"] for each in screen.blocks(11)}


async def test_the_player_to_move_and_the_winner_show_their_avatar_until_they_are_forgotten(world):
    ada, bo = world.people(2)
    picture = world.env.backend.users[ada.id].avatar = "a1b2" * 8
    await world.deal(ada, bo)
    await world.rig("R7 R8", "R1 B2 B3")
    await world.wait(3)
    assert faces(world.table)["Ada"].startswith(f"https://cdn.discordapp.com/avatars/{ada.id}/{picture}.png")
    await move(ada, "play R7")
    assert list(faces(world.table)) == ["Bo"]
    assert "/embed/avatars/" in faces(world.table)["Bo"]
    await move(bo, "play R1")
    await move(ada, "play R8")
    assert picture in faces(world.table)["Ada"]
    table_id = world.state.id
    await ada.tap(await ada.slash("uno forget"), "uno:forget:1")
    assert picture not in repr(await world.app.open_tables.find(table_id))


@pytest.mark.parametrize(("level", "forgets"), [(Level.EASY, True), (Level.NORMAL, False)])
async def test_only_an_easy_computer_forgets_uno_and_it_can_be_caught(world, monkeypatch, level, forgets):
    monkeypatch.setattr(computers, "EASY_FORGETS", 1)
    [ada] = world.people(1)
    await world.deal(ada, computers=1)
    await world.app.open_tables.change(world.state.id, "level", lambda t, now: t.with_player(1, level=level))
    await world.rig("B1 B2 B3", "R7 G2", turn=1)
    await world.wait(4)
    assert f"Gizmo{'★' if forgets else '★★'} " in world.table.text
    await ada.press(ada.hand, "Catch")
    assert len(world.hands[1].split()) == (3 if forgets else 1)


async def test_a_moment_outlasts_the_naming_of_its_colour(world, trio):
    ada, _, cy = trio
    await world.rig("WS G2 G3", "B1 B2 B3", "G1 G3 G4")
    await move(ada, "play WS")
    [headline] = headlines(world.table, "swap")
    await ada.press(ada.hand, "Green")
    await world.wait(3)
    assert "Ada named Green" in world.table.text
    assert headlines(world.table, "swap") == [headline]
    assert headlines(cy.hand, "swap") == [f"#{headline}"]


async def test_a_call_of_uno_leaves_the_last_move_in_view(world, trio):
    ada, bo, cy = trio
    await world.rig("R7 G2 G3", "R1 B2", "G1 G3 G4")
    await move(ada, "play R7")
    await move(bo, "uno")
    for screen in (world.table, cy.hand):
        assert headlines(screen, "uno")
        assert "Ada played ❤️ Red 7." in screen.text.split("\n")
        assert "called UNO" not in screen.text
