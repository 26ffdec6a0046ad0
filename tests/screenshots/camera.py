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
    def __init__(self, world, preview, browser, scale):
        self._world, self._preview, self._browser, self._scale = world, preview, browser, scale
        self._pages = {}

    async def take(self, message, size):
        """A PNG of the message alone, at one of `WIDTHS`."""
        async with self._showing(message, size) as drawn:
            return await drawn.screenshot()

    async def span(self, message, words, height):
        """The pixels from the line with `words`, or the top, to the end, and those that a phone shows."""
        async with self._showing(message, "phone") as drawn:
            timeline = await drawn.page.locator(".channel-timeline").bounding_box()
            return await drawn.evaluate(_FROM_TOP, words), timeline["height"] - (_TALL - height)

    async def _page(self, size):
        """Opened at first need, since an open page draws every update."""
        if size not in self._pages:
            viewport = {"width": WIDTHS[size], "height": _TALL}
            page = await self._browser.new_page(viewport=viewport, device_scale_factor=self._scale)
            await page.goto(self._preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            await page.locator("#messages-sidebar").evaluate("drawer => drawer.style.boxShadow = 'none'")
            self._pages[size] = page
        return self._pages[size]

    @asynccontextmanager
    async def _showing(self, message, size):
        alone = {message.channel_id: {message.id: message.raw}}
        with patch.dict(self._world.env.backend.messages, alone):
            page = await self._page(size)
            await page.clock.set_fixed_time(self._world.clock.wall())  # for countdowns
            before = await page.evaluate("simcordPreview.publishedRevision")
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
        yield Camera(world, preview, browser, scale)
