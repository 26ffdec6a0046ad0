"""A season's title, under seeded matches and rulings, one of whose authors plays and has a second account."""

from random import Random

import pytest

from bot.store import erasure
from bot.store.results.counting import Counts
from tests.store.records import ADA, BO, CY, GUILD, NOW, finish, placing, record

BOSS, ALT, OUTSIDER = 41, 42, 43
PEOPLE = (ADA, BO, CY, BOSS, ALT)


async def champions(store):
    return {user_id for _, user_id in await store.seasons.champions(GUILD)}


@pytest.mark.parametrize("seed", range(40))
async def test_however_a_season_ends_and_is_corrected(store, seed):
    rng, corrections, matches, hidden, ruled = Random(seed), store.corrections, {}, set(), False

    async def in_season(user_id):
        return await store.standings.of(GUILD, user_id, "season-1")

    async def rule(*, over):
        """Returns whether the ruling corrects results, and whether the boss has a stake in it."""
        act, who, by = (
            rng.choice(("void", "reset", "hide", "unhide")),
            rng.choice(PEOPLE),
            rng.choice((BOSS, OUTSIDER)),
        )
        if act == "void":
            winner = matches.pop(number := rng.choice(list(matches)))
            await corrections.void(GUILD, number, by, NOW)
            await corrections.finish_recounts(GUILD)
            return True, by == BOSS != winner
        stake = by == BOSS != who and bool(await in_season(who))
        if act == "reset":
            await corrections.reset(GUILD, who, by, NOW)
            return True, stake
        stake = stake and act == "hide" and who not in hidden and not over
        await corrections.set_hidden(GUILD, who, by, NOW, hidden=act == "hide")
        (hidden.add if act == "hide" else hidden.discard)(who)
        return False, stake

    await store.seasons.start(GUILD, "Spring", BOSS, NOW, ends_at=NOW + 100)
    for number in range(1, 16):
        order = [BOSS, ALT] if rng.random() < 0.3 else rng.sample(PEOPLE, rng.randint(2, 4))
        await finish(store.database, *order)
        matches[number] = order[0]
        if rng.random() < 0.1:
            ruled |= (await rule(over=False))[1]
    ender = rng.choice((None, None, BOSS, OUTSIDER))
    await store.seasons.end(GUILD, 1, NOW + (50 if ender else 100), ender)
    hidden_then, held = set(hidden), await champions(store)
    assert not held & hidden_then and not ((ruled or ender == BOSS) and BOSS in held)
    assert held or ruled or hidden or ender == BOSS
    for _ in range(6):
        if rng.random() < 0.15:
            await erasure.forget(store.database, gone := rng.choice((ADA, ALT)))
            assert await champions(store) == held - {gone}
        else:
            corrects, stake = await rule(over=True)
            now = await champions(store)
            assert now == held or corrects
            assert not (stake and BOSS in now - held)
            assert not now & hidden_then
        held = await champions(store)


async def test_hiding_a_champion_afterwards_does_not_move_the_title(store):
    await store.seasons.start(GUILD, "Spring", OUTSIDER, NOW)
    for order in ((ADA, BO, CY), (ADA, BO, CY), (BO, CY, ALT), (CY, ALT)):
        await finish(store.database, *order)
    await store.seasons.end(GUILD, 1, NOW + 1, OUTSIDER)
    await store.corrections.set_hidden(GUILD, ADA, OUTSIDER, NOW, hidden=True)
    await store.corrections.void(GUILD, 4, OUTSIDER, NOW)
    await store.corrections.finish_recounts(GUILD)
    assert await champions(store) == {ADA}


async def test_beating_only_a_second_account_wins_no_title(store):
    await store.seasons.start(GUILD, "Spring", OUTSIDER, NOW)
    await finish(store.database, ADA, BO, CY)
    for _ in range(10):
        await finish(store.database, BOSS, ALT)
    await store.seasons.end(GUILD, 1, NOW + 1)
    assert await champions(store) == {ADA}
    assert await store.titles.of(GUILD, BOSS) == []


async def test_a_recount_keeps_the_verdicts_that_were_stored(store):
    """The first match was stopped, under rules that gave its leader a win, and there is no daily limit."""
    await record(store.database, placing(0, ADA, 1), placing(1, BO, 2, counts=Counts.AGAINST_ONLY))
    for _ in range(8):
        await finish(store.database, ADA, BO)
    before = await store.standings.of(GUILD, ADA)
    await finish(store.database, CY, ADA)
    await store.corrections.void(GUILD, 10, OUTSIDER, NOW)
    await store.corrections.finish_recounts(GUILD)
    assert before.wins == 9 and await store.standings.of(GUILD, ADA) == before
