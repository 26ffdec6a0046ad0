"""How a `custom_id` becomes a handler's arguments, and the order in which taps run."""

import asyncio

import pytest

from bot.interactions import router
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


@pytest.mark.parametrize(
    ("in_order", "same_person", "finished"),
    [(True, True, ["choice", "save"]), (True, False, ["save", "choice"]), (False, True, ["save", "choice"])],
)
async def test_a_persons_editor_taps_run_in_order(world, monkeypatch, in_order, same_person, finished):
    monkeypatch.setattr(router, "ROUTES", dict(ROUTES))
    done, save_arrived = [], asyncio.Event()

    @handles("step", in_order=in_order)
    async def step(tap, name: str):
        if name == "choice":
            await save_arrived.wait()
        done.append(name)

    async def arrive(tap):
        save_arrived.set()  # the choice goes on only once the save has finished or is waiting
        await router.ROUTES["step"](tap, "save")

    router.ROUTES["save"] = arrive
    ada, bo = world.people(2)
    saver = ada if same_person else bo
    first, second = await ada.slash("uno help"), await saver.slash("uno help")
    ada.tap_without_waiting(first, "uno:step:choice")
    await saver.tap(second, "uno:save")
    assert done == finished
