"""No limit is reset by `/uno forget` or by a restart, and a refusal costs next to nothing."""

from threading import current_thread, main_thread

import pytest

from bot.ai.lookahead import Lookahead
from bot.engine import moves
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store.quotas import WINDOW_SECONDS
from bot.store.setups.jokers import MOST_A_MEMBER
from cogs.jokers import trials
from cogs.moderation import actions
from cogs.play import opening, pings, threads
from cogs.practice import dealing
from tests.e2e.author import Author
from tests.e2e.editing import manager, open_menus, saved_jokers, write_joker

SWAPS = Joker.model_validate(
    {"name": "Swaps", "effects": [{"effect": "swap", "who": "chosen", "other": "chosen"}] * 6}
)
CHOICE = Joker.model_validate(
    {
        "name": "Choice",
        "effects": [{"effect": "choice", "ways": [[{"effect": "draw"}], [{"effect": "skip"}]]}],
    }
)


async def use_up(world, person, quota, but=0):
    for _ in range(quota.most - but):
        world.store.quotas.count(quota, person.id, world.clock.wall())
    await world.store.quotas.save()


async def forget_and_restart(world, person):
    await person.press(await person.slash("uno forget"), "Erase my data")
    await world.restart()


async def deal_practice(world, ada):
    return await ada.slash("uno practice")


async def open_lobby(world, ada):
    return await ada.slash("uno start")


async def open_thread(world, ada):
    if not world.state:
        await world.person("Bo").slash("uno start")
    offer = await ada.slash("uno start")
    return await ada.press(offer, ada.label(offer, "in-thread"))


async def export(world, ada):
    if not await world.store.history.before(world.guild.id, 2**62, 1):
        bo, cy = world.person("Bo"), world.person("Cy")
        await world.deal(bo, cy, target=0)
        await world.rig("R7", "B1 B2")
        await bo.press(bo.hand, "Red 7")
    return await ada.slash("uno-admin export")


async def try_it(world, ada):
    return await ada.press(await ada.choose(await open_menus(ada), "Draw"), "Try it")


@pytest.mark.parametrize(
    ("quota", "act"),
    [
        (dealing.ROUNDS, deal_practice),
        (opening.LOBBIES, open_lobby),
        (threads.THREADS, open_thread),
        (actions.EXPORTS, export),
        (trials.FOR_A_PERSON, try_it),
    ],
)
async def test_an_hourly_limit_outlives_forgetting_and_a_restart(world, monkeypatch, quota, act):
    async def stopped(self, joker):
        raise Refused("trial-too-long")

    monkeypatch.setattr(trials.Trials, "run", stopped)
    ada, limit = manager(world), f" {quota.most} "
    await use_up(world, ada, quota, but=1)
    assert limit not in (await act(world, ada)).text
    await forget_and_restart(world, ada)
    refusal = (await act(world, ada)).text
    assert limit in refusal and "hour" in refusal
    assert world.store.quotas.has_room(quota, ada.id, world.clock.wall() + WINDOW_SECONDS)


async def test_the_limit_on_pings_outlives_forgetting_and_a_restart(world, monkeypatch):
    monkeypatch.setattr(pings, "MOST_SENT", 1)
    ada, bo, cy = world.people(3)
    for guest in (bo, cy):
        await ada.slash("uno start", invite=f"<@{guest.id}>")
        await world.wait(3)
        await forget_and_restart(world, ada)
    said = " ".join(message.text for message in world.public)
    assert f"<@{bo.id}>" in said and f"<@{cy.id}>" not in said


async def test_a_practice_round_is_not_given_up_for_one_that_cannot_be_dealt(world):
    ada = world.person("Ada")
    await ada.slash("uno practice")
    question = await ada.slash("uno practice", computers=9)
    await use_up(world, ada, dealing.ROUNDS, but=1)
    assert "limit" in (await ada.press(question, ada.label(question, "practice-anew"))).text
    assert [len(table.players) for table in world.app.open_tables] == [2]


async def test_a_forgotten_authors_jokers_still_count_and_they_can_make_room(world):
    ada, bo = world.people(2)
    for number in range(MOST_A_MEMBER):
        await write_joker(ada, f"Boom {number}", "Draw")
    await forget_and_restart(world, ada)
    assert "already have 5" in (await ada.slash("uno joker create")).text
    assert str(ada.id) not in repr(await world.store.jokers.all(world.guild.id))
    assert "Delete" not in (await bo.slash("uno joker delete", joker="Boom 0")).labels
    await ada.press(await ada.slash("uno joker delete", joker="Boom 0"), "Delete")
    await write_joker(ada, "Bang", "Draw")
    assert "Bang" in [joker.name for joker in await saved_jokers(world)]


async def test_try_it_makes_only_the_moves_that_it_shows(world, monkeypatch):
    ada, made, apply = world.person("Ada"), [], moves.apply
    editor = await Author(ada).build(SWAPS)
    await use_up(world, ada, trials.FOR_A_PERSON)
    monkeypatch.setattr(moves, "apply", lambda *arguments: made.append(1) or apply(*arguments))
    assert "10 times an hour" in (await ada.press(editor, "Try it")).text
    assert 0 < len(made) <= 2 + 2 * len(SWAPS.effects)  # the card, its colour, and two choices a swap


async def test_a_timeout_does_not_think_on_the_event_loop(world, trio, monkeypatch):
    thinkers, think = [], Lookahead.best_answers
    monkeypatch.setattr(
        Lookahead, "best_answers", lambda *given: thinkers.append(current_thread()) or think(*given)
    )
    await world.rig("J1 G2 G3", "B1 B2", "B3 B4", jokers=(CHOICE,))
    ada = trio[0]
    await ada.press(ada.hand, ada.hand.enabled[0])
    await world.wait(world.state.setup.turn_seconds)
    assert thinkers and main_thread() not in thinkers
