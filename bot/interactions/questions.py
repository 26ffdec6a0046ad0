"""The screen that asks before something is deleted or overwritten."""

from bot.ui import blocks
from bot.ui.blocks import Style
from bot.ui.localizer import Localizer
from bot.ui.message import Message


def question(text: str, *, yes: tuple[str, str], no: tuple[str, str]) -> Message:
    """Each answer is a button's label and its id."""
    buttons = [blocks.button(*yes, Style.DANGER), blocks.button(*no)]
    return Message(blocks.card(blocks.text(text), *blocks.rows(buttons)))


def question_or_cancel(words: Localizer, text: str, yes: tuple[str, str], draft_id: int = 0) -> Message:
    """A question whose other answer is Cancel."""
    return question(text, yes=yes, no=(words("label-cancel"), cancel_route(draft_id)))


def cancel_route(draft_id: int = 0) -> str:
    """The id of a button that backs out, and closes the draft if there is one."""
    return blocks.route("draft-cancel", draft_id)
