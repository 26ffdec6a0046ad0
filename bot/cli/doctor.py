"""`uno-bot doctor`"""

import asyncio
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from bot.cli import doctor_checks, doctor_messages
from bot.cli.connection import TokenRejected, find_gateway, logged_in
from bot.cli.doctor_checks import Finding
from bot.cli.first_run import no_token
from bot.client import invite_link, personal_install
from bot.failure import Failure
from bot.settings import BadSetting, env_path, load_settings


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
    verdicts = set[str]()

    def report(*findings: Finding) -> None:
        for verdict, subject, text in findings:
            print(f"{verdict:<6}{subject:<13}{text}", flush=True)
            verdicts.add(verdict)

    try:
        asyncio.run(_examine(report, arguments.channel, arguments.alert))
    except BadSetting as error:
        report(Finding("FAULT", "Settings", str(error)))
    except Failure as error:
        report(Finding("FAULT", "Token" if isinstance(error, TokenRejected) else "Connection", str(error)))
    return int("FAULT" in verdicts)


async def _examine(report: Callable[..., None], channel_id: int | None, alert: bool) -> None:
    settings = load_settings()
    report(doctor_checks.check_env_file(env_path()))
    report(*doctor_checks.check_database(settings.database))
    if not settings.token:
        report(Finding("FAULT", "Token", no_token()))
        return
    async with logged_in(settings, settings.token.get_secret_value()) as client:
        assert client.application
        report(Finding("ok", "Token", f"It belongs to {client.user}."))
        report(*doctor_checks.check_owner(settings.database, client.application.id))
        report(Finding("ok", "Invite link", invite_link(client.application.id)))
        report(Finding("ok", "User install", personal_install(client.application)))
        report(*doctor_checks.check_application(client.application))
        report(await doctor_checks.check_threads(client))
        report(await doctor_checks.check_commands(client))
        report(await doctor_checks.check_emojis(client))
        report(doctor_checks.check_logins(await find_gateway(client, settings)))
        if channel_id:
            async for finding in doctor_messages.check_channel(client, channel_id):
                report(finding)
        if alert:
            report(await doctor_messages.check_alert(client, settings.alerts))
