"""The demo, used by clicking and typing in Chromium."""

import re
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from functools import partial

import pytest
import pytest_asyncio
from playwright.async_api import TimeoutError as ClickTimeout
from playwright.async_api import expect

from tests.browser.chromium import PROGRAM, chromium
from tests.browser.demo_process import demo
from tests.patience import PATIENCE
from tests.sizes import sized

pytestmark = [
    pytest.mark.skipif(not PROGRAM, reason="chromium is not installed"),
    pytest.mark.asyncio(loop_scope="module"),
]
expect.set_options(timeout=PATIENCE * 1000)

SEED = sized("i", long="a")
"""In either round the visitor plays, draws and names a colour. The first takes 10 taps, and the second 24."""
# The same deal each time, and computers that do not pause to seem thoughtful. Nothing else is changed.
QUICKLY = f"""
from bot.tables import deadlines, lobby
deadlines.COMPUTER_SECONDS = 0.2
lobby.new_seed = lambda: "{SEED}"
"""
MOST_TAPS = 80
TALL = {"width": 1280, "height": 2400}
"""For a tap on an earlier message. The page keeps to the channel's end unless a person scrolls it."""
NOT_A_MOVE = re.compile(r"^\W*(UNO!|Catch|More|Details|Cancel)?$")
"""A reaction has no words."""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def visit(browser, tmp_path):
    yield partial(_visit, browser, tmp_path)
    for window in browser.contexts:
        await window.close()


@asynccontextmanager
async def _visit(browser, folder, **settings):
    """It fails a test in which the page breaks or asks another host, or the bot complains."""
    async with demo(folder, "--no-browser", first=QUICKLY) as running:
        page, address, faults = await browser.new_page(**settings), await running.address(), []
        page.set_default_timeout(PATIENCE * 1000)
        origin = address.partition("/#")[0]
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: origin in request.url or faults.append(request.url))
        await page.goto(address)
        await expect(button(page, "Start")).to_be_enabled()
        yield page
        assert faults == []
        assert await running.stop() == (0, "")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def message(page, text):
    return page.locator(".channel-message", has_text=text).last


async def choose(page, menu, option):
    await page.get_by_role("combobox").filter(has_text=menu).last.click()
    await page.get_by_role("option", name=option).click()


async def answered(page):
    await page.wait_for_function("() => simcordPreview.ready")


async def command(page, name):
    await answered(page)
    await page.locator("#channel-composer-input").press_sequentially(f"/{name}")
    await page.get_by_role("option", name=name).first.click()


async def test_a_round_is_played_by_clicking_in_a_style_and_leaves_a_record(visit):
    async with visit() as page:
        await choose(page, "500 points", re.compile("^Family"))
        await expect(page.get_by_role("combobox", name="Family · 500 points")).to_be_enabled()
        await choose(page, "Family", "One round")
        await button(page, "Start").click()

        hand = message(page, "Only you can see this")
        await expect(hand.locator(".component-thumbnail")).to_have_js_property("naturalWidth", 128)
        await expect(hand.locator(".component-button img").first).to_have_js_property("naturalWidth", 128)
        await expect(hand.locator(".component-button").last).to_be_in_viewport()
        moves = hand.locator(".component-button:enabled").filter(has_not_text=NOT_A_MOVE)
        taps = 0
        while "Rematch" not in await moves.first.inner_text():
            assert taps < MOST_TAPS
            with suppress(ClickTimeout):  # the round may have ended meanwhile
                await moves.filter(has_not_text="Rematch").first.click(timeout=5000)
                taps += 1
            await answered(page)

        in_order = ["New here?", "wins the match", "Only you can see this"]
        await expect(page.locator(".channel-message")).to_contain_text(in_order)
        await expect(page.get_by_text("emoji unavailable")).to_have_count(0)
        assert taps >= 3

        played = re.compile("against Normal: [01] of 1")
        await expect(hand).to_contain_text(played)
        await page.set_viewport_size(TALL)
        await button(page, "My record").click()
        await expect(message(page, "Against the computers")).to_contain_text(played)


async def test_a_page_that_is_behind_still_counts_down_and_takes_a_tap(visit):
    async with visit() as page:
        await page.route("**/api/state", lambda held: None)
        other = await page.context.browser.new_page()
        await other.goto(page.url)
        await button(other, "Add computer").click()
        await expect(message(other, "Players")).to_contain_text("4/10")

        countdown = page.locator("time.discord-timestamp")
        closes = datetime.fromisoformat(await countdown.get_attribute("datetime"))
        for minutes in (15, 5):
            await page.clock.set_fixed_time(closes - timedelta(minutes=minutes))
            await expect(countdown).to_have_text(f"in {minutes} minutes")
        await expect(message(page, "Players")).to_contain_text("3/10")
        await button(page, "Add computer").click()
        await expect(message(other, "Players")).to_contain_text("5/10")


