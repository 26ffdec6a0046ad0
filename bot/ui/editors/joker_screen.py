"""The Joker editor's screen and its form. Both are made from the effects' own fields."""

from collections.abc import Iterator

from bot.engine.jokers.effects import EFFECTS, LONGEST_DARE
from bot.engine.jokers.gallery import GALLERY
from bot.engine.jokers.joker import LONGEST_NAME, MOST_EFFECTS, Joker
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.editors.draft_session import save_and_cancel
from bot.ui.editors.joker_draft import JokerDraft, as_typed
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.screens.setup import describe_effect, describe_joker, joker_label, joker_title
from bot.ui.text import lines

_LONGEST_EMOJI = 64


def kinds_on_offer(dares: bool) -> list[str]:
    return [
        name for name, kind in EFFECTS.items() if kind.everyday is not None and (dares or not kind.voted_on)
    ]


def gallery_on_offer(dares: bool) -> dict[str, Joker]:
    return {joker.name: joker for joker in GALLERY if dares or not joker.has_dare}


def joker_option(
    words: Localizer, joker: Joker, value: str, *, chosen: bool = False, label: str = ""
) -> Block:
    return blocks.option(
        label or joker_label(words, joker), value, describe_joker(words, joker), chosen=chosen
    )


def joker_entry(words: Localizer, joker: Joker) -> str:
    return f"**{joker_title(words, joker)}**\n{describe_joker(words, joker)}"


def editor(words: Localizer, draft_id: int, draft: JokerDraft, dares: bool, notice: str = "") -> Message:
    effects = draft.joker.effects
    described = [f"{number}. {describe_effect(words, e)}" for number, e in enumerate(effects, start=1)]
    text = lines(f"## {joker_title(words, draft.joker)}", *described or [words("joker-editor-empty")])
    write = blocks.button(
        words("label-joker-write", dares=len(draft.texts) - 2),
        route("joker-write", draft_id),
        Style.PLAIN if draft.finished else Style.PRIMARY,
    )
    return Message(
        blocks.card(
            blocks.text(text),
            *([blocks.text(notice)] if notice else []),
            blocks.separator(),
            *blocks.rows(list(_tabs(words, draft_id, draft))),
            _kinds(words, draft_id, draft, dares),
            *(_choices(words, draft_id, draft) if draft.at < len(effects) else ()),
            *([] if effects else [_gallery(words, draft_id, draft, dares)]),
            blocks.separator(),
            *blocks.rows([write, *save_and_cancel(words, "joker-save", draft_id)]),
        )
    )


def _tabs(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    labels = [
        f"{number}. {words(f'effect-{effect.effect}-label')}"
        for number, effect in enumerate(draft.joker.effects, start=1)
    ]
    if labels:
        for index, label in enumerate([*labels, words("label-effect-add")][:MOST_EFFECTS]):
            style = Style.PRIMARY if index == draft.at else Style.PLAIN
            yield blocks.button(label, route("joker-tab", draft_id, index), style)


def _kinds(words: Localizer, draft_id: int, draft: JokerDraft, dares: bool) -> Block:
    current = [effect.effect for effect in draft.joker.effects[draft.at : draft.at + 1]]
    options = (
        blocks.option(
            words(f"effect-{name}-label"), name, words(f"effect-{name}-hint"), chosen=name in current
        )
        for name in kinds_on_offer(dares)
    )
    return blocks.select(route("joker-kind", draft_id, draft.view), options, words("joker-editor-kinds"))


def _choices(words: Localizer, draft_id: int, draft: JokerDraft) -> Iterator[Block]:
    effect = draft.effect(draft.at)
    for field, values in effect.menus().items():
        options = (
            blocks.option(
                words(f"choice-{field}", value=value), value, chosen=value == getattr(effect, field)
            )
            # The few that are words go first, where twenty numbers would hide them.
            for value in sorted(values, key=lambda value: isinstance(value, int))
        )
        yield blocks.select(route("joker-choice", draft_id, draft.view, field), options)
    remove = blocks.button(words("label-effect-remove"), route("joker-remove", draft_id, draft.view))
    up = blocks.button(words("label-effect-up"), route("joker-up", draft_id, draft.view))
    yield from blocks.rows([remove, up] if draft.at else [remove])


def _gallery(words: Localizer, draft_id: int, draft: JokerDraft, dares: bool) -> Block:
    options = (joker_option(words, j, key) for key, j in gallery_on_offer(dares).items() if j.effects)
    return blocks.select(route("joker-gallery", draft_id, draft.view), options, words("joker-editor-gallery"))


def form(words: Localizer, draft_id: int, draft: JokerDraft, *, then_save: bool) -> Block:
    typed = {name: as_typed(words, text) for name, text in draft.texts.items()}
    name = blocks.field("name", words("joker-form-name"), typed.pop("name"), longest=LONGEST_NAME)
    emoji = blocks.field(
        "emoji", words("joker-form-emoji"), typed.pop("emoji"), longest=_LONGEST_EMOJI, required=False
    )
    dares = (
        blocks.field(key, words("joker-form-text", number=int(key[0]) + 1), text, longest=LONGEST_DARE)
        for key, text in typed.items()
    )
    to = route("joker-written", draft_id, int(then_save))
    return blocks.form(to, words("joker-form-title"), name, emoji, *dares)
