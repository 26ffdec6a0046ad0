import pytest

from bot.transport.internals import ignore_edits


@pytest.mark.parametrize("ignoring", [False, True])
async def test_the_echo_of_an_edit_is_dropped(bot, table, ada, ignoring):
    edits = []

    async def note(event):
        edits.append(event)

    bot.add_listener(note, "on_raw_message_edit")
    if ignoring:
        ignore_edits(bot)
    table.edit({"content": "edited"}, {})
    ada.slash(ada.dm, "uno")
    await bot.heard()
    assert len(edits) == (0 if ignoring else 1)
