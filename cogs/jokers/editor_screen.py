"""The Joker editor's screen."""

from collections.abc import Iterator

from bot.engine.jokers.branches import BaseBranch
from bot.engine.jokers.idle import Idle, idle_parts
from bot.engine.jokers.joker import Joker
from bot.interactions.drafts import save_and_cancel
from bot.screens.descriptions import describe_effect, describe_joker, describe_steps
from bot.screens.setup import joker_title
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.jokers import menus, tabs
from cogs.jokers.draft import JokerDraft, is_everyday
from cogs.jokers.gallery_menu import gallery_menu
from cogs.jokers.menus import Turned


def joker_entry(words: Localizer, joker: Joker) -> str:
    return f"**{joker_title(words, joker)}**\n{describe_joker(words, joker)}"


def editor(
    words: Localizer, draft_id: int, draft: JokerDraft, dares: bool, notice: str = "", turned: Turned = None
) -> Message:
    """Behind `More` there are no separators: the fullest card needs nearly all of a message's components."""
    above, below = ([] if draft.wide else [blocks.separator()] for _ in range(2))
    at_branch = isinstance(draft.shown, BaseBranch)
    blank = not (draft.joker.effects or draft.joker.answer or draft.on_answer)
    return Message(
        blocks.card(
            blocks.text(_text(words, draft, notice)),
            *above,
            *blocks.rows(list(tabs.tabs(words, draft_id, draft))),
            *([] if draft.on_answer else menus.kind_menus(words, draft_id, draft, dares, turned)),
            *menus.choice_menus(words, draft_id, draft, turned),
            *blocks.rows(list(tabs.ways(words, draft_id, draft)) if at_branch else []),
            *([gallery_menu(words, route("joker-gallery", draft_id, draft.view), dares)] if blank else []),
            *blocks.rows(list(_changes(words, draft_id, draft))),
            *below,
            *blocks.rows(list(_footer(words, draft_id, draft))),
        )
    )


def _text(words: Localizer, draft: JokerDraft, notice: str) -> str:
    joker = draft.joker
    heading, (steps, notes) = f"## {joker_title(words, joker)}", describe_steps(words, joker)
    listed = lines(*(f"{number}. {step}" for number, step in enumerate(steps, start=1)))
    rest = lines(
        notes and f"-# {notes}",
        describe_effect(words, joker.answer)
        if joker.answer
        else ""
        if steps
        else words("joker-editor-empty"),
        *_remarks(words, draft),
        notice,
    )
    text = "\n\n".join(filter(None, (listed, rest)))  # without a blank line, the list would go on
    return lines(heading, text)


def _remarks(words: Localizer, draft: JokerDraft) -> Iterator[str]:
    """What can do nothing, and where the author is. A branch is not called empty while they fill it."""
    for path, reason in idle_parts(draft.joker.effects).items():
        if not (reason is Idle.EMPTY_BRANCH and draft.way is not None):
            place = tabs.place_name(words, draft.joker, path)
            why = words(f"joker-idle-{reason}".replace("_", "-"))
            yield words("labelled", label=f"💡 **{place}**", text=why)
    if draft.way is not None:
        yield words("joker-editor-in-way", way=tabs.way_name(words, draft.joker, draft.way))
    elif draft.on_answer and not draft.joker.answer:
        yield words("joker-editor-answer")


def _changes(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    if draft.shown:
        label = words("label-answer-remove" if draft.on_answer else "label-effect-remove")
        yield blocks.button(label, route("joker-remove", draft_id, draft.view))
    if draft.shown and draft.at:
        yield blocks.button(words("label-effect-up"), route("joker-up", draft_id, draft.view))
    if draft.may_remove_way:
        yield blocks.button(words("label-way-remove"), route("joker-way-remove", draft_id, draft.view))
    if draft.shown:
        yield blocks.button(words("label-joker-try"), route("joker-try", draft_id))
    if is_everyday(draft.joker):
        label = words("label-joker-less" if draft.more else "label-joker-more")
        yield blocks.button(label, route("joker-more", draft_id, int(not draft.more)))


def _footer(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    dares = sum(effect.effect == "dare" for _, effect, _ in draft.written.values())
    label = (
        words("label-joker-write", dares=dares) if dares == len(draft.written) else words("label-joker-words")
    )
    yield blocks.button(
        label, route("joker-write", draft_id), Style.PLAIN if draft.finished else Style.PRIMARY
    )
    yield from save_and_cancel(words, "joker-save", draft_id)
