"""All that the demo needs of simcord's private parts.

Its preview shows one moment of a test. This module makes it follow a running game.
"""

import asyncio
import contextvars
import json
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from typing import Any
from unittest.mock import patch
from zlib import crc32

from aiohttp import web
from simcord import Env
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview, _action_plans, _component_projection, _markdown, _media

from bot.ai.joker_trial import Trial
from bot.cli.sandbox.avatars import avatars
from bot.engine.jokers.joker import Joker
from bot.tables.clock import Clock, Timer
from bot.ui.art.deck import draw_face
from bot.ui.emojis import Emojis

_LOOK_SECONDS = 0.1
_PICTURES_KEPT = 500
_PARSERS_KEPT = 100
_STARTING_TRIES = 12
_AMENDED = {
    "/text.js": ("parent.append(time);", "time.dataset.style = style; parent.append(time);"),
    "/presentation.js": ("configured.timezone", "Intl.DateTimeFormat().resolvedOptions().timeZone"),
}
"""So that page.js can tell a countdown from a date, and that dates are in the visitor's time zone."""


class RealClock(Clock):
    """A clock whose timers simcord cannot see, or it would hold an answer until every computer had moved."""

    def now(self) -> float:
        """By the host's clock, since simcord replaces `time.monotonic` with a clock of its own."""
        return time.time()

    def drift(self) -> float:
        return 0

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        of_the_bot = contextvars.copy_context()
        return contextvars.Context().run(super().call_at, when, lambda: of_the_bot.run(callback))


def prepare(env: Env, bot_name: str, emoji_names: Iterable[str]) -> None:
    """Set up the simulator before it starts: today's date, the bot's name and the uploaded emojis."""
    env.backend.clock._epoch = datetime.now(UTC)
    env.backend.bot_user.name = bot_name
    for name in emoji_names:
        env.backend.create_application_emoji(name)


async def start(env: Env) -> None:
    """simcord gives the bot five seconds to start, which a busy machine can miss, so it is asked again."""
    settle = env._settle_internal

    async def patiently(**options: Any) -> None:
        for _ in range(_STARTING_TRIES - 1):
            with suppress(TimeoutError):
                return await settle(**options)
        return await settle(**options)

    with patch.object(env, "_settle_internal", patiently):
        await env.start()


def hide_trials(env: Env, trials: Any) -> None:
    """Run `Try it`'s rounds out of simcord's sight, or it would lock the page until they were over."""
    run = trials.run

    async def unseen(joker: Joker) -> Trial:
        task = contextvars.Context().run(asyncio.create_task, run(joker))
        trial: Trial = await env.external_wait(task, reason="a Joker's trial")
        return trial

    trials.run = unseen


@asynccontextmanager
async def opened(preview: Preview) -> AsyncIterator[None]:
    """Adapt the preview for live play, and serve it."""
    _add_script(preview)
    _accept_late_taps(preview)
    _serve_late_pictures(preview)
    _trust_own_pictures(preview)
    shown, found = _component_projection._control_key, _action_plans._component_key
    with (
        patch.object(
            _component_projection,
            "_control_key",
            lambda scope, block, path: shown(scope, _named(block) if "message:" in scope else block, path),
        ),
        patch.object(_action_plans, "_component_key", lambda block, *place: found(_named(block), *place)),
        patch.object(_markdown, "_markdown_parser", _remembered(_markdown._markdown_parser)),
    ):
        async with preview:
            yield


async def keep_live(preview: Preview) -> None:
    """Let time pass and show what the bot does by itself, until the page's menu closes it."""
    backend, shown = preview.env.backend, 0
    while not preview._closed:
        backend.advance_clock(max(0, time.time() - backend.clock.now().timestamp()))
        preview._advance_presentation_time()
        if len(backend.transcript) != shown and preview._active_action is None:
            shown = len(backend.transcript)
            preview._publish_message_pages(reason="refresh")
        await asyncio.sleep(_LOOK_SECONDS)


def _remembered(build_parser: Callable[..., Any]) -> Callable[..., Any]:
    """simcord builds a Markdown parser for every text on every update, which takes longer than parsing."""
    parser = lru_cache(_PARSERS_KEPT)(lambda settings: build_parser(*json.loads(settings)))
    return lambda *settings: parser(json.dumps(settings))


def _trust_own_pictures(preview: Preview) -> None:
    """Skip simcord's check of pictures, which starts a process for each and refuses any beyond eight."""
    own = {picture for _, picture in preview._explicit_assets.values()}

    class Worker(_media.MediaWorker):
        async def validate(
            self, key: str, blob: bytes, *, media_time: float | None = None
        ) -> _media.MediaInfo:
            if blob in own:  # without `memory_limited` the page shows a warning for each
                return replace(_media._process_media(blob, media_time), memory_limited=True)
            return await super().validate(key, blob, media_time=media_time)

    preview._media_worker = Worker()


def _add_script(preview: Preview) -> None:
    serve, script = preview._server._static, files(__package__).joinpath("page.js").read_text("utf-8")

    async def static(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path == "/app.js":
            response.text = f"{response.text}\n{script}"
        elif request.path in _AMENDED:
            response.text = (response.text or "").replace(*_AMENDED[request.path])
        return response

    preview._server._static = static  # type: ignore[method-assign]


def _accept_late_taps(preview: Preview) -> None:
    """Accept taps from a page that is an update behind, as it often is while computers play."""
    act = preview._action

    async def action(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        if isinstance(body, Mapping):
            body = {**body, "published_revision": preview._get_page(context_id).revision}
        return await act(context_id, body)

    preview._action = action  # type: ignore[method-assign]


def _serve_late_pictures(preview: Preview) -> None:
    """simcord refuses a picture once its message has moved on, which a page may not know yet."""
    cards = {sha256(picture).hexdigest() for _, picture in preview._explicit_assets.values()}
    authorize, drop_unused = preview._authorize_asset, preview._reconcile_assets

    def authorized(page: Any, asset_id: str, *, content: bool = True) -> Any:
        asset = page.assets.get(asset_id)
        return asset if asset and asset.digest in cards else authorize(page, asset_id, content=content)

    def keep_cards(page: Any) -> None:
        held = [asset_id for asset_id, asset in page.assets.items() if asset.digest in cards]
        page.referenced_assets.update(held[-_PICTURES_KEPT:])
        drop_unused(page)

    preview._authorize_asset = authorized
    preview._reconcile_assets = keep_cards  # type: ignore[method-assign]


def _named(block: Mapping[str, Any]) -> Mapping[str, Any]:
    """Give a control an id of its own.

    simcord knows it by its place, so a late tap could land on another button, and a menu would go on
    showing what was chosen in the one before.
    """
    if "custom_id" not in block:
        return block
    chosen = [option["value"] for option in block.get("options", ()) if option.get("default")]
    return {**block, "id": crc32(f"{block['custom_id']} {chosen}".encode()) + 1}


def card_pictures(emojis: Emojis) -> dict[str, tuple[str, bytes]]:
    """Card pictures by URL: the simulator's for an emoji, and Discord's for the large top card."""
    pictures = avatars()
    for face, emoji in emojis.uploaded.items():
        picture = (f"{face}.png", draw_face(face))
        pictures[f"{CDN_BASE}/emojis/{emoji['id']}.png"] = pictures[str(emojis.url(face))] = picture
    return pictures
