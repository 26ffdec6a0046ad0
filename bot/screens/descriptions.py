"""What a Special Joker does, in sentences. `effects.ftl` holds the wording, and lists the facts it gets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.engine.jokers.amounts import OF_THE_HAND
from bot.engine.jokers.base_effect import BaseEffect, written_fields
from bot.engine.jokers.branches import BaseBranch, If
from bot.engine.jokers.effects.cards import Discard, Give, Take
from bot.engine.jokers.effects.counts import Point
from bot.engine.jokers.effects.dares import LONGEST_DARE
from bot.engine.jokers.effects.hands import Pass, Redeal, Swap
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from bot.engine.which import CardKind, Which
from bot.ui.caches import text_cache
from bot.ui.localizer import Localizer
from bot.ui.text import clip, quote

Facts = dict[str, str | int]

_MAY_BE_YOU = (Who.LEADER, Who.LAST, Who.FIRST_HOLDER, Who.FIRST_LACKER)
_NEVER_THE_OTHER = (Who.CHOSEN, Who.RANDOM)
_FROM_YOU = {Who.NEXT: "after_you", Who.PREVIOUS: "before_you"}
"""Beside another party, "the next player" would be read as the one after that party."""


@dataclass(frozen=True, slots=True)
class _Before:
    """What the effects before leave for a later one to refer to."""

    same: str = "unknown"
    """Who "the same player" is: a case of `who-same`, or `me`."""
    whos: tuple[Who, ...] = ()
    """Whom the last effect fell on, or nobody if it names no players."""
    crowd: bool = False
    """Whether the last effect may have moved the cards of several players."""
    moves: bool = True
    """Whether the last effect moves or counts something, whichever way a branch has gone."""
    emptied: bool = False
    """Whether the last effect has thrown hands in."""


_AT_THE_START = _Before("nobody", moves=False)


def which_fact(words: Localizer, which: Which) -> str | int:
    """Cards as the `which-*` phrases take them: a kind, one number, or a list such as "1, 2 or 3"."""
    if not isinstance(which, tuple):
        return str(which)
    *first, last = which
    return words("list-or", first=", ".join(map(str, first)), last=last) if first else last


def describe_effect(words: Localizer, effect: BaseEffect, *, brief: bool = False) -> str:
    """Describe an effect, a branch or an answer on its own."""
    writer = _Writer(words, brief)
    return writer.with_notes(writer.steps([effect], _Before())[0])


@text_cache(2048)
def describe_joker(words: Localizer, joker: Joker, *, brief: bool = False) -> str:
    """Describe a Joker. `brief` shortens only a dare full of emoji, each of which counts as two letters."""
    writer = _Writer(words, brief)
    said = writer.with_notes(writer.steps(joker.when_played, _AT_THE_START)[0] or words("effect-none"))
    at_other_times = filter(None, (joker.answer, *joker.when_drawn))
    return " ".join([said, *(describe_effect(words, effect) for effect in at_other_times)])


def describe_steps(words: Localizer, joker: Joker) -> tuple[list[str], str]:
    """Each of the Joker's steps as it reads in its place, and the notes that follow them."""
    writer, before, steps = _Writer(words, brief=False), _AT_THE_START, []
    for place, step in enumerate(joker.effects):
        following = next((later for later in joker.effects[place + 1 :] if later.on_play), None)
        said, after = writer.steps([step], before, following)
        before = after if step.on_play else before
        steps.append(said)
    return steps, writer.with_notes("").strip()


def describe_ways(words: Localizer, joker: Joker, *, brief: bool = False) -> list[str]:
    """Each way of the Joker's branch, without the notes."""
    writer = _Writer(words, brief)
    writer.steps(joker.when_played, _AT_THE_START)
    return writer.ways


