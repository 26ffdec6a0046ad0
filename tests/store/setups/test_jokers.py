import asyncio

import pytest

from bot.engine.jokers.effects import Reverse
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused

HERE, ELSEWHERE = 1, 2
ANN, BEN = 10, 11


async def names(store, guild_id=HERE):
    return [saved.joker.name for saved in await store.jokers.all(guild_id)]


async def test_jokers_are_listed_by_name_and_only_in_their_own_server(store):
    for name in ("pear", "Apple", "Quince"):
        await store.jokers.add(HERE, ANN, Joker(name=name))
    await store.jokers.add(ELSEWHERE, ANN, Joker(name="Apple"))
    [foreign] = await store.jokers.all(ELSEWHERE)

    assert await names(store) == ["Apple", "pear", "Quince"]
    with pytest.raises(Refused, match="joker-gone"):
        await store.jokers.replace(HERE, foreign.id, Joker(name="Mine now"))
    await store.jokers.delete(HERE, foreign.id)
    assert await store.jokers.all(ELSEWHERE) == [foreign]


async def test_a_member_has_five_however_fast_they_save(store):
    adding = (store.jokers.add(HERE, ANN, Joker(name=f"No {number}")) for number in range(8))
    outcomes = await asyncio.gather(*adding, return_exceptions=True)

    assert [str(outcome) for outcome in outcomes if outcome] == ["member-jokers-full"] * 3
    await store.jokers.add(HERE, BEN, Joker(name="Ben's"))
    await store.jokers.add(ELSEWHERE, ANN, Joker(name="Abroad"))
    assert len(await names(store)) == 6


async def test_a_server_has_a_hundred_and_deleting_makes_room(store):
    for number in range(100):
        await store.jokers.add(HERE, ANN, Joker(name=f"No {number}"), rationed=False)
    with pytest.raises(Refused, match="server-jokers-full"):
        await store.jokers.add(HERE, BEN, Joker(name="One more"))

    await store.jokers.delete(HERE, (await store.jokers.all(HERE))[0].id)
    await store.jokers.add(HERE, BEN, Joker(name="One more"))
    assert "One more" in await names(store)


@pytest.mark.parametrize(
    ("first", "second"), [("Boom", "BOOM"), ("ışık", "IŞIK"), ("iki", "İKİ"), ("café", "cafe\u0301")]
)
async def test_no_two_share_a_name(store, first, second):
    await store.jokers.add(HERE, ANN, Joker(name=first))
    await store.jokers.add(HERE, BEN, Joker(name="Zed"))
    [other] = [saved for saved in await store.jokers.all(HERE) if saved.author_id == BEN]

    with pytest.raises(Refused, match="joker-name-taken"):
        await store.jokers.add(HERE, BEN, Joker(name=second))
    with pytest.raises(Refused, match="joker-name-taken"):
        await store.jokers.replace(HERE, other.id, Joker(name=second))


async def test_an_edit_keeps_the_author_and_may_keep_the_name(store):
    await store.jokers.add(HERE, ANN, Joker(name="Boom"))
    [saved] = await store.jokers.all(HERE)
    edited = Joker(name="BOOM", effects=(Reverse(),))

    await store.jokers.replace(HERE, saved.id, edited)

    after = await store.jokers.get(HERE, saved.id)
    assert (after.author_id, after.joker) == (ANN, edited)
