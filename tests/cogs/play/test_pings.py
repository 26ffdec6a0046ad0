"""Invitations, telling a waiting host of a guest, and calling people to a rematch."""

import pytest

from bot.store.quotas import WINDOW_SECONDS
from bot.tables.table import Ending
from bot.transport.discord_api import DiscordApi
from cogs.play.pings import MOST_RECEIVED, MOST_SENT, WAITING_SECONDS
from tests.e2e.lost_access import private_thread, removed, shut_out, timed_out


@pytest.fixture
def rung(world, monkeypatch):
    """The people that each ping about a lobby has notified."""
    send, pings = DiscordApi.send, []

    async def watched(api, channel_id, message, *more):
        payload = message.payload()
        if "ping-off" in str(payload):
            assert message.rings
            assert channel_id == world.channel.id
            pings.append([int(user_id) for user_id in payload["allowed_mentions"]["users"]])
        return await send(api, channel_id, message, *more)

    monkeypatch.setattr(DiscordApi, "send", watched)
    return pings


def at(*people):
    return " ".join(f"<@{person.id}>" for person in people)


async def invite(world, host, *people):
    await host.slash("uno start", invite=at(*people))
    await world.wait(1)


async def finish(world, *people):
    await world.deal(*people)
    answer = await people[0].slash("uno stop")
    if world.state:  # it asks first once the day's free exits are spent
        await people[0].press(answer, answer.labels[0])
    await world.wait(3)
    return world.table


async def cause(world, kind, sender, receiver, before=lambda: None):
    """Do what pings the receiver, calling `before` ahead of the last step."""
    if kind == "invite":
        before()
        await invite(world, sender, receiver)
    elif kind == "joined":
        await world.lobby(receiver, sender)
        before()
        await world.wait(WAITING_SECONDS + 1)
    else:
        result = await finish(world, sender, receiver)
        before()
        await sender.press(result, sender.label(result, "rematch"))
        await world.wait(1)


async def close(world):
    await world.app.open_tables.end(world.state.id, Ending.STOPPED)
    await world.wait(3)


def last_ping(world):
    return [message for message in world.public if "ping-off" in str(message.raw.components)][-1]


each_kind = pytest.mark.parametrize("kind", ["invite", "joined", "rematch"])


@pytest.mark.parametrize(
    ("kind", "locale", "said"),
    [
        ("invite", "en-US", "invited you to play Uno here."),
        ("invite", "tr", "seni burada Uno oynamaya davet etti."),
        ("joined", "en-US", "joined your Uno lobby."),
        ("joined", "tr", "Uno lobine katıldı."),
        ("rematch", "en-US", "asked for an Uno rematch."),
        ("rematch", "tr", "Uno rövanşı istedi."),
    ],
)
async def test_it_rings_once_in_the_channel_and_not_again_after_a_restart(world, rung, kind, locale, said):
    ada, bo = world.person("A*da", locale=locale), world.person("Bo", locale=locale)
    await cause(world, kind, ada, bo)
    assert last_ping(world).text == rf"{at(bo)} A\*da {said}"
    await world.restart()
    await world.wait(60)
    assert rung == [[bo.id]]
    assert len(bo.dms) == (kind == "rematch")  # the hand of the match that they played


@each_kind
@pytest.mark.parametrize("lose_access", [removed, timed_out, shut_out])
async def test_nobody_is_rung_who_cannot_use_the_channel(world, rung, kind, lose_access):
    ada, bo = world.people(2)
    await cause(world, kind, ada, bo, lambda: lose_access(world, bo))
    assert rung == []


@each_kind
async def test_its_receiver_turns_it_off_under_the_ping_and_on_in_the_settings(world, rung, kind):
    ada, bo = world.people(2)
    await cause(world, kind, ada, bo)
    assert "You won't be pinged" in (await bo.press(last_ping(world), "Don't ping me for this")).text
    await close(world)
    await world.restart()
    await cause(world, kind, ada, bo)
    assert rung == [[bo.id]]
    await close(world)
    await bo.choose(await bo.slash("uno settings"), "Invitations", "Someone joining my lobby", "Rematches")
    await cause(world, kind, ada, bo)
    assert rung == [[bo.id]] * 2


