"""The Joker editor's menus of effects and of their choices. All are made from the effects' own fields."""

from collections.abc import Iterator, Sequence

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.base_effect import SOME_NUMBERS, BaseEffect, Menus, MenuValue
from bot.engine.jokers.who import Who
from bot.engine.which import DIGITS, CardKind
from bot.ui import blocks
from bot.ui.blocks import MOST_OPTIONS, Block, route
from bot.ui.localizer import Localizer
from cogs.jokers.draft import KINDS, JokerDraft
from cogs.jokers.idle_effects import Before

MenuPage = tuple[str, int] | None
"""The name of a long menu that was just turned, and its page. Other menus open at their chosen value."""

KIND = "effect"
"""The name of the menu of effects. Every other menu is named after the field that it sets."""
_PAGE = "page-"
_PER_PAGE = MOST_OPTIONS - 1


def kinds_on_offer(dares: bool, *, more: bool = False) -> list[str]:
    allowed = (name for name, kind in KINDS.items() if dares or not kind.voted_on)
    return [name for name in allowed if more or KINDS[name].everyday is not None]


def values_on_offer(draft: JokerDraft) -> Menus:
    """For each field of what is shown, the values that make sense there.

    `More` adds menus, and never changes one that was already there.
    """
    effect = draft.shown
    if effect is None:
        return {"does": JokerAnswer.all_menus()["does"]} if draft.on_answer else {}
    before = Before.of(draft.joker.effects, draft.path)
    menus = {
        field: tuple(
            v for v in values if v == _chosen(effect, field) or _means_something(effect, field, v, before)
        )
        for field, values in effect.offered().items()
        if draft.expanded or field in effect.menus()
    }
    return {field: values for field, values in menus.items() if len(values) > 1}


def _means_something(effect: BaseEffect, field: str, value: MenuValue, before: Before) -> bool:
    default = type(effect).model_fields[field].default
    if isinstance(default, Who):
        return value != Who.SAME or before.names_players
    if isinstance(default, CardKind):
        return value != CardKind.ANY or default is CardKind.ANY  # as a test, every hand would pass
    return (field, value) != ("amount", "same") or before.moves_cards


def _chosen(effect: BaseEffect, field: str) -> MenuValue:
    value = effect.choices[field]
    return SOME_NUMBERS if isinstance(value, tuple) else value


def key_of(value: MenuValue) -> str:
    return "some_numbers" if isinstance(value, tuple) else str(value)


def choice_label(words: Localizer, kind: str, field: str, value: MenuValue) -> str:
    """From `choice-<field>`, unless the effect words that field its own way in `choice-<effect>-<field>`."""
    message = own if words.has(own := f"choice-{kind}-{field}") else f"choice-{field}"
    return words(message, value=value if isinstance(value, int) else key_of(value))


def page_asked_for(values: Sequence[str]) -> int | None:
    """The page that a menu's last option leads to, if that is what was chosen."""
    pages = {f"{_PAGE}{page}": page for page in range(MOST_OPTIONS)}
    return pages.get(values[0]) if values else None


def kind_menus(
    words: Localizer, draft_id: int, draft: JokerDraft, dares: bool, turned: MenuPage
) -> Iterator[Block]:
    """The menus of effects: one for each page if the slot is empty, and otherwise one that turns pages."""
    current, everyday = draft.shown.effect if draft.shown else None, kinds_on_offer(dares)
    more = draft.expanded or current is not None
    further = [name for name in kinds_on_offer(dares, more=more) if name not in everyday]

    def option(name: str) -> Block:
        label, hint = words(f"effect-{name}-label"), words(f"effect-{name}-hint")
        return blocks.option(label, name, hint, chosen=name == current)

    groups = ([option(name) for name in group if draft.accepts(name)] for group in (everyday, further))
    pages = [page for group in groups for page in _paged(group)]
    to = route("joker-kind", draft_id, draft.view)
    if current:
        options = _page(pages, KIND, turned, words("joker-editor-other-kinds"))
        yield blocks.select(to, options, words("joker-editor-kinds"))
        return
    for number, options in enumerate(pages):
        prompt = "joker-editor-kinds" if options[0]["value"] in everyday else "joker-editor-further-kinds"
        yield blocks.select(f"{to}:{number}" if number else to, options, words(prompt))


def choice_menus(words: Localizer, draft_id: int, draft: JokerDraft, turned: MenuPage) -> Iterator[Block]:
    effect = draft.shown
    kind = (effect or JokerAnswer()).effect
    for field, values in values_on_offer(draft).items():
        chosen = _chosen(effect, field) if effect else None
        options = [
            blocks.option(choice_label(words, kind, field, value), key_of(value), chosen=value == chosen)
            # The few that are words go first, where twenty numbers would hide them.
            for value in sorted(values, key=lambda value: isinstance(value, int))
        ]
        page = _page(_paged(options), field, turned, words("joker-editor-other-values"))
        yield blocks.select(
            route("joker-choice", draft_id, draft.view, field), page, words("joker-editor-choose")
        )
        if effect and isinstance(numbers := effect.choices[field], tuple):
            digits = (blocks.option(str(digit), digit, chosen=digit in numbers) for digit in DIGITS)
            yield blocks.select(route("joker-numbers", draft_id, draft.view, field), digits, most=len(DIGITS))


def _paged(options: list[Block]) -> list[list[Block]]:
    return [options[start : start + _PER_PAGE] for start in range(0, len(options), _PER_PAGE)]


def _page(pages: list[list[Block]], menu: str, turned: MenuPage, turn_label: str) -> list[Block]:
    chosen = next((n for n, page in enumerate(pages) if any(option["default"] for option in page)), 0)
    number = turned[1] % len(pages) if turned and turned[0] == menu else chosen
    turn = blocks.option(turn_label, f"{_PAGE}{(number + 1) % len(pages)}")
    return [*pages[number], turn] if pages[1:] else pages[0]
