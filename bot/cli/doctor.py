"""`uno-bot doctor`"""

import asyncio
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator

from bot.cli import doctor_checks, doctor_messages
from bot.cli.connection import TokenRejected, find_gateway, logged_in
from bot.cli.doctor_checks import Finding
from bot.cli.first_run import no_token
from bot.client import invite_link
from bot.failure import Failure
from bot.settings import BadSetting, Settings, env_path, load_settings


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--channel",
        metavar="ID",
        type=doctor_messages.channel_id,
        help="also post, edit and delete one message in the channel with this id or link",
    )
    parser.add_argument("--alert", action="store_true", help="also send the application's owner a test DM")
    parser.epilog = "It changes nothing else, may run beside the bot, and exits with 1 if it finds a fault."


def execute(arguments: Namespace) -> int:
    return asyncio.run(_report(arguments.channel, arguments.alert))


async def _report(channel_id: int | None, alert: bool) -> int:
    faulty = False
    async for finding in _examine(channel_id, alert):
        print(f"{finding.verdict:<6}{finding.subject:<13}{finding.text}", flush=True)
        faulty |= finding.verdict == "FAULT"
    return int(faulty)


async def _examine(channel_id: int | None, alert: bool) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except BadSetting as error:
        yield Finding("FAULT", "Settings", str(error))
        return
    yield doctor_checks.check_env_file(env_path())
    for finding in doctor_checks.check_database(settings.database):
        yield finding
    if not settings.token:
        yield Finding("FAULT", "Token", no_token())
        return
    try:
        async for finding in _ask_discord(settings, settings.token.get_secret_value(), channel_id, alert):
            yield finding
    except Failure as failure:
        yield Finding("FAULT", "Token" if isinstance(failure, TokenRejected) else "Connection", str(failure))


async def _ask_discord(
    settings: Settings, token: str, channel_id: int | None, alert: bool
) -> AsyncIterator[Finding]:
    async with logged_in(settings, token) as client:
        assert client.application
        yield Finding("ok", "Token", f"It belongs to {client.user}.")
        for finding in doctor_checks.check_owner(settings.database, client.application.id):
            yield finding
        yield Finding("ok", "Invite link", invite_link(client.application.id))
        for finding in doctor_checks.check_application(client.application):
            yield finding
        yield await doctor_checks.check_threads(client)
        yield await doctor_checks.check_commands(client)
        yield await doctor_checks.check_emojis(client)
        yield doctor_checks.check_logins(await find_gateway(client, settings))
        if channel_id:
            async for finding in doctor_messages.check_channel(client, channel_id):
                yield finding
        if alert:
            yield await doctor_messages.check_alert(client, settings.alerts)