class _Writer:
    """Words a Joker's effects in order, and gathers the notes that follow them, so that each is said once."""

    def __init__(self, words: Localizer, brief: bool) -> None:
        self.words, self.brief = words, brief
        self.notes: list[str] = []
        self.ways: list[str] = []
        self.throws_in = False

    def with_notes(self, said: str) -> str:
        notes = ("last-card-else" if self.throws_in and note == "last-card" else note for note in self.notes)
        return " ".join([said, *(self.words(f"note-{note}") for note in dict.fromkeys(notes))])

    def steps(
        self, steps: Sequence[BaseEffect], before: _Before, then: BaseEffect | None = None
    ) -> tuple[str, _Before]:
        """Describe these effects in order. `then` is the effect that follows the last of them."""
        said = []
        for place, step in enumerate(steps):
            following = steps[place + 1] if steps[place + 1 :] else None
            facts = self._facts(step, before, following or then)
            on_nobody = Who.SAME in step.whos and before.same == "nobody"
            # Even then it may turn a card over, or name a player for a later step.
            if not on_nobody or set(step.whos) - {Who.SAME, Who.ME} or facts.get("amount") == "turned_card":
                said += [self.words(_message(step), **facts), *map(self.words, _remarks(step))]
                self.notes += _notes(step, before, facts, last=not (following or then))
            if on_nobody:
                said.append(self.words("effect-on-nobody"))
            if isinstance(step, BaseBranch):
                ways, before = self._branch(step, before, following)
                said += [ways, self.words("branch-after")] if following else [ways]
            else:
                before = replace(
                    _after(step, before), moves=step.moves_cards, emptied=facts["refilled"] == "yes"
                )
                self.throws_in |= before.emptied
        return " ".join(said), before

    def _branch(self, branch: BaseBranch, before: _Before, then: BaseEffect | None) -> tuple[str, _Before]:
        said, ends = [], []
        for way, effects in enumerate(branch.ways):
            same = _after(branch, before).same
            if isinstance(branch, If) and way and same == "several":
                same = "tested"
            text, end = self.steps(effects, replace(before, same=same), then)
            self.ways.append(text or self.words("way-empty"))
            ends.append(end)
            facts: Facts = {"branch": branch.effect, "way": way + 1, "ways": len(branch.ways)}
            said.append(f"{self.words('way-start', **facts)} {self.ways[-1]}".lstrip())
        same = ends[0].same if all(end.same == ends[0].same for end in ends) else "unknown"
        crowd, moves = any(end.crowd for end in ends), all(end.moves for end in ends)
        return " ".join(said), _Before(same, crowd=crowd, moves=moves)

    def _facts(self, effect: BaseEffect, before: _Before, following: BaseEffect | None) -> Facts:
        facts: Facts = {}
        for name, value in effect:
            if name == "ways":
                facts[name] = len(value)
            elif isinstance(value, tuple):
                facts[name] = which_fact(self.words, value)
            elif value is Who.SAME and before.same == "me":
                facts[name] = str(Who.ME)
            else:
                facts[name] = value if isinstance(value, int) else str(value)
        for name in written_fields(type(effect)):
            written = self.words.written(getattr(effect, name))
            facts[name] = quote(clip(written, LONGEST_DARE) if self.brief else written)
        if isinstance(effect, Pass):
            facts |= {"amount": "all" if effect.part == "whole" else effect.part, "picker": "owner"}
        whos = _whos(effect, before)
        if len(set(whos) - {Who.ME}) == 2:
            facts |= {
                name: _FROM_YOU[who] for name, who in effect if isinstance(who, Who) and who in _FROM_YOU
            }
        receiver = effect.who if isinstance(effect, Give) else getattr(effect, "receiver", None)
        flags = {
            "pair": len(whos) == 2,
            "with_you": len(whos) == 2 and Who.ME in whos,
            "alike": len(whos) == 2 and whos[0] is whos[1],
            "shared": receiver and _several(receiver, before) and facts["amount"] in OF_THE_HAND,
            "refilled": isinstance(effect, Discard) and effect.refilled_by(following),
        }
        if flags["shared"] and facts["picker"] == "receiver":  # only the first of them receives
            flags["shared"] = False
        ambiguous = before.same == "one" and len(whos) == 2 and Who.ME not in whos
        return (
            facts
            | {"same": "unknown" if ambiguous else before.same}
            | {name: "yes" if on else "no" for name, on in flags.items()}
        )


