"""Changes since a release that no row of `RENAMED` can express."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import fields
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from bot.released.warning import warn


def _any_emoji_request(module: ModuleType) -> None:
    """`Wire.emojis`, which `list_emojis`, `create_emoji` and `delete_emoji` replace."""

    async def emojis(self: Any, method: str, body: dict[str, Any] | None = None, emoji_id: str = "") -> Any:
        warn("Wire.emojis", "DiscordApi.list_emojis, create_emoji or delete_emoji")
        path = "/applications/{owner}/emojis" + ("/{emoji_id}" if emoji_id else "")
        endpoint = module.Endpoint(method, path, owner=self._client.application_id, emoji_id=emoji_id)
        return await self._request(endpoint, body)

    module.DiscordApi.emojis = emojis


def _rate_limit_trace(module: ModuleType) -> None:
    """`Allowance.trace`: the global limit as hooks for a client's `http_trace`, in place of a middleware."""

    def trace(limit: Any) -> Any:
        async def leaving(session: object, trip: Any, request: Any) -> None:
            trip.answered = await limit.take_place() if "Authorization" in request.headers else None

        async def answered(session: object, trip: Any, answer: object) -> None:
            if trip.answered:
                trip.answered()

        hooks = module.aiohttp.TraceConfig()
        hooks.on_request_start.append(leaving)
        hooks.on_request_end.append(answered)
        return hooks

    module.GlobalRateLimit.trace = property(trace)


def _as_released(name: str, rules: Sequence[Any]) -> tuple[Any, ...]:
    if name == "shields":
        return tuple(rule.holder for rule in rules if (rule.kind, rule.until) == ("safe", "use"))
    ban = resolve_name("bot.released.retired:Ban")
    return tuple(ban(rule.what, rule.holder, rule.turns) for rule in rules if rule.kind == "ban")


def _with_released(name: str, rules: Sequence[Any], values: Sequence[Any]) -> tuple[Any, ...]:
    """The lasting rules, with these shields or bans in place of those among them."""
    lasting, until = resolve_name("bot.engine.lasting:Lasting"), resolve_name("bot.engine.lasting:Until")
    kept = tuple(rule for rule in rules if not _as_released(name, [rule]))
    if name == "shields":
        return (*kept, *(lasting("safe", seat, until.USE) for seat in values))
    return (*kept, *(lasting("ban", ban.seat, until.TURNS, ban.turns, ban.what) for ban in values))


def _shields_and_bans(class_name: str, *, as_keywords: bool) -> Callable[[ModuleType], None]:
    """Give a class the `shields` and `bans` that it had before it kept one list of lasting rules."""

    def attribute(name: str) -> property:
        def read(holder: Any) -> tuple[Any, ...]:
            warn(f"{class_name}.{name}", f"{class_name}.lasting")
            return _as_released(name, holder.lasting)

        def write(holder: Any, values: Sequence[Any]) -> None:
            warn(f"{class_name}.{name}", f"{class_name}.lasting")
            holder.lasting = _with_released(name, holder.lasting, values)

        return property(read, write)

    def adapt(module: ModuleType) -> None:
        owner = getattr(module, class_name)
        owner.shields, owner.bans, construct = attribute("shields"), attribute("bans"), owner.__init__

        def with_keywords(holder: object, *, shields: Any = None, bans: Any = None, **given: Any) -> None:
            for name, values in (("shields", shields), ("bans", bans)):
                if values is not None:
                    warn(f"{class_name}({name})", f"{class_name}(lasting)")
                    given["lasting"] = _with_released(name, given.get("lasting", ()), values)
            construct(holder, **given)

        if as_keywords:
            usual, added = (
                inspect.signature(construct),
                [*inspect.signature(with_keywords).parameters.values()],
            )
            vars(with_keywords)["__signature__"] = usual.replace(
                parameters=[*usual.parameters.values(), *added[1:3]]
            )
            owner.__init__ = with_keywords

    return adapt


def _had_slots(class_name: str, *, shields_and_bans: bool) -> Callable[[ModuleType], None]:
    """Slots made each of a dataclass's fields an attribute of the class too."""

    def adapt(module: ModuleType) -> None:
        owner = getattr(module, class_name)
        for field in fields(owner):
            if not hasattr(owner, field.name):
                setattr(owner, field.name, field)
        if shields_and_bans:
            _shields_and_bans(class_name, as_keywords=True)(module)

    return adapt


ADAPTERS: dict[str, Callable[[ModuleType], None]] = {
    "bot.engine.mutable_round": _shields_and_bans("MutableRound", as_keywords=False),
    "bot.engine.match": _had_slots("Match", shields_and_bans=False),
    "bot.engine.round": _had_slots("Round", shields_and_bans=True),
    "bot.engine.view": _had_slots("View", shields_and_bans=True),
    "bot.ui.api.discord_api": _any_emoji_request,
    "bot.ui.api.rate_limit": _rate_limit_trace,
}
"""Each function is called with its module, once that has been imported."""
