"""Random Jokers of every block, made from the blocks' own menus so that a new one is found here."""

from pydantic import ValidationError

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import BRANCHES, MOST_EFFECTS, MOST_WAYS
from bot.engine.jokers.effects import EFFECTS, CountCards, Discard, Draw, Point
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from bot.engine.which import DIGITS

_KINDS = [kind for kind in EFFECTS.values() for _ in range(max(1, len(kind.all_menus()) - 1))]
"""An effect with more menus comes up more often."""


def _choice(chance, values):
    """A word as often as a count, though the counts are many more, and a small count more than a large."""
    counts = [value for value in values if isinstance(value, int)]
    words = [value for value in values if not isinstance(value, int)]
    if counts and (not words or chance.random() < 0.5):
        return chance.choice(chance.choice([counts, counts[:3], counts[:3]]))
    word = chance.choice(words)
    return tuple(chance.sample(DIGITS, chance.randint(1, len(DIGITS)))) if isinstance(word, tuple) else word


def any_block(chance, kind, text="Sing", **fixed):
    """An effect, a branch or an answer, with choices that go together."""
    if written := kind.model_fields.get("text"):
        longest = next(note.max_length for note in written.metadata if hasattr(note, "max_length"))
        fixed["text"] = text.strip()[:longest]
    for _ in range(100):
        chosen = {name: _choice(chance, values) for name, values in kind.all_menus().items()}
        try:
            return kind.model_validate({n: v for n, v in chosen.items() if chance.random() < 0.7} | fixed)
        except ValidationError:
            continue
    return kind.model_validate(fixed)


def any_effect(chance, text="Sing"):
    return any_block(chance, chance.choice(_KINDS), text)


def any_joker(chance, name="Joker", emoji="", text="Sing"):
    effects = [any_effect(chance, text) for _ in range(chance.randint(0, MOST_EFFECTS))]
    if len(effects) > 1 and chance.random() < 0.15:  # a hand thrown in and refilled is too rare by chance
        at = chance.randrange(len(effects) - 1)
        effects[at : at + 2] = any_block(chance, Discard, amount="all"), any_block(chance, Draw, who=Who.SAME)
    elif len(effects) > 1 and chance.random() < 0.2:  # and so is a count that is then used
        at = chance.randrange(len(effects) - 1)
        counts, uses = chance.choice([CountCards, Point]), chance.choice([Draw, Discard])
        effects[at : at + 2] = any_block(chance, counts), any_block(chance, uses, amount="same")
    if chance.random() < 0.5:
        start, end = sorted(chance.randint(0, len(effects)) for _ in range(2))
        key = chance.choice(list(BRANCHES))
        ways = [[] for _ in range(2 if key == "if" else chance.randint(2, MOST_WAYS))]
        outside = []
        for effect in effects[start:end]:
            (chance.choice(ways) if effect.on_play else outside).append(effect)
        effects[start:end] = [any_block(chance, BRANCHES[key], ways=ways), *outside]
    answer = any_block(chance, JokerAnswer) if chance.random() < 0.3 else None
    return Joker(name=name, emoji=emoji, effects=effects, answer=answer)
