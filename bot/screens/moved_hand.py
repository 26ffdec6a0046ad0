"""What is left on a copy of a hand once another copy is the one kept current."""

from typing import Literal

from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.localizer import Localizer
from bot.ui.message import Message

Place = Literal["dm", "channel", "copy", "nowhere"]
"""`copy` is another private message in the same channel."""


def moved_hand(words: Localizer, table: Table, to: Place) -> Message:
    link = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    back = blocks.button(words("label-hand-back"), blocks.route("hand", table.id), blocks.Style.PRIMARY)
    said = (
        words("practice-moved")
        if table.practice and to != "nowhere"
        else words(f"hand-moved-{to}", link=link)
    )
    return Message(blocks.text(said), *blocks.rows([back]))


def hand_button(words: Localizer, table: Table) -> Message:
    """What a private follow-up shows until its id is saved, since nothing could find it again."""
    button = blocks.button(words("label-my-hand"), blocks.route("hand", table.id), blocks.Style.PRIMARY)
    return Message(*blocks.rows([button]))
