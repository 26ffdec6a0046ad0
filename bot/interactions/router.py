"""Routing an interaction to its handler, and answering refusals and errors in one place."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache, wraps
from inspect import signature
from types import GenericAlias
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord
from cachetools import FIFOCache, LRUCache, TTLCache
from pydantic import TypeAdapter

from bot.engine.refusal import Refused
from bot.interactions.services import Services
from bot.interactions.tap import PrivateOnly, Tap
from bot.screens.guest import private_only
from bot.store.erasure import note_visit
from bot.store.housekeeping import DAY
from bot.transport.discord_api import Code, Failed
from bot.ui.blocks import PREFIX
from bot.ui.localizer import Localizer, localizer_for

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
"""Takes the tap, then the arguments given to `blocks.route`, converted to the types it declares.

An argument with a default may be missing from the id, so a handler can gain one and still answer old buttons.
"""

DEFER_SECONDS = 1.5
TAPS_A_SECOND = 4
TAPS_AT_ONCE = 12
LARGEST_INTEGER = 2**63 - 1
"""The largest integer that SQLite can hold. A larger id in a button or a menu names nothing."""
_REMEMBERED = 4096

ROUTES: dict[str, Handler] = {}
"""The handler of each verb that a `custom_id` can hold."""
_Handler = TypeVar("_Handler", bound=Handler)
_locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()


def lock_for(kind: str, key: int) -> asyncio.Lock:
    """Return the same lock for as long as anyone holds it or waits for it."""
    return _locks.setdefault((kind, key), asyncio.Lock())


def handles(*verbs: str, in_order: bool = False) -> Callable[[_Handler], _Handler]:
    """Make a function the handler of the buttons, menus and forms whose ids hold one of these verbs.

    A person's taps on `in_order` handlers run one after another, so that an editor's Save never overtakes
    the choice made before it.
    """

    def register(handler: _Handler) -> _Handler:
        @wraps(handler)
        async def ordered(tap: Tap, *arguments: object) -> None:
            async with lock_for("person", tap.caller.id):
                await handler(tap, *arguments)

        if taken := ROUTES.keys() & verbs:
            raise ValueError(f"another function already handles {sorted(taken)}")
        ROUTES.update(dict.fromkeys(verbs, ordered if in_order else handler))
        return handler

    return register


def why(words: Localizer, refusal: Refused) -> str:
    """A refusal as the sentence that its tapper reads."""
    return words(f"refused-{refusal.reason}", **refusal.facts)


class Router:
    def __init__(self, app: Services) -> None:
        self.app = app
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._drained_at: LRUCache[int, float] = LRUCache(_REMEMBERED)
        """For each person, when the leaky bucket that counts their taps will be empty."""
        self._visited: TTLCache[int, None] = TTLCache(_REMEMBERED, DAY, app.clock.now)
        self._under_way: set[asyncio.Future[None]] = set()
        self._closed = False

    async def close(self, grace: float) -> None:
        """Take no more taps, and give those under way `grace` seconds to be answered."""
        self._closed = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=grace)

    async def route(self, interaction: discord.Interaction) -> None:
        """Handle a button, a menu or a form."""
        await self.run(interaction, self._dispatch)

    async def run(self, interaction: discord.Interaction, handler: Handler) -> None:
        """Run a handler, and answer the interaction whatever happens."""
        if self._closed or interaction.id in self._seen:  # Discord may send an event twice
            return
        self._seen[interaction.id] = None
        tap, clock = Tap(self.app, interaction), self.app.clock
        deferring = clock.start_at(clock.now() + DEFER_SECONDS, tap.defer)
        self._under_way.add(done := asyncio.get_running_loop().create_future())
        try:
            with suppress(Failed):
                await self._guarded(tap, handler)
            await tap.defer()
            self._keep_token(tap)
        finally:
            deferring.cancel()
            if not tap.answered:
                self.app.answer_times.unanswered += 1
            self._under_way.remove(done)
            done.set_result(None)

    def _keep_token(self, tap: Tap) -> None:
        """A guest's table lives on tokens, so any tap that a player makes beside it is of use."""
        table = self.app.open_tables.at(tap.channel_id)
        if table and table.guest and tap.caller.id in table.people and tap.can_follow_up and not table.paused:
            self.app.publisher.tapped_in_channel(table, tap.caller.id, tap.token, muted=tap.muted)

    async def _guarded(self, tap: Tap, handler: Handler) -> None:
        try:
            if self._too_fast(tap.caller.id):
                if tap.interaction.message:
                    return
                raise Refused("too-fast")
            tap.words = localizer_for(
                (await self.app.store.people.get(tap.caller.id)).language, tap.caller.locale
            )
            await tap.words.prepare()
            await self._note_visit(tap)
            await handler(tap)
        except PrivateOnly as refusal:
            message = private_only(tap.words)
            await (self.app.api.edit_through(refusal.token, message) if refusal.token else tap.reply(message))
        except Refused as refusal:
            await tap.tell(why(tap.words, refusal))
        except Exception as error:
            if isinstance(error, Failed) and error.status != 400:
                log.warning("An answer to a tap did not reach Discord: %s", error)
                return
            if isinstance(error, Failed) and error.code == Code.AUTOMOD:
                await tap.tell(tap.words("refused-automod"))
                return
            reference = secrets.token_hex(3)
            log.exception("Unexpected error, reference %s", reference)
            await tap.tell(tap.words("unexpected-error", reference=reference))

    async def _note_visit(self, tap: Tap) -> None:
        """Keep a guest's place from expiring, with one write a day."""
        if tap.place.guest and tap.place.id not in self._visited:
            with suppress(Refused):
                await note_visit(self.app.store.database, tap.place.id, self.app.clock.wall())
                self._visited[tap.place.id] = None

    async def _dispatch(self, tap: Tap) -> None:
        try:
            prefix, verb, *parts = tap.data["custom_id"].split(":")
            handler = ROUTES[verb]
            arguments = _arguments_of(handler)[len(parts)].validate_python(parts)
        except (KeyError, ValueError):
            raise Refused("unknown-button") from None
        if prefix != PREFIX or any(
            isinstance(each, int) and abs(each) > LARGEST_INTEGER for each in arguments
        ):
            raise Refused("unknown-button")
        await handler(tap, *arguments)

    def _too_fast(self, user_id: int) -> bool:
        """Count a tap, and say whether it is beyond `TAPS_A_SECOND` after a burst of `TAPS_AT_ONCE`."""
        now = self.app.clock.now()
        drained_at = max(now, self._drained_at.get(user_id, 0)) + 1 / TAPS_A_SECOND
        if drained_at - now > TAPS_AT_ONCE / TAPS_A_SECOND:
            return True
        self._drained_at[user_id] = drained_at
        return False


@cache
def _arguments_of(handler: Handler) -> dict[int, TypeAdapter[tuple[Any, ...]]]:
    """A converter for each number of arguments that the handler can be called with."""
    _, *parameters = (p for p in signature(handler).parameters.values() if p.kind is not p.KEYWORD_ONLY)
    required = sum(parameter.default is parameter.empty for parameter in parameters)
    adapters = {}
    for count in range(required, len(parameters) + 1):
        types: Any = GenericAlias(tuple, tuple(parameter.annotation for parameter in parameters[:count]))
        adapters[count] = TypeAdapter(types)
    return adapters
