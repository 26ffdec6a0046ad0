"""All that the tests need of simcord's private parts: speed, other locales, and taps its actors refuse."""

from contextlib import suppress
from copy import deepcopy
from types import SimpleNamespace

from simcord import actors, components, gateway, interactions, results
from simcord.backend import serializers
from simcord.backend.command_access import Access, command_access
from simcord.env import Env
from simcord.http import router
from simcord.results import InteractionResult

from tests.e2e import elsewhere
from tests.patience import PATIENCE


def hurry(monkeypatch):
    """simcord idles 50 ms after each action. The world waits for the bot's own work instead.

    It also gives up on that work after 5 s, so it is asked again. A longer `settle_timeout` would make it
    sit through longer sleeps.
    """
    settle = Env._settle_internal
    monkeypatch.setitem(settle.__kwdefaults__, "idle", 0.001)

    async def settle_patiently(env, **options):
        for _ in range(int(PATIENCE / env.settle_timeout)):
            with suppress(TimeoutError):
                return await settle(env, **options)
            options.pop("_deadline", None)
        return await settle(env, **options)

    settle_patiently.__kwdefaults__ = settle.__kwdefaults__  # for a second call in one test
    monkeypatch.setattr(Env, "_settle_internal", settle_patiently)
    for module in (components, results, serializers):
        monkeypatch.setattr(module, "deepcopy", _copy_payload)
    for module in (gateway, router):
        monkeypatch.setattr(module, "copy", SimpleNamespace(deepcopy=_copy_payload))


def _copy_payload(value):
    """A quicker `deepcopy` for JSON, since simcord copies every message several times over."""
    kind = type(value)
    if kind is dict:
        return {key: _copy_payload(each) for key, each in value.items()}
    if kind is list:
        return [_copy_payload(each) for each in value]
    return value if value is None or isinstance(value, str | int) else deepcopy(value)


def watch_interactions(monkeypatch, locales, records):
    """Give each interaction its user's locale, and note it in `records`."""
    elsewhere.install(monkeypatch)
    send_unoffered_commands(monkeypatch)
    build = interactions.base_payload

    def base_payload(backend, *, user_id, **facts):
        record, payload = build(backend, user_id=user_id, **facts)
        records.append(record)
        return record, payload | {"locale": locales[user_id]}

    monkeypatch.setattr(interactions, "base_payload", base_payload)


def send_unoffered_commands(monkeypatch):
    """The bot's own checks must hold without Discord's default permissions. `offered` tells of those."""

    def access(*arguments, **who):
        verdict = command_access(*arguments, **who)
        return Access(True, None) if verdict.reason == "default-member-permissions" else verdict

    monkeypatch.setattr(actors, "command_access", access)


def offered(env, user_id, channel_id):
    """The top-level slash commands that Discord lists for someone."""
    every = env.backend.commands[None].values()
    seen = (
        c for c in every if command_access(env.backend, c, user_id=user_id, channel_id=channel_id).allowed
    )
    return {command["name"] for command in seen if command["type"] == 1}


def emit_tap(env, user_id, message, custom_id, values=None):
    """Any `custom_id` on any message, without waiting for the bot."""
    backend = env.backend
    data = {"custom_id": custom_id, "component_type": 2}
    record, payload = interactions.base_payload(
        backend,
        type=3,
        channel_id=message.channel_id,
        guild_id=backend.get_channel(message.channel_id).guild_id,
        user_id=user_id,
        data=data if values is None else data | {"component_type": 3, "values": values},
    )
    record.source_message_id = message.id
    backend.emit("INTERACTION_CREATE", payload | {"message": serializers.message_payload(backend, message)})
    return InteractionResult(env, record)


def record_of(result):
    return result._interaction
