"""The pages behind `More`, the score sheet and the chart."""


async def play(world, person, *labels):
    for label in labels:
        await person.press(person.hand, label)
    await world.wait(3)


async def test_more_opens_on_the_rules_and_holds_the_rest_in_a_dm(world, trio):
    ada = trio[0]
    hand, before = ada.hand, ada.hand.text
    more = await ada.press(hand, "More")
    assert "The rules at this table" in more.text
    assert more.labels == ["Rules", "Cards", "Moves", "Scores", "Settings", "Last round", "Leave", "Close"]
    assert "No round has been finished yet" in (await ada.press(more, "Scores")).text
    assert "As it stood" in more.text
    await world.restart()
    await ada.choose(await ada.press(more, "Settings"), "Türkçe")
    assert (await world.store.people.get(ada.id)).language == "tr"
    await ada.choose(more, "English")
    await ada.press(more, "Close")
    assert [message.id for message in ada.dms] == [hand.id]
    assert hand.text.splitlines()[:2] == before.splitlines()[:2]


async def test_moves_covers_the_lap_since_the_readers_last_turn(world):
    people = world.people(6)
    await world.deal(*people)
    await world.rig(*(f"R{n} R9 G1 G2" for n in range(1, 7)))
    for number, person in enumerate(people, 1):
        await play(world, person, f"Red {number}")
    await play(world, people[0], "Red 9")
    bo = people[1]
    moves = await bo.press(await bo.press(bo.hand, "More"), "Moves")
    who = [line.split()[1] for line in moves.text.splitlines() if line.startswith("- ")]
    assert who == ["You", "Cy", "Di", "Ed", "Flo", "Ada"]


async def test_staying_after_the_command_opens_no_page(world, trio):
    cy = trio[2]
    await world.rig("R7 R1", "G1 G2", "B1 B2")
    question = await cy.slash("uno leave")
    await cy.press(question, "Stay")
    assert (question.text, question.labels) == ("Nothing was changed.", []) and cy.id in world.state.people


async def test_leave_asks_first_and_acts_once(world, trio):
    cy = trio[2]
    more = await cy.press(await cy.press(cy.hand, "More"), "Leave")
    assert "Leave this match?\nGame Night · Round 1 · to 500 · You, Ada and Bo" in more.text
    confirm = more.button("Leave this match")["custom_id"]
    await cy.press(more, "Stay")
    assert cy.id in world.state.people
    await cy.press(await cy.press(more, "Leave"), "Leave this match")
    assert (more.text, cy.id in world.state.people) == ("You have left this table.", False)
    assert "not at this table" in (await cy.tap(more, confirm)).text
    assert "not at this table" in (await world.person("Eve").tap(world.table, confirm)).text
    assert len(world.state.people) == 2


async def test_a_last_round_is_proposed_from_more_and_leaves_one_live_hand(world, trio):
    ada, bo, _ = trio
    await ada.press(await ada.press(ada.hand, "More"), "Last round")
    await world.wait(3)
    assert [message.id for message in ada.dms if "More" in message.labels] == [ada.hand.id]
    await bo.tap(bo.hand, f"uno:last-round:{world.state.id}:1")
    assert world.state.game.last_round


async def test_scores_give_each_rounds_points_under_named_columns_also_after_the_match(world):
    ada, bo = world.person("Ada"), world.person("B```o")
    await world.deal(ada, bo, target=100)
    for hands, turn, winner in ((("R7", "W G3"), 0, ada), (("G9", "R7"), 1, bo), (("R7", "W"), 0, ada)):
        await world.rig(*hands, turn=turn)
        await play(world, winner, "Red 7")
        await world.wait(20)
    table = "```\n  R1   R2   R3  Player\n  53*   0   50* Ada\n   0    9*   0  Bˋˋˋo\n```"
    assert world.state is None
    for hand in (ada.hand, bo.hand, world.table):
        assert [file["filename"] for file in hand.raw.attachments] == ["race.png"]
    assert "Ada (103); B```o (9)" in bo.hand.blocks(12)[0]["items"][0]["description"]
    await world.restart()
    sheet = await bo.slash("uno scores")
    assert "Final scores\n🏆 Ada wins the match\n▰▰▰▰▰ **103** Ada" in sheet.text
    assert table in sheet.text
    await world.lobby(ada)
    assert table in (await bo.slash("uno scores")).text
    elsewhere = await bo.slash("uno scores", world.guild.create_text_channel("lounge"))
    assert "Ada" not in elsewhere.text


async def test_a_new_panel_takes_the_place_of_the_last(world, trio):
    ada, bo, _ = trio
    hand, in_channel = ada.hand, await bo.slash("uno hand")
    for _ in range(3):
        panel = await bo.press(in_channel, "More")
    assert [message.id for message in bo.private] == [in_channel.id, panel.id]
    for _ in range(2):
        await world.restart()
        panel = await ada.press(hand, "More")
    assert [message.id for message in ada.dms] == [hand.id, panel.id]
