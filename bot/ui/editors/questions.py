"""The screen that asks before something is deleted or overwritten."""

from bot.ui import blocks
from bot.ui.blocks import Style
from bot.ui.message import Message


def question(text: str, *, yes: tuple[str, str], no: tuple[str, str]) -> Message:
    """Each answer is a button's label and its id."""
    buttons = [blocks.button(*yes, Style.DANGER), blocks.button(*no)]
    return Message(blocks.card(blocks.text(text), *blocks.rows(buttons)))
