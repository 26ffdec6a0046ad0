"""The Joker editor's buttons that lead from one part of the card to another."""

from collections.abc import Iterator

from bot.engine.jokers.branches import BaseBranch, Chance, If
from bot.engine.jokers.idle import Path
from bot.engine.jokers.joker import Joker
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from cogs.jokers.draft import EVERYDAY_EFFECTS, JokerDraft


def way_name(words: Localizer, joker: Joker, way: int) -> str:
    if isinstance(joker.branch, If):
        return words("label-way-no" if way else "label-way-yes")
    if isinstance(joker.branch, Chance) and len(joker.branch.ways) == 2:
        return words("label-way-tails" if way else "label-way-heads")
    return words("label-way", number=way + 1)


def place_name(words: Localizer, joker: Joker, path: Path) -> str:
    """As its tab reads, after the name of its way if it is in one."""
    step = joker.effects[path[0]]
    if path[1:] and isinstance(step, BaseBranch):
        _, way, index = path
        return f"{way_name(words, joker, way)} › {_tab_name(words, index, step.ways[way][index].effect)}"
    return _tab_name(words, path[0], step.effect)


def _tab_name(words: Localizer, index: int, kind: str) -> str:
    return f"{index + 1}. {words(f'effect-{kind}-label')}"


def tabs(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    """Inside a way they are that way's, between the way back and the next way."""
    inside = () if draft.way is None else (draft.way,)
    if inside:
        back = f"‹ {place_name(words, draft.joker, (draft.branch_at,))}"
        yield blocks.button(back, route("joker-tab", draft_id, draft.branch_at))
    labels = [_tab_name(words, index, step.effect) for index, step in enumerate(draft.steps)]
    if draft.has_room and (draft.wide or len(labels) < EVERYDAY_EFFECTS) and (labels or draft.on_answer):
        labels.append(words("label-effect-add"))
    for index, label in enumerate(labels):
        style = Style.PRIMARY if index == draft.at and not draft.on_answer else Style.PLAIN
        yield blocks.button(label, route("joker-tab", draft_id, index, *inside), style)
    if draft.way is not None:
        yield from list(ways(words, draft_id, draft))[draft.way + 1 : draft.way + 2]
    elif draft.wide:
        style = Style.PRIMARY if draft.on_answer else Style.PLAIN
        yield blocks.button(words("label-joker-answer"), route("joker-answer", draft_id), style)


def ways(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    for way in range(len(draft.joker.branch.ways) if draft.joker.branch else 0):
        yield blocks.button(f"{way_name(words, draft.joker, way)} ›", route("joker-tab", draft_id, 0, way))
    if draft.may_add_way:
        yield blocks.button(words("label-way-add"), route("joker-way-add", draft_id, draft.view))
