"""The private parts of discord.py and aiohttp: each is still there, and one module alone uses them."""

import ast
import re
from functools import cache
from inspect import signature
from operator import attrgetter
from pathlib import Path
from pkgutil import resolve_name
from types import SimpleNamespace

import aiohttp
import discord
import pytest

ROOT = Path(__file__).parents[2]
INTERNALS = ROOT / "bot/transport/internals.py"
"""It is read here and not imported, since a part that has moved may stop it from importing."""

PARTS = """
discord.VoiceClient.warn_nacl
discord.VoiceClient.warn_dave
discord.app_commands.Group.get_translated_payload(tree translator)
discord.backoff.ExponentialBackoff
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY
discord.http.Route(method path)
discord.http.Route.BASE
discord.utils._from_json
discord.utils._to_json
discord.webhook.async_.async_context
adapter.request(route session payload multipart files params)
route.webhook_token
client.http.request(route files form)
client.http.close
client.http.connector
client.http.token
client.http.user_agent
client.http.ws_connect(url)
client.http.get_bot_gateway
client.http.get_guilds(limit with_counts)
client.http.get_global_commands(application_id)
client.http.bulk_upsert_global_commands(application_id payload)
client.http._global_over.is_set
client.http._HTTPClient__session._timeout
client.http._HTTPClient__session._middlewares
client._connection.parsers
shard._parent._backoff._max
""".strip().splitlines()
"""Each by the way to it, with the parameters that the bot passes."""

PUBLIC_MODULES = {"discord", "discord.abc", "discord.app_commands", "discord.ext", "discord.ext.commands"}
UNDOCUMENTED = {"http", "parsers", "get_translated_payload", "warn_nacl", "warn_dave", "DEFAULT_GATEWAY"}
"""Private, though they have no underscore."""
NAMED_TUPLE = {"_asdict", "_fields", "_replace"}
"""Public, though they have an underscore."""
OUR_OWN = {("adapters.py", "_client"), ("adapters.py", "_request")}
"""Those of `DiscordApi`, to which it adds a method."""
SUBMODULES = {path.stem for path in Path(discord.__file__).parent.iterdir()} - {
    "abc",
    "app_commands",
    "ext",
    "utils",
}


def moved(parts, objects):
    for part in parts:
        path, _, parameters = part.removesuffix(")").partition("(")
        try:
            found = resolve_name(path) if path.startswith("discord.") else attrgetter(path)(objects)
        except (AttributeError, ImportError) as error:
            yield f"{path} is gone ({error})"
        else:
            yield from (
                f"{path} no longer takes `{name}`"
                for name in parameters.split()
                if name not in signature(found).parameters
            )


def made(path, make):
    """`None` for a part that is gone, which `moved` then reports."""
    try:
        return make(resolve_name(path))
    except (AttributeError, ImportError, TypeError):
        return None


async def test_every_private_part_is_where_the_bot_looks_for_it(bot):
    objects = SimpleNamespace(
        client=bot,
        shard=bot.get_shard(0),
        guild=bot.guilds[0],
        adapter=made("discord.webhook.async_.async_context", lambda context: context.get()),
        route=made("discord.http.Route", lambda route: route("GET", "/")),
    )
    if faults := list(moved(PARTS, objects)):
        versions = f"discord.py {discord.__version__} and aiohttp {aiohttp.__version__}"
        pytest.fail("\n".join([f"Mend {INTERNALS.name} for {versions}:", *faults]), pytrace=False)
    gone, changed = moved(["guild._parts", "client.http.request(route speed)"], objects)
    assert (
        gone.startswith("guild._parts is gone") and changed == "client.http.request no longer takes `speed`"
    )


@cache
def private_names():
    """Every name with a leading underscore that discord.py, or aiohttp's client, gives to something."""
    sources = [
        *Path(discord.__file__).parent.rglob("*.py"),
        *Path(aiohttp.__file__).parent.glob("client*.py"),
    ]
    defined = re.compile(r"(?:self\.|def )(_[A-Za-z]\w*)")
    return {name for path in sources for name in defined.findall(path.read_text("utf-8"))}


def private_uses(source):
    """Yields a line number and a name. A name that the module itself defines is taken to be its own."""
    nodes = list(ast.walk(ast.parse(source)))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
    own |= {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }
    private = (private_names() | UNDOCUMENTED | {"_HTTPClient__session"}) - own - NAMED_TUPLE
    for node in nodes:
        match node:
            case ast.Import(names=names):
                modules = [alias.name for alias in names if alias.name.startswith("discord.")]
                yield from ((node.lineno, name) for name in modules if name not in PUBLIC_MODULES)
            case ast.ImportFrom(module="discord", names=names):
                yield from ((node.lineno, alias.name) for alias in names if alias.name in SUBMODULES)
            case ast.ImportFrom(module=str(module)) if module.startswith("discord."):
                yield from [] if module in PUBLIC_MODULES else [(node.lineno, module)]
            case ast.Attribute(value=ast.Name(id="discord"), attr=name) if name in SUBMODULES:
                yield node.lineno, name
            case ast.Attribute(attr=name) if name in private:
                yield node.lineno, name
            case ast.Call(func=ast.Name(id="getattr" | "setattr"), args=[_, ast.Constant(value=name), *_]):
                yield from [(node.lineno, name)] if name in private else []


def test_each_private_part_in_use_is_listed():
    listed = set(re.findall(r"\w+", " ".join(PARTS)))
    source = INTERNALS.read_text("utf-8")
    used = {name.rpartition(".")[2] for _, name in private_uses(source)}
    used |= set(re.findall(r"\.http\.(\w+)", source))
    assert used - listed == set()


def test_no_other_module_uses_one():
    sources = {
        path: path.read_text("utf-8") for folder in ("bot", "cogs") for path in (ROOT / folder).rglob("*.py")
    }
    uses = [
        f"{path.relative_to(ROOT)}:{line} {name}"
        for path, source in sources.items()
        if path != INTERNALS and re.search(r"\b(discord|client|bot\.http|interaction|guild)\b", source)
        for line, name in private_uses(source)
        if (path.name, name) not in OUR_OWN
    ]
    assert uses == []


@pytest.mark.parametrize(
    "line",
    [
        "from discord.http import Route",
        "from discord import gateway",
        "import discord.state",
        "discord.webhook.async_.async_context",
        "guild._state",
        "self._connection.user",
        "client.http.token",
        "getattr(guild, '_roles')",
    ],
)
def test_a_use_would_be_found(line):
    assert list(private_uses(line))
