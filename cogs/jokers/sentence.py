"""A typed rule with the cards that were offered for it, and how those cards get their names."""

from collections.abc import Iterable
from itertools import count

from emoji import emoji_list, emojize
from pydantic import BaseModel, ConfigDict

from bot.engine.jokers.effects.dares import LONGEST_DARE, LONGEST_RULE, Dare, Written
from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.engine.jokers.text import plain_line, start_of
from bot.reader import reading
from bot.store.names import folded
from bot.ui.localizer import Localizer
from cogs.jokers.draft import UNNAMED

_EMOJIS = {
    "draw": "🎣",
    "skip": "💤",
    "reverse": "🔄",
    "discard": "🧹",
    "give": "🎁",
    "take": "🧲",
    "swap": "🤝",
    "pass": "🎠",
    "redeal": "🌀",
    "reveal": "👀",
    "ban": "🚧",
    "dare": "🎭",
    "written": "📜",
    "point": "👉",
}
"""For a card whose writer gave it none, by its first effect."""
_OTHER_EMOJI = "✨"


class Sentence(BaseModel):
    """It is kept as a draft, so that a tap takes exactly the card that was shown, even after an upgrade."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    rule: str = ""
    title: str = ""
    """The name as it was typed, with any emoji."""
    table_id: int
    cards: tuple[Joker, ...] = ()
    readings: int = 0
    """How many of the cards are readings. The rest keep the writer's own words."""


def in_own_words(rule: str) -> list[Joker]:
    """The text as a rule that the table judges and as a dare, as far as it is short enough for them."""
    kinds = (Written, LONGEST_RULE), (Dare, LONGEST_DARE)
    effects = (kind(text=rule) for kind, longest in kinds if len(rule) <= longest)
    return [Joker(name=reading.UNNAMED, effects=(effect,)) for effect in effects]


def titled(title: str) -> Joker:
    """An empty card with the typed name. An emoji at either end of that becomes the card's."""
    title = emojize(title, language="alias")  # a form does not turn :zap: into an emoji, as the chat box does
    ends = (e for e in emoji_list(title) if e["match_start"] == 0 or e["match_end"] == len(title))
    emoji = next((found["emoji"] for found in ends), "")
    name = plain_line(start_of(plain_line(title.replace(emoji, "", 1)), LONGEST_NAME))
    return Joker(name=name or UNNAMED, emoji=emoji)


def named(words: Localizer, joker: Joker, title: str, taken: Iterable[str]) -> Joker:
    """The card with the typed name and emoji, or else its first effect's. A name in use gets a number."""
    typed, used = titled(title), set(map(folded, taken))
    kind = next((effect.effect for effect in (*joker.every_effect, joker.answer) if effect), "chance")
    by_effect = words("joker-named-by-effect", effect=words(f"effect-{kind}-label"))
    name = by_effect if typed.name == UNNAMED else typed.name
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (plain_line(start_of(name, LONGEST_NAME - len(ending)) + ending) for ending in endings)
    return Joker(
        name=next(each for each in names if each and folded(each) not in used),
        emoji=typed.emoji or _EMOJIS.get(kind, _OTHER_EMOJI),
        effects=joker.effects,
        answer=joker.answer,
    )