async def test_on_a_phone_a_late_picture_still_shows_and_a_command_can_be_sent(visit):
    async with visit() as page:
        await page.set_viewport_size({"width": 390, "height": 760})
        late = []
        await page.route("**/api/assets/*", lambda held: late.append(held))
        await button(page, "Start").click()
        top_card = message(page, "Only you can see this").locator(".component-thumbnail")
        await expect(top_card).to_be_attached()
        await page.route("**/api/state", lambda held: None)

        other = await page.context.browser.new_page()
        other.set_default_timeout(PATIENCE * 1000)
        await other.set_viewport_size({"width": 390, "height": 760})
        await other.goto(page.url)
        hand = message(other, "Only you can see this")
        moves = hand.locator(".component-button:enabled").filter(has_not_text=NOT_A_MOVE)
        for _ in range(2):  # which puts another card on top
            await moves.first.click()
            await answered(other)
        for request in late:
            await request.continue_()
        await expect(top_card).to_have_js_property("naturalWidth", 128)
        await expect(page.get_by_text("Thumbnail unavailable")).to_have_count(0)

        await command(other, "uno settings")  # its description is wider than the page
        await expect(other.locator(".command-context")).to_be_visible()
        await expect(button(other, "Send")).to_be_in_viewport(ratio=1)


async def test_a_joker_is_typed_in_the_lobby(visit):
    async with visit() as page:
        await page.set_viewport_size(TALL)
        await command(page, "uno start")
        await button(page, "Send").click()
        await button(message(page, "in for Uno"), "Write a Joker").click()
        rule = page.get_by_role("dialog").get_by_role("textbox").first
        await rule.fill("everyone with a red card picks up 2")
        await button(page, "Submit").click()
        await button(page, "Use this").first.click()
        await expect(message(page, "Draw Joker")).to_contain_text("Saved, and in the deck")
        await expect(message(page, "in for Uno")).to_contain_text("4 Jokers")


async def test_a_joker_is_written_tried_exported_and_imported(visit, tmp_path):
    async with visit() as page:
        await page.set_viewport_size(TALL)
        await button(message(page, "New here?"), "Write a Joker").click()
        await button(page, "Submit").click()
        await choose(page, "Choose an effect", re.compile("^Draw"))
        await button(page, "Name").click()
        await page.get_by_role("dialog").get_by_role("textbox").first.fill("Thunderstorm")
        await button(page, "Submit").click()
        await button(message(page, "Thunderstorm"), "Try it").click()
        await button(page, "Practise with it").click()
        await button(message(page, "Practice · Easy"), "Hint").click()
        await expect(message(page, "Practice · Easy")).to_contain_text(re.compile("💡 (Play|Draw|Take|Name)"))
        await expect(message(page, "Practice · Easy")).to_contain_text("Thunderstorm")
        await button(page, "Save").click()

        await command(page, "uno joker export")
        await button(page, "Send").click()  # Enter would open its optional field
        async with page.expect_download() as download:
            await message(page, ".json").get_by_label(re.compile("^Download")).click()
        exported = await (await download.value).path()
        renamed = tmp_path / "jokers.json"
        renamed.write_text(exported.read_text("utf-8").replace("Thunderstorm", "Hailstorm"), "utf-8")

        await command(page, "uno-admin import")
        await page.locator("#channel-composer input[type=file]").set_input_files(renamed)
        await button(page, "Send").click()
        await command(page, "uno joker list")
        await page.keyboard.press("Enter")
        await expect(message(page, "2/100")).to_contain_text("Hailstorm")


async def test_the_visitor_may_ban_and_reads_a_date_in_their_own_zone(visit):
    async with visit(timezone_id="Asia/Tokyo") as page:
        await command(page, "uno-mod ban")
        await page.keyboard.type("Byst")
        await page.get_by_role("option", name="Bystander").click()
        await button(page, "Send").click()
        await expect(message(page, "Only you can see this")).to_contain_text("Bystander")

        await command(page, "uno-admin server")
        await page.keyboard.press("Enter")
        await button(page, "Change").click()
        await page.get_by_role("dialog").get_by_role("textbox").fill("Tokyo")
        await button(page, "Submit").click()
        await expect(message(page, "Time zone")).to_contain_text("Asia/Tokyo")
        await command(page, "uno-event create")
        await page.keyboard.type("8pm")
        await button(page, "Send").click()
        await expect(message(page, "signed up")).to_contain_text(re.compile(r"8:00\sPM, (in|tomorrow)"))
