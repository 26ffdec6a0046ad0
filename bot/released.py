"""Keep released names working after a rename: each resolves on demand to its new name, with a warning.

`bot/__init__.py` calls `install`. Nothing is done for a row until its module is imported.
"""

import inspect
import sys
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# The key is the name as it was released. A row takes one of these forms:
#
#   "old.module": "new.module"                    a module that moved, with all that it holds
#   "module:old": "new"                           a name that changed
#   "module:old": "other.module:new"              a name that moved to another module
#   "module:Class.old": "new"                     a method, an attribute or an enum member
#   "module:Class.old": "other.module:function"   a method that became a function of the instance
#   "module:callable(old)": "new"                 a parameter; it wraps the callable, so keep it off hot paths
#
# A dataclass field takes two rows: one as an attribute and one as a parameter.
RENAMED: dict[str, str] = {
    # bot.cli
    "bot.cli.plainly": "bot.cli.as_failure",
    "bot.cli.plainly:plainly": "as_failure",
    "bot.cli.run:GC_THRESHOLDS": "bot.cli.tuning:GC_THRESHOLDS",
    # bot.engine
    "bot.engine.events:Did": "EventKind",
    "bot.engine.jokers.effect": "bot.engine.jokers.base_effect",
    "bot.engine.jokers.picking:settle": "move_picked_cards",
    "bot.engine.jokers.voting:settle": "give_verdicts",
    "bot.engine.mat": "bot.engine.mutable_round",
    "bot.engine.mat:Mat": "MutableRound",
    "bot.engine.plays": "bot.engine.resolution",
    "bot.engine.reading": "bot.reading",
    # bot.tables
    "bot.tables.computers:butt_in": "act_out_of_turn",
    "bot.tables.hall": "bot.tables.open_tables",
    "bot.tables.hall:Hall": "OpenTables",
    "bot.tables.hall:Hall(ledger)": "repository",
    "bot.tables.ledger": "bot.tables.repository",
    "bot.tables.ledger:Ledger": "TableRepository",
    "bot.tables.play": "bot.tables.gameplay",
    "bot.tables.seats:settle": "pass_host_or_pause",
    # bot.ui
    "bot.ui.allowance": "bot.ui.api.rate_limit",
    "bot.ui.allowance:Allowance": "GlobalRateLimit",
    "bot.ui.commands": "bot.ui.interactions.commands",
    "bot.ui.router": "bot.ui.interactions.router",
    "bot.ui.services:Services(hall)": "open_tables",
    "bot.ui.services:Services(wire)": "api",
    "bot.ui.services:Services.hall": "open_tables",
    "bot.ui.services:Services.wire": "api",
    "bot.ui.tap": "bot.ui.interactions.tap",
    "bot.ui.wire": "bot.ui.api.discord_api",
    "bot.ui.wire:Wire": "DiscordApi",
    "bot.ui.wire:Wire(allowance)": "rate_limit",
    "bot.ui.words": "bot.ui.localizer",
    "bot.ui.words:Words": "Localizer",
    "bot.ui.words:words_for": "localizer_for",
    # bot.ui.editors
    "bot.ui.editors.desk": "bot.ui.editors.draft_session",
    "bot.ui.editors.desk:Desk": "DraftSession",
    "bot.ui.editors.rules_screen:jokers_tab": "bot.ui.editors.jokers_tab:jokers_tab",
    "bot.ui.editors.rules_screen:menus_for": "bot.ui.editors.rule_menus:menus_for",
    "bot.ui.editors.rules_screen:rules_tab": "bot.ui.editors.rules_tab:rules_tab",
    # bot.ui.publishing
    "bot.ui.publishing.board": "bot.ui.publishing.table_messages",
    "bot.ui.publishing.board:Board": "TableMessages",
    "bot.ui.publishing.board:Screen": "TrackedMessage",
    "bot.ui.publishing.board:Screen(barred)": "undeliverable",
    "bot.ui.publishing.board:Screen(need)": "priority",
    "bot.ui.publishing.board:Screen.barred": "undeliverable",
    "bot.ui.publishing.board:Screen.need": "priority",
    "bot.ui.publishing.courier": "bot.ui.publishing.sender",
    "bot.ui.publishing.courier:Courier": "Sender",
    "bot.ui.publishing.courier:Courier(wire)": "api",
    "bot.ui.publishing.courier:Courier.way": "choose_delivery",
    "bot.ui.publishing.courier:Way": "Delivery",
    "bot.ui.publishing.needs": "bot.ui.publishing.priority",
    "bot.ui.publishing.needs:Need": "Priority",
    "bot.ui.publishing.needs:need_of": "priority_of",
    "bot.ui.publishing.needs:need_of_table": "priority_of_table",
    "bot.ui.publishing.painter": "bot.ui.publishing.renderer",
    "bot.ui.publishing.painter:Painter": "Renderer",
    "bot.ui.publishing.painter:Painter.paint": "render",
    "bot.ui.publishing.reminders:AT_ONCE_SECONDS": "bot.ui.publishing.waits:AT_ONCE_SECONDS",
    "bot.ui.publishing.reminders:CROWD": "bot.ui.publishing.waits:CROWD",
    "bot.ui.publishing.reminders:CROWD_SECONDS": "bot.ui.publishing.waits:CROWD_SECONDS",
    "bot.ui.publishing.reminders:USUAL_SECONDS": "bot.ui.publishing.waits:USUAL_SECONDS",
    "bot.ui.publishing.scheduler:usual_need": "usual_priority",
    # bot.ui.screens
    "bot.ui.screens.felt": "bot.ui.screens.round_status",
    "bot.ui.screens.scene": "bot.ui.screens.render_context",
    "bot.ui.screens.scene:Scene": "RenderContext",
    "bot.ui.screens.scene:player_label": "bot.ui.screens.names:player_label",
    # bot.ui.taps
    "bot.ui.taps.moves": "bot.ui.taps.move_buttons",
}


