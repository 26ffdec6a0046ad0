"""A fault in the bot itself."""

import re

from bot.tables import lobby


async def test_an_unexpected_error_shows_only_a_reference_that_the_log_has_too(world, monkeypatch, caplog):
    def fail():
        raise RuntimeError("the deck fell on the floor")

    ada, bo = world.people(2)
    table = await world.lobby(ada, bo)
    with monkeypatch.context() as broken:
        broken.setattr(lobby, "new_seed", fail)
        answer = await ada.press(table, "Start")

    [reference] = re.findall("`([0-9a-f]{6})`", answer.text)
    assert answer.private
    assert "floor" not in answer.text
    assert reference in caplog.text
    assert "the deck fell on the floor" in caplog.text
    caplog.clear()

    await ada.press(table, "Start")
    assert world.state.match
