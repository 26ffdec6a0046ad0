"""Pictures of single messages, as the simulator's preview draws them."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.cli.sandbox.simulator import card_pictures, opened
from tests.browser.chromium import chromium

WIDTHS = {"desktop": 720, "phone": 390}
_TALL = 2400
_FROM_TOP = """(message, words) => {
    const texts = document.createTreeWalker(message, NodeFilter.SHOW_TEXT), line = document.createRange();
    while (words && texts.nextNode() && !texts.currentNode.data.includes(words));
    if (words && !texts.currentNode.data.includes(words)) throw new Error(`No line says ${words}`);
    line.selectNode(words ? texts.currentNode : message.querySelector(".component-container"));
    return message.getBoundingClientRect().bottom - line.getBoundingClientRect().top;
}"""


class Camera:
    def __init__(self, world, preview, pages):
        self._world, self._preview, self._pages = world, preview, pages

    async def take(self, message, size):
        """A PNG of the message alone, at one of `WIDTHS`."""
        async with self._showing(message, size) as drawn:
            return await drawn.screenshot()

    async def span(self, message, words, height):
        """The pixels from the line with `words`, or the top, to the end, and those that a phone shows."""
        async with self._showing(message, "phone") as drawn:
            timeline = await drawn.page.locator(".channel-timeline").bounding_box()
            return await drawn.evaluate(_FROM_TOP, words), timeline["height"] - (_TALL - height)

    @asynccontextmanager
    async def _showing(self, message, size):
        page, alone = self._pages[size], {message.channel_id: {message.id: message.raw}}
        await page.clock.set_fixed_time(self._world.clock.wall())  # for countdowns
        before = await page.evaluate("simcordPreview.publishedRevision")
        with patch.dict(self._world.env.backend.messages, alone):
            await self._preview.refresh()
            await page.wait_for_function(
                """([before, id]) => {
                    const now = simcordPreview;
                    return now.ready && now.publishedRevision > before && now.projectedMessageIds.join() == id
                }""",
                arg=[before, str(message.id)],
            )
            await page.wait_for_function("() => [...document.images].every(image => image.complete)")
            drawn = page.locator(f'.channel-message[data-message-id="{message.id}"]')
            assert "unavailable" not in await drawn.inner_text(), "a picture did not load"
            yield drawn


@asynccontextmanager
async def camera_on(world, viewer, locale, scale):
    assets = card_pictures(world.app.emojis)
    preview = world.env.preview(
        world.channel, viewers=[viewer.member], layout="channel", locale=locale, assets=assets
    )
    async with opened(preview), chromium() as browser:
        pages = {}
        for size, width in WIDTHS.items():
            viewport = {"width": width, "height": _TALL}
            page = pages[size] = await browser.new_page(viewport=viewport, device_scale_factor=scale)
            await page.goto(preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            await page.locator("#messages-sidebar").evaluate("drawer => drawer.style.boxShadow = 'none'")
        yield Camera(world, preview, pages)
