"""`/uno settings` and `/uno forget`."""

import asyncio
import logging
from collections.abc import Collection
from typing import Literal, get_args

from pydantic import ValidationError

from bot.engine.refusal import Refused
from bot.interactions.commands import command
from bot.interactions.router import Handler, handles
from bot.interactions.tap import Tap
from bot.store import erasure
from bot.store.db.daily_copies import KEPT
from bot.store.pings import PingKind
from bot.store.preferences import PersonSettings
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.caches import clear_text_caches
from bot.ui.catalogue import languages
from bot.ui.localizer import Localizer, localizer_for
from bot.ui.message import Message

log = logging.getLogger(__name__)

Setting = Literal["hand", "cards", "reminders", "forced_moves", "reactions", "language"]
_FOLLOW_DISCORD = "discord"


@command("uno settings", anywhere=True)
async def show_settings(tap: Tap) -> None:
    await tap.show(settings(tap.words, await tap.app.store.people.get(tap.caller.id)))


@handles("setting")
async def change_setting(tap: Tap, name: Setting) -> None:
    await save_setting(tap, name, show_settings)


async def save_setting(tap: Tap, name: Setting, show: Handler) -> None:
    """Save what was chosen in a setting's menu, and answer through `show`."""
    value = "".join(tap.values)
    changes = {name: None if name == "language" and value not in languages() else value}
    try:
        settings = await tap.app.store.people.update(tap.caller.id, **changes)
    except ValidationError:
        raise Refused("unknown-button") from None
    tap.words = localizer_for(settings.language, tap.caller.locale)
    await show(tap)
    tap.app.publisher.person_changed(tap.caller.id, moved=name == "hand")


@command("uno forget", anywhere=True)
async def offer_to_forget(tap: Tap) -> None:
    buttons = [
        blocks.button(tap.words("label-forget"), route("forget", 1), Style.DANGER),
        blocks.button(tap.words("label-cancel"), route("forget", 0)),
    ]
    question = f"{tap.words('forget-question')}\n{await _about_backups(tap)}"
    await tap.show(Message(blocks.card(blocks.text(question)), *blocks.rows(buttons)))


@handles("forget")
async def forget(tap: Tap, confirmed: bool) -> None:
    if confirmed:
        in_events = await tap.app.forget_person(tap.caller.id)
        at_tables = await tap.app.open_tables.forget(tap.caller.id)
        await tap.app.publisher.tokens.forget(tap.caller.id)
        had_settings = await tap.app.store.people.erase(tap.caller.id)
        await erasure.forget(
            tap.app.store.database, tap.caller.id, erased_elsewhere=in_events or at_tables or had_settings
        )
        clear_text_caches()
        log.info("A person asked to be forgotten, and has been")
        await tap.show(Message.saying(f"{tap.words('done-forgotten')}\n{await _about_backups(tap)}"))
    else:
        await tap.show(Message.saying(tap.words("done-not-forgotten")))


def language_names() -> dict[str, str]:
    """Each language's name, as its own speakers write it. Until it has one, its folder's name stands in."""
    return {
        words.language: words("language-name") if words.translates("language-name") else words.language
        for words in map(localizer_for, languages())
    }


def settings(
    words: Localizer, chosen: PersonSettings, to: tuple[str, *tuple[int, ...]] = ("setting",)
) -> Message:
    """`to` is the verb and the first arguments of the handler that saves a choice."""

    def menu(name: str, labels: dict[str, str] | None = None) -> list[Block]:
        values = get_args(PersonSettings.model_fields[name].annotation)
        labels = labels or {value: words(f"setting-{name}-{value}") for value in values}
        select = blocks.one_of(route(*to, name), labels, getattr(chosen, name) or _FOLLOW_DISCORD)
        return [blocks.text(words(f"setting-{name}")), select]

    card = blocks.card(
        blocks.text(f"## {words('settings-title')}"),
        *menu("hand"),
        *menu("cards"),
        *menu("reminders"),
        *menu("forced_moves"),
        *menu("reactions"),
        *_pings_menu(words, chosen.pings_off),
        *menu("language", {_FOLLOW_DISCORD: words("setting-language-discord"), **language_names()}),
    )
    return Message(card)


async def _about_backups(tap: Tap) -> str:
    """The small print that says how long this bot's backups keep what is erased."""
    backups = await asyncio.to_thread(tap.app.store.daily_copies.keeping)
    return f"-# {tap.words(f'forget-backups-{backups}', days=KEPT)}"


def _pings_menu(words: Localizer, off: Collection[PingKind]) -> list[Block]:
    kinds = get_args(PingKind)
    options = (blocks.option(words(f"setting-pings-{kind}"), kind, chosen=kind not in off) for kind in kinds)
    menu = blocks.select(route("pings"), options, words("setting-pings-none"), least=0, most=len(kinds))
    return [blocks.text(words("setting-pings")), menu]
