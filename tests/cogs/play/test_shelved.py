"""Commands that reach a match which is not on show, and rematches that meet another table."""

import pytest

from bot.tables.table import Phase


async def shelve(world, host, *others, **options):
    await world.deal(host, *others, **options)
    table_id = world.state.id
    await host.slash("uno pause", shelve=True)
    return table_id


async def test_a_second_stop_names_the_shelved_match_and_asks(world):
    ada, bo = world.people(2)
    shelved = await shelve(world, ada, bo)
    await world.deal(ada, computers=1)
    await ada.slash("uno stop")
    question = await ada.slash("uno stop")
    assert "Stop this shelved match?\nRound 1 · to 500 · Ada and Bo" in question.text
    await ada.press(question, "Cancel")
    assert world.app.open_tables.get(shelved).phase is Phase.SHELVED
    assert "up to the host" in (await bo.slash("uno stop")).text
    assert "is stopped" in (await ada.press(await ada.slash("uno stop"), "Stop this match")).text
    assert world.app.open_tables.get(shelved) is None


@pytest.mark.parametrize("command", ["stop", "leave"])
async def test_an_old_question_does_not_reach_a_match_that_has_been_resumed(world, command):
    ada, bo = world.people(2)
    await shelve(world, ada, bo)
    question = await ada.slash(f"uno {command}")
    await bo.slash("uno resume")
    assert "out of date" in (await ada.press(question, question.labels[0])).text
    assert ada.id in world.state.people


async def test_among_several_shelved_matches_each_command_offers_a_choice(world):
    ada, bo, cy = world.people(3)
    first, second = await shelve(world, ada, bo, target=200), await shelve(world, ada, bo, cy)
    scores = await ada.choose(await ada.slash("uno scores"), "2 · Round 1 · to 200")
    assert "The shelved match:** Round 1 · to 200 · Ada and Bo" in scores.text
    assert "The shelved match:** Round 1 · to 500 · Ada, Bo and Cy" in (await cy.slash("uno scores")).text
    await bo.press(await bo.choose(await bo.slash("uno leave"), "1 · Round 1 · to 500"), "Leave this match")
    assert list(world.app.open_tables.get(second).people) == [ada.id, cy.id]
    await ada.choose(await ada.slash("uno resume"), "2 · Round 1 · to 200")
    assert (world.state.id, world.state.phase) == (first, Phase.PLAYING)
    await ada.slash("uno pause")
    await ada.choose(await ada.slash("uno resume"), "2 · Round 1 · to 500")
    assert (world.state.id, world.app.open_tables.get(first).phase) == (second, Phase.SHELVED)


async def test_a_rematch_says_that_another_match_is_running(world):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo)
    await ada.slash("uno stop")
    await world.wait(3)
    result = world.table
    lobby = await world.lobby(cy)
    assert "Another lobby is open" in (await bo.press(result, "Rematch")).text
    await cy.press(lobby, "Start")
    for person in (ada, bo):
        assert "Another match is running" in (await person.press(result, "Rematch")).text
    assert list(world.state.people) == [cy.id, bo.id]