def _ban_class(module: ModuleType) -> None:
    """`bans.Ban`, which a round keeps as a lasting rule."""

    @dataclass(frozen=True, slots=True)
    class Ban:
        what: Any
        seat: int | None
        turns: int = 1

        def forbids(self, seat: int, card: object) -> bool:
            return self.seat in (None, seat) and self.what.covers(card)

    Ban.__module__, Ban.__qualname__ = module.__name__, "Ban"
    vars(module)["Ban"] = Ban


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
    ban = resolve_name("bot.engine.bans:Ban")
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
    "bot.engine.bans": _ban_class,
    "bot.engine.mutable_round": _shields_and_bans("MutableRound", as_keywords=False),
    "bot.engine.match": _had_slots("Match", shields_and_bans=False),
    "bot.engine.round": _had_slots("Round", shields_and_bans=True),
    "bot.engine.view": _had_slots("View", shields_and_bans=True),
    "bot.ui.api.discord_api": _any_emoji_request,
    "bot.ui.api.rate_limit": _rate_limit_trace,
}
"""For what a row cannot express. Each function is called with its module, once that has been imported."""


class RenamedWarning(DeprecationWarning):
    """A released name was used that has a newer one."""


def warn(old: str, new: str) -> None:
    """Warn at the line that called this function's caller, passing over this module's own wrappers."""
    level = 3
    while sys._getframe(level - 1).f_globals is globals():
        level += 1
    warnings.warn(f"{old} is deprecated: use {new}", RenamedWarning, stacklevel=level)


def current(path: str) -> str:
    """Today's spelling of a released `module`, `module:name` or `module:Class.member`."""
    module, _, name = path.partition(":")
    if not name:
        return RENAMED.get(path, path)
    owner, _, last = name.rpartition(".")
    new = RENAMED.get(path, last)
    if ":" in new:
        return new
    return f"{current(f'{module}:{owner}')}.{new}" if owner else f"{current(module)}:{new}"


