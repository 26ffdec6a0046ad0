import asyncio

import pytest

from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.store.drafts import MOST_DRAFTS
from bot.store.setup import Setup

ANN = (1, 10)


@pytest.mark.parametrize(("owner", "kind"), [((1, 11), Setup), ((2, 10), Setup), (ANN, Joker)])
async def test_a_draft_opens_only_for_its_owner_in_its_own_server_and_editor(store, owner, kind):
    draft_id = await store.drafts.open(ANN, Setup(), now=0)

    with pytest.raises(Refused, match="editor-closed"):
        await store.drafts.get(owner, draft_id, kind)


async def test_changes_made_at_once_all_count(store):
    draft_id = await store.drafts.open(ANN, Joker(name="a"), now=0)

    def longer(joker):
        return Joker(name=joker.name + "a")

    await asyncio.gather(*(store.drafts.change(ANN, draft_id, Joker, longer, now=1) for _ in range(4)))

    assert (await store.drafts.get(ANN, draft_id, Joker)).name == "aaaaa"


async def test_one_draft_too_many_drops_the_one_touched_longest_ago(store):
    first, second, *_ = [await store.drafts.open(ANN, Setup(), now) for now in range(MOST_DRAFTS)]
    await store.drafts.change(ANN, first, Setup, lambda setup: setup, now=50)

    await store.drafts.open(ANN, Setup(), now=51)

    assert await store.drafts.get(ANN, first, Setup) == Setup()
    with pytest.raises(Refused, match="editor-closed"):
        await store.drafts.get(ANN, second, Setup)