@each_kind
async def test_a_receiver_is_rung_only_so_often_whoever_sends(world, rung, kind):
    bo, *others = world.people(MOST_RECEIVED + 2)
    for sender in others:
        await cause(world, kind, sender, bo)
        await close(world)
    assert rung == [[bo.id]] * MOST_RECEIVED
    await world.restart(down_for=WINDOW_SECONDS)
    await cause(world, kind, others[0], bo)
    assert len(rung) == MOST_RECEIVED + 1


async def test_a_sender_reaches_only_so_many_even_across_a_restart(world, rung):
    ada, *others = world.people(10)
    for _ in range(3):
        await invite(world, ada, *others)
        await close(world)
        await world.restart()
    assert [len(people) for people in rung] == [9, 9, MOST_SENT - 18]
    assert f"No invitation went to {at(*others[2:])}." in ada.private[-1].text


async def test_an_invitation_adds_nobody_to_a_private_thread_and_pings_no_bot(world, rung):
    ada, bo, cy = world.people(3)
    private_thread(world, ada, bo, world.bot.user)
    await invite(world, ada, bo, cy, bo, ada, world.bot.user)
    assert rung == [[bo.id]]
    assert f"No invitation went to {at(cy, world.bot.user)}." in ada.private[-1].text


@pytest.mark.parametrize(
    "typed", ["Bo", "@everyone", "<@&5>", f"<@{'9' * 19}>", " ".join(f"<@{n}>" for n in range(1, 11))]
)
async def test_an_invitation_of_nobody_or_too_many_is_explained(world, typed):
    assert "pick 1 to 9" in (await world.person("Ada").slash("uno start", invite=typed)).text
    assert world.state is None


async def test_an_invitation_waits_for_the_choice_about_a_paused_match(world, rung):
    ada, bo, cy = world.people(3)
    await world.deal(ada, bo)
    await ada.slash("uno pause")
    question = await ada.slash("uno start", invite=at(cy))
    await world.restart()
    assert rung == []
    await ada.press(question, ada.label(question, "anew"))
    await world.wait(1)
    assert rung == [[cy.id]]


async def test_a_host_hears_of_the_first_guests_only(world, rung):
    ada, bo, cy, di = world.people(4)
    lobby = await world.lobby(ada, bo, cy)
    await world.wait(WAITING_SECONDS + 1)
    await world.restart()
    await di.press(lobby, "Join")
    await world.wait(WAITING_SECONDS + 1)
    assert rung == [[ada.id]]


@pytest.mark.parametrize("label", ["Add computer", "Start"])
async def test_a_host_who_is_there_is_not_rung(world, rung, label):
    ada, bo = world.people(2)
    await ada.press(await world.lobby(ada, bo), label)
    await world.wait(WAITING_SECONDS + 1)
    assert rung == []


async def test_a_rematch_from_a_dm_tells_those_who_stayed_once_however_often_it_is_opened(world, rung):
    ada, bo, cy, di, ed = world.people(5)
    await world.deal(ada, bo, cy, di, ed)
    await ada.slash("uno kick", player=di)
    await ed.slash("uno leave")
    await ada.slash("uno stop")
    await world.wait(3)
    for _ in range(2):
        await bo.press(bo.hand, "Rematch")
        await world.wait(1)
        await close(world)
        await world.restart()
    assert rung == [[ada.id, cy.id]]


async def test_the_host_hears_of_a_guest_who_stays_though_a_later_one_has_left(world):
    ada, bo, cy = world.people(3)
    await cy.press(await world.lobby(ada, bo, cy), "Leave")
    await world.wait(15)
    [told] = [message.text for message in world.public if message.raw.content]
    assert f"<@{ada.id}>" in told and "Bo" in told
