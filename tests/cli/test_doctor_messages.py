"""`uno-bot doctor --channel` and `--alert`."""

from argparse import ArgumentTypeError

import pytest
from discord.http import Route

from bot.cli.connection import logged_in
from bot.cli.doctor_messages import channel_id, check_alert, check_channel
from bot.settings import Settings
from bot.ui.emojis import wanted


@pytest.fixture
def channel(discord):
    discord.application.add_emoji(wanted()["R7"])
    return discord.add_guild("Half an emoji \ud83d").add_channel()


@pytest.fixture
async def client(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)  # put back afterwards
    async with logged_in(Settings(UNO_API_URL=discord.api_url), discord.token) as client:
        yield client


async def remark(client, place_id):
    [only] = [" ".join(each) async for each in check_channel(client, place_id) if each.verdict != "ok"]
    return only


async def test_it_posts_edits_and_deletes_one_message_with_card_art(uno_bot, discord, channel):
    _, output = await uno_bot("doctor", "--channel", str(channel.id), "--alert", UNO_ALERTS="on")
    assert [line.split()[:2] for line in output.splitlines()[-4:]] == [
        ["ok", subject] for subject in ("Posting", "Editing", "Deleting", "Alerts")
    ]
    _, post, edit, delete = discord.traffic.where(channel_id=channel.id)
    assert [each.kind for each in (post, edit, delete)] == ["send", "edit", "delete"]
    assert str(post.body).count(next(iter(discord.application.emojis))) == 3
    assert edit.files["card.png"].startswith(b"\x89PNG")
    assert (channel.history(), len(discord.owner.dm.history())) == ([], 1)


@pytest.mark.parametrize(
    ("denied", "in_thread", "subject", "advice"),
    [
        ("view_channel", False, "Channel", "allow View Channel"),
        ("send_messages", False, "Posting", "on the channel, add the bot, and allow Send Messages."),
        (
            "send_messages_in_threads",
            True,
            "Posting",
            "thread's channel, add the bot, and allow Send Messages in",
        ),
        ("attach_files", False, "Editing", "allow Attach Files"),
    ],
)
async def test_a_missing_permission_is_named(client, channel, denied, in_thread, subject, advice):
    place = channel.add_thread() if in_thread else channel
    channel.deny(denied)
    said = await remark(client, place.id)
    assert said.startswith(f"FAULT {subject}")
    assert advice in said
    assert place.history() == []


@pytest.mark.parametrize(
    ("method", "refusal", "said", "left"),
    [
        ("POST", {"code": 200000}, "FAULT Posting AutoMod", 0),
        ("POST", {"code": 160005}, "FAULT Posting The thread is locked", 0),
        ("POST", {"code": 50035}, "FAULT Posting Discord refused the card", 0),
        ("POST", {"code": 40003}, "FAULT Posting Discord refused: You are opening", 0),
        ("POST", {"status": 503, "after": True}, "try again. The test message may still be there", 1),
        ("PATCH", {"status": 503}, "FAULT Editing Discord did not answer", 0),
        ("DELETE", {"code": 50001}, "may still be there", 1),
    ],
)
async def test_any_other_refusal_is_explained(client, discord, channel, method, refusal, said, left):
    discord.fault(method, "/channels/*", **refusal)
    assert said in await remark(client, channel.id)
    assert len(channel.history()) == left


async def test_a_moderation_bot_that_deletes_it_first(client, discord, channel):
    discord.fault("PATCH", hook=lambda request: channel.history()[0].delete())
    assert "Someone deleted the message first" in await remark(client, channel.id)


async def test_before_the_art_is_uploaded(client, discord, channel):
    discord.application.emojis.clear()
    assert (await remark(client, channel.id)).startswith("note Posting Posted in #uno, with a plain emoji")


async def test_nothing_is_posted_where_no_table_could_be(client, discord, channel):
    assert "knows no channel" in await remark(client, channel.guild.id)
    assert "No table can be opened there" in await remark(client, discord.owner.dm.id)
    channel.guild.remove_bot()
    assert "open the invite link" in await remark(client, channel.id)
    assert discord.traffic.where(kind="send") == []


def test_a_channel_is_given_by_id_mention_or_link():
    number = 123456789012345678
    link = f"https://discord.com/channels/99/{number}"
    assert {channel_id(typed) for typed in (f" {number}", f"<#{number}>", link, f"{link}/5")} == {number}
    for typed in ("#uno", "", "-5", "9" * 19, f"{number}/messages"):
        with pytest.raises(ArgumentTypeError, match="Copy Link"):
            channel_id(typed)


async def test_a_test_alert_says_what_would_keep_a_real_one_away(client, discord):
    assert "set UNO_ALERTS=on" in (await check_alert(client, on=False)).text
    discord.owner.close_dms()
    verdict, _, text = await check_alert(client, on=True)
    assert (verdict, "allow Direct Messages" in text) == ("FAULT", True)
