"""Whatever the link does to requests, no message that others can see ever holds private content."""

import re
from random import Random

import pytest

from bot.interactions.router import Router
from tests.e2e.bad_link import FAULTS, BadLink
from tests.e2e.elsewhere import PLACES
from tests.sizes import sized

STEPS = 120
PRIVATE_VERBS = {"refresh", "move", "wild", "pick", "setting", "draft-cancel"}
"""The settings have their menus, and every editor has Cancel."""
HAND_BEGINS = re.compile(r"-# (.* · <#\d+>|My hand)$", re.MULTILINE)
COMMANDS = ("uno hand", "uno table", "uno settings", "uno joker create", "uno leaderboard")


def is_secret(message):
    verbs = {block["custom_id"].split(":")[1] for block in message.blocks(2, 3)}
    return bool(verbs & PRIVATE_VERBS or HAND_BEGINS.match(message.text))


def defer_at_random(monkeypatch, random):
    """Half of all taps are deferred before their handler runs, as slow ones are."""
    guarded = Router._guarded

    async def slow(self, tap, *arguments):
        if random.random() < 0.5:
            await tap.defer()
        await guarded(self, tap, *arguments)

    monkeypatch.setattr(Router, "_guarded", slow)


async def do_something(world, person, random):
    if random.random() < 0.2:
        await person.member.slash(world.channel, random.choice(COMMANDS))
        return
    message = random.choice([*world.public[-2:] * 2, *person.private[-2:], *person.dms[-1:]])
    ids = [button["custom_id"] for button in message.blocks(2) if not button.get("disabled")]
    opening = [custom_id for custom_id in ids if custom_id.startswith("uno:hand:")]
    if ids:
        custom_id = random.choice(ids + opening * 4)
        for _ in range(random.choice((1, 1, 2))):
            person.tap_without_waiting(message, custom_id)


@pytest.mark.parametrize("place", [None, *PLACES])
@pytest.mark.parametrize("seed", range(sized(1, long=6)))
async def test_nothing_private_is_ever_public(world, monkeypatch, seed, place):
    there = place and world.go_to(place)
    random, leaks, people = Random(f"{seed} {place}"), [], world.people(3)
    people[2].close_dms()
    await world.deal(*people)
    assert all(is_secret(person.hand) for person in people)
    link = BadLink(monkeypatch, random, lambda: leaks.extend(repr(m) for m in world.public if is_secret(m)))
    defer_at_random(monkeypatch, random)
    for step in range(STEPS):
        if there and step % 40 == 39:  # tokens lapse, and screens move
            await world.wait(random.choice((13, 14, 16)) * 60)
        if place == "other server":
            there.forced_private = {person.id for person in people if random.random() < 0.3}
        await do_something(world, random.choice(people), random)
        await world.wait(random.choice((0.3, 1, 3)))
        assert leaks == []
    assert all(link.struck[fault] >= 10 for fault in FAULTS), link.struck
    assert all(len(person.private) >= 5 for person in people), "private screens did get through"
    if there:  # a late or repeated request may outlive its token, but the channel is never tried
        there.refused = [request for request in there.refused if request[2] == 50001]
    world.interactions.clear()  # on this link, some taps go unanswered
