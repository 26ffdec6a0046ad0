"""The Joker editor's screen, and the form in which a Joker's name, emoji and texts are typed."""

from collections.abc import Iterator

from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.branches import BaseBranch, Chance, If
from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.interactions.drafts import save_and_cancel
from bot.screens.descriptions import describe_effect, describe_joker, describe_steps
from bot.screens.setup import joker_title
from bot.ui import blocks
from bot.ui.blocks import MOST_FIELDS, Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.jokers import menus
from cogs.jokers.draft import EVERYDAY_EFFECTS, UNWRITTEN, JokerDraft, as_typed, is_everyday
from cogs.jokers.idle_effects import Idle, Path, idle_parts
from cogs.jokers.menus import MenuPage
from cogs.jokers.offers import gallery_menu

_LONGEST_EMOJI = 64


def joker_entry(words: Localizer, joker: Joker) -> str:
    return f"**{joker_title(words, joker)}**\n{describe_joker(words, joker)}"


def editor(
    words: Localizer, draft_id: int, draft: JokerDraft, dares: bool, notice: str = "", turned: MenuPage = None
) -> Message:
    """Behind `More` there are no separators: the fullest card needs nearly all of a message's components."""
    above, below = ([] if draft.expanded else [blocks.separator()] for _ in range(2))
    at_branch = isinstance(draft.shown, BaseBranch)
    blank = not (draft.joker.effects or draft.joker.answer or draft.on_answer)
    return Message(
        blocks.card(
            blocks.text(_text(words, draft, notice)),
            *above,
            *blocks.rows(list(_tabs(words, draft_id, draft))),
            *([] if draft.on_answer else menus.kind_menus(words, draft_id, draft, dares, turned)),
            *menus.choice_menus(words, draft_id, draft, turned),
            *blocks.rows(list(_way_buttons(words, draft_id, draft)) if at_branch else []),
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
    answer = describe_effect(words, joker.answer) if joker.answer else ""
    empty = "" if steps or joker.answer else words("joker-editor-empty")
    rest = lines(notes and f"-# {notes}", answer, empty, *_remarks(words, draft), notice)
    text = "\n\n".join(filter(None, (listed, rest)))  # without a blank line, the list would go on
    return lines(heading, text)


def _remarks(words: Localizer, draft: JokerDraft) -> Iterator[str]:
    """Hints about effects that can do nothing, and a line that says which part is being edited."""
    for path, reason in idle_parts(draft.joker.effects).items():
        if not (reason is Idle.EMPTY_BRANCH and draft.way is not None):
            place = _place_name(words, draft.joker, path)
            why = words(f"joker-idle-{reason}".replace("_", "-"))
            yield words("labelled", label=f"💡 **{place}**", text=why)
    if draft.way is not None:
        yield words("joker-editor-in-way", way=_way_name(words, draft.joker, draft.way))
    elif draft.on_answer and not draft.joker.answer:
        yield words("joker-editor-answer")


def _changes(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    if draft.shown:
        label = words("label-answer-remove" if draft.on_answer else "label-effect-remove")
        yield blocks.button(label, route("joker-remove", draft_id, draft.view))
    if draft.shown and draft.at:
        yield blocks.button(words("label-effect-up"), route("joker-up", draft_id, draft.view))
    if (way := draft.way_to_fill) is not None:
        label = words("label-move-in", way=_way_name(words, draft.joker, way))
        yield blocks.button(label, route("joker-move-in", draft_id, draft.view))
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


def _way_name(words: Localizer, joker: Joker, way: int) -> str:
    if isinstance(joker.branch, If):
        return words("label-way-no" if way else "label-way-yes")
    if isinstance(joker.branch, Chance) and len(joker.branch.ways) == 2:
        return words("label-way-tails" if way else "label-way-heads")
    return words("label-way", number=way + 1)


def _place_name(words: Localizer, joker: Joker, path: Path) -> str:
    """The label of an effect's tab, preceded by the name of its way if it is in one."""
    step = joker.effects[path[0]]
    if path[1:] and isinstance(step, BaseBranch):
        _, way, index = path
        return f"{_way_name(words, joker, way)} › {_tab_name(words, index, step.ways[way][index].effect)}"
    return _tab_name(words, path[0], step.effect)


def _tab_name(words: Localizer, index: int, kind: str) -> str:
    return f"{index + 1}. {words(f'effect-{kind}-label')}"


def _tabs(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    """A button for each effect. Inside a way, there is also one that leads out and one to the next way."""
    inside = () if draft.way is None else (draft.way,)
    if inside:
        back = f"‹ {_place_name(words, draft.joker, (draft.branch_at,))}"
        yield blocks.button(back, route("joker-tab", draft_id, draft.branch_at))
    labels = [_tab_name(words, index, step.effect) for index, step in enumerate(draft.steps)]
    if draft.has_room and (draft.expanded or len(labels) < EVERYDAY_EFFECTS) and (labels or draft.on_answer):
        labels.append(words("label-effect-add"))
    for index, label in enumerate(labels):
        chosen = index == draft.at and not draft.on_answer
        yield blocks.tab(label, route("joker-tab", draft_id, index, *inside), chosen)
    if draft.way is not None:
        yield from list(_way_buttons(words, draft_id, draft))[draft.way + 1 : draft.way + 2]
    elif draft.expanded:
        yield blocks.tab(words("label-joker-answer"), route("joker-answer", draft_id), draft.on_answer)


def _way_buttons(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    for way in range(len(draft.joker.branch.ways) if draft.joker.branch else 0):
        yield blocks.button(f"{_way_name(words, draft.joker, way)} ›", route("joker-tab", draft_id, 0, way))
    if draft.may_add_way:
        yield blocks.button(words("label-way-add"), route("joker-way-add", draft_id, draft.view))


def form(words: Localizer, draft_id: int, draft: JokerDraft, *, then_save: bool) -> Block:
    """A form holds five fields, so the shown effect's text comes first, and then the unwritten ones."""
    texts, written = draft.texts, draft.written
    typed = {name: as_typed(words, text) for name, text in texts.items()}
    fields = [
        blocks.field("name", words("joker-form-name"), typed["name"], longest=LONGEST_NAME),
        blocks.field(
            "emoji", words("joker-form-emoji"), typed["emoji"], longest=_LONGEST_EMOJI, required=False
        ),
    ]
    shown = None if then_save else draft.path
    by_need = sorted(written, key=lambda name: (written[name][0] != shown, texts[name] != UNWRITTEN))
    for name in sorted(by_need[: MOST_FIELDS - len(fields)]):
        path, effect, field = written[name]
        label = _place_name(words, draft.joker, path)
        fields.append(blocks.field(name, label, typed[name], longest=_longest(effect, field)))
    return blocks.form(route("joker-written", draft_id, int(then_save)), words("joker-form-title"), *fields)


def fault(words: Localizer, draft: JokerDraft, name: str) -> str:
    """What was wrong with a field of the form that was not taken."""
    if name not in draft.written:
        return words(f"joker-bad-{name}")
    _, effect, field = draft.written[name]
    return words("joker-bad-words", effect=effect.effect, most=_longest(effect, field))


def _longest(effect: BaseEffect, field: str) -> int:
    limits = type(effect).model_fields[field].metadata
    return next(int(limit.max_length) for limit in limits if hasattr(limit, "max_length"))
