"""The message that mentions people about a lobby, and the setting that turns it off."""

from collections.abc import Collection, Sequence
from typing import get_args

from bot.store.pings import PingKind
from bot.ui import blocks
from bot.ui.blocks import Block, route
from bot.ui.localizer import Localizer
from bot.ui.message import Notice
from bot.ui.text import escape, short_name


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def notice(words: Localizer, kind: PingKind, sender: str, user_ids: Sequence[int]) -> Notice:
    """The ping. It is in the past tense, since it stays in the channel after the lobby has gone."""
    off = blocks.button(words("label-ping-off"), route("ping-off", kind))
    text = words(f"ping-{kind}", mentions=mentions(user_ids), name=escape(short_name(sender)))
    return Notice(text, *blocks.rows([off]), pinging=user_ids)


def setting(words: Localizer, off: Collection[PingKind]) -> list[Block]:
    kinds = get_args(PingKind)
    options = (blocks.option(words(f"setting-pings-{kind}"), kind, chosen=kind not in off) for kind in kinds)
    menu = blocks.select(route("pings"), options, words("setting-pings-none"), least=0, most=len(kinds))
    return [blocks.text(words("setting-pings")), menu]
