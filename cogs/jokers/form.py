"""The form in which a Joker's name, emoji, dares and written rules are typed."""

from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.joker import LONGEST_NAME
from bot.ui import blocks
from bot.ui.blocks import MOST_FIELDS, Block, route
from bot.ui.localizer import Localizer
from bot.ui.text import lines
from cogs.jokers.draft import UNWRITTEN, JokerDraft, as_typed
from cogs.jokers.tabs import place_name

_LONGEST_EMOJI = 64


def form(words: Localizer, draft_id: int, draft: JokerDraft, *, then_save: bool) -> Block:
    """Where the texts do not all fit, it has that of the effect shown, then those still to be written."""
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
        label = place_name(words, draft.joker, path)
        fields.append(blocks.field(name, label, typed[name], longest=_longest(effect, field)))
    return blocks.form(route("joker-written", draft_id, int(then_save)), words("joker-form-title"), *fields)


def faults(words: Localizer, draft: JokerDraft, rejected: list[str]) -> str:
    """What was wrong with each field that was not taken."""
    return lines(*dict.fromkeys(_fault(words, draft, name) for name in rejected))


def _fault(words: Localizer, draft: JokerDraft, name: str) -> str:
    if name not in draft.written:
        return words(f"joker-bad-{name}")
    _, effect, field = draft.written[name]
    return words("joker-bad-words", effect=effect.effect, most=_longest(effect, field))


def _longest(effect: BaseEffect, field: str) -> int:
    limits = type(effect).model_fields[field].metadata
    return next(int(limit.max_length) for limit in limits if hasattr(limit, "max_length"))
