"""Screens that come in pages, numbered from 0."""

from collections.abc import Callable

from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.localizer import Localizer


def nearest_page(page: int, pages: int) -> int:
    """The nearest page that exists, since an old button may lead to one that has gone."""
    return max(0, min(page, pages - 1))


def page_turners(words: Localizer, page: int, pages: int, to: Callable[[int], str]) -> list[Block]:
    """The buttons for the previous and the next page, or none if there is only one page."""
    back = blocks.button(words("label-page-back"), to(page - 1), enabled=page > 0)
    on = blocks.button(
        words("label-page-on", page=page + 1, pages=pages), to(page + 1), enabled=page + 1 < pages
    )
    return [back, on] if pages > 1 else []
