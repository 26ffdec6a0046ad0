"""What `uno-bot doctor` asks Discord. It only reads, and spends none of the day's logins."""

from collections.abc import Iterator

import discord

from bot.cli.findings import Finding
from bot.client import PERMISSIONS
from bot.settings import PORTAL
from bot.transport.internals import permissions_in_servers
from bot.ui.emojis import wanted

FEWEST_LOGINS = 100
_MOST_SERVERS = 200
"""As many as Discord lists in one answer."""


def check_application(application: discord.AppInfo) -> list[Finding]:
    faults = [
        Finding("FAULT", "Application", f"{fault} ({PORTAL}/{application.id}).")
        for fault in _wrong_settings(application)
    ]
    install = _add_app_button(application)
    if not faults and install and _never_set_up(install):
        advice = "add the scope `bot` and the link's permissions under Installation > Guild Install"
        text = f"Use the invite link: Discord's Add App button leaves the bot out until you {advice}."
        return [Finding("note", "Application", text)]
    if not faults and install and not _may_make_threads(install.permissions):
        text = "Add App leaves out Create Public Threads: add it under Installation > Guild Install."
        return [Finding("note", "Application", text)]
    who = "Anyone can" if application.bot_public else "Only its owner can"
    return faults or [Finding("ok", "Application", f"{who} add it to a server.")]


def _add_app_button(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """What Discord's own button asks for. Nobody is offered it for a private bot."""
    in_servers = application.guild_integration_config
    install = (in_servers and in_servers.oauth2_install_params) or application.install_params
    return install if application.bot_public else None


def _never_set_up(install: discord.AppInstallParams) -> bool:
    """As in every new application. The invite link works all the same."""
    return "bot" not in install.scopes and not install.permissions.value


def _wrong_settings(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield "Taps go to a web address instead: clear General Information > Interactions Endpoint URL"
    if application.bot_require_code_grant:
        yield "The invite link cannot work: turn off Bot > Requires OAuth2 Code Grant"
    if not application.guild_integration_config and application.user_integration_config:
        yield "It cannot be added to servers: tick Installation > Guild Install"
    install = _add_app_button(application)
    if not install or _never_set_up(install):
        return
    if "bot" not in install.scopes:
        yield "Add App leaves the bot out: add the scope `bot` under Installation > Guild Install"
    lacking = [name for name, needed in PERMISSIONS if needed and not getattr(install.permissions, name)]
    if set(lacking) - {"create_public_threads"} and not install.permissions.administrator:
        names = ", ".join(
            name.replace("read_messages", "view_channels").replace("_", " ") for name in lacking
        )
        yield f"Add App asks for too little: add {names} under Installation > Guild Install"


def _may_make_threads(granted: discord.Permissions) -> bool:
    """Tables work without it, so lacking it is no fault."""
    return granted.administrator or granted.create_public_threads


async def check_threads(client: discord.Client) -> Finding:
    """Goes by the bot's roles. A channel's own permissions may differ."""
    servers = await permissions_in_servers(client, _MOST_SERVERS)
    if lacking := sum(not _may_make_threads(each) for each in servers):
        advice = "open the invite link again there, or grant it under Server Settings > Roles"
        text = f"{lacking} of {len(servers)} servers have not granted Create Public Threads: {advice}."
        return Finding("note", "Threads", text)
    return Finding("ok", "Threads", "No server that was checked lacks Create Public Threads.")


def check_logins(left: int) -> Finding:
    if left < FEWEST_LOGINS:
        advice = "stop whatever keeps restarting the bot, or Discord will reset its token"
        return Finding("FAULT", "Gateway", f"Only {left} logins are left today: {advice}.")
    return Finding("ok", "Gateway", f"Reached; {left:,} logins left today.")


async def check_commands(client: discord.Client) -> Finding:
    commands = await discord.app_commands.CommandTree(client).fetch_commands()
    if "uno" in (command.name for command in commands):
        return Finding("ok", "Commands", "/uno is registered.")
    return Finding("FAULT", "Commands", "/uno is not registered: `uno-bot run` does that as it starts.")


async def check_emojis(client: discord.Client) -> Finding:
    needed = set(wanted().values())
    missing = needed - {emoji.name for emoji in await client.fetch_application_emojis()}
    if missing:
        advice = "leave `uno-bot run` going for a few minutes to upload them; its log says if it cannot"
        text = f"{len(missing)} of {len(needed)} are missing: {advice}."
        return Finding("FAULT" if missing == needed else "note", "Card emojis", text)
    return Finding("ok", "Card emojis", f"All {len(needed)} are uploaded.")
