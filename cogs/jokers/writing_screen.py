"""The form in which a rule is typed, and the screen that offers its readings."""

from collections.abc import Iterator, Sequence

from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.interactions.drafts import cancel_route
from bot.reader.reading import LONGEST_TEXT, Understood
from bot.screens.descriptions import describe_joker
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.jokers.editor_screen import joker_entry
from cogs.jokers.offers import joker_options
from cogs.jokers.sentence import Sentence

_MOST_ALIKE = 10


def form(words: Localizer, sentence: Sentence) -> Block:
    def field(name: str, value: str, longest: int) -> Block:
        label, hint = words(f"writing-form-{name}"), words(f"writing-form-{name}-hint")
        return blocks.field(name, label, value, longest=longest, required=False, hint=hint)

    fields = field("rule", sentence.rule, LONGEST_TEXT), field("name", sentence.title, LONGEST_NAME)
    return blocks.form(route("joker-typed", sentence.table_id), words("label-write-joker"), *fields)


def readings(
    words: Localizer, draft_id: int, sentence: Sentence, understood: Understood, alike: Sequence[Joker]
) -> Message:
    """The writer's own words are offered at once only if the reader had trouble, and else behind a button."""
    troubled = bool(understood.unknown or understood.impossible or not sentence.readings)
    shown = range(len(sentence.cards) if troubled else sentence.readings)
    unknown = ", ".join(map(escape, understood.unknown))
    head = lines(
        f"### {words('writing-readings' if sentence.readings else 'writing-no-reading')}",
        f"-# {words('writing-typed', rule=escape(sentence.rule))}",
        *(f"⚠️ {words(reason)}" for reason in understood.impossible),
        f"⚠️ {words('writing-unknown', words=unknown)}" if unknown else None,
    )
    options = joker_options(words, {joker.name: joker for joker in alike[:_MOST_ALIKE]})
    menu = [blocks.select(route("joker-alike", draft_id), options, words("writing-alike"))] if options else []
    others = _other_ways(words, draft_id)
    if len(shown) < len(sentence.cards):
        others.insert(0, blocks.button(words("label-own-words"), route("joker-own-words", draft_id)))
    card = blocks.card(blocks.text(head), *_cards(words, draft_id, sentence, shown))
    return Message(card, *menu, *blocks.rows(others))


def with_own_words(words: Localizer, draft_id: int, sentence: Sentence) -> Message:
    """The readings, and below them the cards that keep the writer's words."""
    cards = _cards(words, draft_id, sentence, range(len(sentence.cards)))
    card = blocks.card(blocks.text(f"### {words('writing-readings')}"), *cards)
    return Message(card, *blocks.rows(_other_ways(words, draft_id)))


def _other_ways(words: Localizer, draft_id: int) -> list[Block]:
    return [
        blocks.button(words("label-reword"), route("joker-reword", draft_id)),
        blocks.button(words("label-use-menus"), route("joker-adjust", draft_id)),
        blocks.button(words("label-cancel"), cancel_route(draft_id)),
    ]


def _cards(words: Localizer, draft_id: int, sentence: Sentence, shown: range) -> Iterator[Block]:
    for index in shown:
        joker = sentence.cards[index]
        take, adjust = route("joker-take", draft_id, index), route("joker-adjust", draft_id, index)
        if index in (0, sentence.readings):
            yield blocks.separator()
        if index < sentence.readings:
            text = describe_joker(words, joker) if index else joker_entry(words, joker)
            use = blocks.button(words("label-use-reading"), take, Style.PLAIN if index else Style.GO)
        else:
            heading = f"**{words('writing-own-words')}**" if index == sentence.readings else None
            text = lines(heading, f"-# {describe_joker(words, joker)}")
            use = blocks.button(words(f"label-keep-as-{joker.effects[0].effect}"), take)
        yield blocks.text(text)
        yield from blocks.rows([use, blocks.button(words("label-adjust"), adjust)])
