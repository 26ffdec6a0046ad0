"""How a `custom_id` becomes a handler's arguments."""

import pytest

from bot.interactions.router import ROUTES, handles


@pytest.fixture(autouse=True)
def a_handler_that_has_gained_arguments(monkeypatch):
    async def echo(tap, first: int, second: bool = False, third: str = "none", *, inner: int = 0):
        await tap.tell(repr((first, second, third, inner)))

    monkeypatch.setitem(ROUTES, "echo", echo)


async def test_an_id_may_leave_out_the_arguments_that_have_defaults(world):
    ada = world.person("Ada")
    page = await ada.slash("uno help")
    assert (await ada.tap(page, "uno:echo:7")).text == "(7, False, 'none', 0)"
    assert (await ada.tap(page, "uno:echo:7:1")).text == "(7, True, 'none', 0)"
    assert (await ada.tap(page, "uno:echo:7:1:x")).text == "(7, True, 'x', 0)"


async def test_too_few_too_many_or_mistyped_arguments_are_refused(world):
    ada = world.person("Ada")
    page = await ada.slash("uno help")
    refusal = (await ada.tap(page, "uno:no-such-verb")).text
    for custom_id in ("uno:echo", "uno:echo:7:1:x:2", "uno:echo:7:perhaps"):
        assert (await ada.tap(page, custom_id)).text == refusal


def test_a_verb_has_only_one_handler():
    with pytest.raises(ValueError, match="echo"):
        handles("echo")(print)