class _OldAttribute:
    """A descriptor that reads, writes and deletes the new attribute in place of the old."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new

    def _target(self, holder: object) -> tuple[object, str]:
        if ":" not in self._new:
            return holder, self._new
        module, _, name = self._new.partition(":")
        owner, _, last = name.rpartition(".")
        return resolve_name(f"{module}:{owner}"), last

    def __get__(self, instance: object, owner: type) -> Any:
        warn(self._old, current(self._old))
        value = getattr(*self._target(owner if instance is None else instance))
        became_function = ":" in self._new and not isinstance(instance, ModuleType)
        return value.__get__(instance, owner) if became_function and inspect.isfunction(value) else value

    def __set__(self, instance: object, value: object) -> None:
        warn(self._old, current(self._old))
        setattr(*self._target(instance), value)

    def __delete__(self, instance: object) -> None:
        delattr(*self._target(instance))


class _OldSubmodule:
    """A descriptor that gives a package its moved module under the old name."""

    def __init__(self, old: str) -> None:
        self._old = old

    def __get__(self, package: object, owner: type) -> ModuleType:
        warn(self._old, current(self._old))
        return import_module(current(self._old))

    def __set__(self, package: object, module: object) -> None:
        """Ignore the binding that an import of the old path makes."""


def _add_to_module(module: ModuleType, name: str, descriptor: object) -> None:
    """Descriptors work only on a class, so the module gets one of its own."""
    if type(module) is ModuleType:
        module.__class__ = type("module", (ModuleType,), {"__all__": property(_star_names)})
    setattr(type(module), name, descriptor)


def _star_names(module: ModuleType) -> list[str]:
    """What `from module import *` gives: the old names too."""
    old = [name for name, value in vars(type(module)).items() if isinstance(value, _OldAttribute)]
    return [*vars(module).get("__all__", (name for name in vars(module) if name[0] != "_")), *old]


def _accept_keyword(module: ModuleType, row: str) -> None:
    """Wrap a callable so that it takes the old keyword too. Its signature shows the released one."""
    path, _, old = row.removesuffix(")").partition("(")
    new = RENAMED[row]
    holder: Any = module
    *owners, name = current(path).partition(":")[2].split(".")
    for owner in owners:
        holder = getattr(holder, owner)
    if inspect.isclass(getattr(holder, name)):
        holder, name = getattr(holder, name), "__init__"
    found = inspect.getattr_static(holder, name)
    function = getattr(found, "__func__", found)  # from within a static or class method

    @wraps(function)
    def wrapper(*arguments: object, **keywords: object) -> object:
        if old in keywords:
            warn(row, f"{current(path)}({new})")
            keywords[new] = keywords.pop(old)
        return function(*arguments, **keywords)

    signature = inspect.signature(function)
    parameters = [p.replace(name=old) if p.name == new else p for p in signature.parameters.values()]
    vars(wrapper)["__signature__"] = signature.replace(parameters=parameters)
    setattr(holder, name, wrapper if function is found else type(found)(wrapper))


def _home(row: str) -> str:
    """The module whose import brings the row into effect."""
    module, _, name = row.partition(":")
    if not name:
        return module.rpartition(".")[0]
    if "(" in name:
        return current(row.partition("(")[0]).partition(":")[0]
    return current(row.rpartition(".")[0] if "." in name else module).partition(":")[0]


def _apply(module: ModuleType, row: str) -> None:
    name = row.partition(":")[2]
    if not name:
        _add_to_module(module, row.rpartition(".")[2], _OldSubmodule(row))
    elif "(" in name:
        _accept_keyword(module, row)
    elif "." in name:
        owner, _, member = row.rpartition(".")
        holder = getattr(module, current(owner).partition(":")[2])
        setattr(holder, member, _OldAttribute(row, RENAMED[row]))
    else:
        _add_to_module(module, name, _OldAttribute(row, RENAMED[row]))


class _Loader:
    """Runs a function in place of another loader's `exec_module`, and leaves the rest to that loader."""

    def __init__(self, execute: Callable[[ModuleType], None], loader: object = None) -> None:
        self.exec_module, self._loader = execute, loader

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)


def _load_moved(placeholder: ModuleType) -> None:
    """The old path gives the new module itself, so that patching either patches both."""
    old = placeholder.__name__
    warn(old, current(old))
    sys.modules[old] = import_module(current(old))


class _Finder:
    """Finds the old module paths, and applies rows and adapters to a module as it is imported."""

    def __init__(self) -> None:
        self._rows: dict[str, list[str]] = {}
        for row in RENAMED:
            self._rows.setdefault(_home(row), []).append(row)

    def adapt(self, module: ModuleType) -> None:
        for row in self._rows.get(module.__name__, ()):
            _apply(module, row)
        if adapter := ADAPTERS.get(module.__name__):
            adapter(module)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        loader: Any
        if name in RENAMED:
            loader = _Loader(_load_moved)
            return ModuleSpec(name, loader)
        if name not in self._rows and name not in ADAPTERS:
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _Finder))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec is None or (usual := spec.loader) is None:
            return spec

        def execute(module: ModuleType) -> None:
            spec.loader = module.__loader__ = usual
            usual.exec_module(module)
            self.adapt(module)

        loader = _Loader(execute, usual)
        spec.loader = loader
        return spec


def install() -> None:
    finder = _Finder()
    sys.meta_path.insert(0, finder)
    finder.adapt(sys.modules["bot"])