def _message(effect: BaseEffect) -> str:
    partial = isinstance(effect, Pass | Redeal) and (effect.whos or effect.cards is not CardKind.ANY)
    return f"effect-{effect.effect}{'-some' if partial else ''}"


def _remarks(effect: BaseEffect) -> list[str]:
    """The notes that make sense only straight after their effect."""
    if isinstance(effect, Pass) and effect.whos:
        return ["note-among-themselves"]
    uneven = isinstance(effect, Redeal) and effect.sizes == "even" and not effect.is_everyday
    return ["note-odd-cards"] if uneven else []


def _whos(effect: BaseEffect, before: _Before) -> tuple[Who, ...]:
    return tuple(Who.ME if who is Who.SAME and before.same == "me" else who for who in effect.whos)


def _several(who: Who, before: _Before) -> bool:
    return who.several or (who is Who.SAME and before.same in ("several", "tested"))


def _after(effect: BaseEffect, before: _Before) -> _Before:
    """What the next effect may refer to. "The same player" follows `BaseEffect.groups`."""
    if isinstance(effect, Point):
        return _Before("several", crowd=True)
    others = [who for who in effect.whos if who is not Who.ME]
    if not effect.whos or others[:1] == [Who.SAME]:
        same = before.same
    elif len(others) > 1:
        same = "receiver" if isinstance(effect, Give) else "giver" if isinstance(effect, Take) else "first"
    else:
        same = "me" if not others else "several" if others[0].several else "one"
    crowd = not effect.whos or any(_several(who, before) for who in effect.whos)
    return _Before(same, effect.whos, crowd)


def _notes(effect: BaseEffect, before: _Before, facts: Facts, *, last: bool) -> list[str]:
    """The notes that an effect needs. An everyday one goes without those that anyone would guess."""
    whos, amount = _whos(effect, before), facts.get("amount")
    loses = "picker" in facts and effect.moves_cards
    says_what_stays = amount in ("half", "all_but_one", "smallest_hand") or (
        amount == "all" and (facts.get("cards") == "any" or facts["refilled"] == "yes")
    )
    own_count = all(who is Who.SAME or (who in before.whos and not who.tests_hands) for who in effect.whos)
    receiver = facts.get("who" if isinstance(effect, Give) else "receiver")
    picks_for_several = (facts.get("picker"), receiver) == ("receiver", Who.SAME) and before.same != "one"
    # Nobody swaps, and no later step can refer to the player, so it does not matter who is meant.
    idle = last and isinstance(effect, Swap) and facts["alike"] == "yes"
    notes = {
        "first-receiver": picks_for_several,
        "tie": not idle and any(who in (Who.LEADER, Who.LAST, Who.FEWEST, Who.MOST) for who in whos),
        "you-last": any(who in (Who.FIRST_HOLDER, Who.FIRST_LACKER) for who in whos),
        "one-player": len(whos) == 2 and _may_be_one(*whos, before) and not effect.is_everyday,
        "last-left": effect.effect == "out",
        "half": amount == "half" and not effect.is_everyday,
        "that-many": amount == "same" and before.crowd and not own_count,
        "none-moved": amount == "same" and not before.moves,
        "refill": before.emptied and amount in ("all", "half"),
        "last-card": loses and not says_what_stays,
    }
    return [note for note, applies in notes.items() if applies]


def _may_be_one(one: Who, other: Who, before: _Before) -> bool:
    """Whether an effect between two players may find that they are the same player."""
    if any(who in _NEVER_THE_OTHER or _several(who, before) for who in (one, other)):
        return False
    if Who.ME in (one, other):
        return one in _MAY_BE_YOU or other in _MAY_BE_YOU
    return True
