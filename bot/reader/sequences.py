"""Reads tokens as effects that follow one another, by trying the places where a clause may end."""

from collections.abc import Callable
from itertools import pairwise

from bot.reader import card_effects as cards
from bot.reader import play_effects as play
from bot.reader import table_effects as table
from bot.reader.clause import Clause, Context, Drafts, Option, best
from bot.reader.own_words import own_words
from bot.reader.tokens import BREAKS, MOST_COST, VAGUE_VERBS, VERBS, Token

FRAMES: dict[Callable[[Clause], Drafts], str] = {
    cards.draw: "draw get give times n amount",
    cards.extra_draws: "drawer extra",
    cards.discard: "discard lose play",
    cards.replace: "replace pile new",
    cards.give: "give pass send hand",
    cards.take: "steal get draw",
    cards.swap: "swap change",
    cards.pass_: "pass give swap change send hand",
    cards.redeal: "redeal shuffle",
    cards.even_out: "even_out",
    cards.recall: "recall discards",
    play.skip: "skip lose pass not ban",
    play.go_again: "go_again play",
    play.skip_ahead: "skip_ahead skip pass give play turn",
    play.reverse: "reverse",
    play.reseat: "reseat seat",
    play.copy: "copy",
    play.multiply: "times",
    play.reveal: "face_up show look",
    play.ban: "ban not",
    play.only_colour: "only must",
    play.wild_colour: "kind",
    play.safe: "safe shield not cancel",
    play.linked: "linked too",
    table.counted: "count amount",
    table.point: "point",
    table.out: "out",
    table.when_drawn: "when_drawn",
    own_words: "act manner unknown typo",
}
"""Each way to say an effect, and the senses without one of which it need not be tried."""
_CUES = {frame: frozenset(senses.split()) for frame, senses in FRAMES.items()}

_KEPT = 6
_BEHIND = 2.0
"""How much more than the best a part of a reading may cost."""
_CONTEXTS = 2
_LONGEST_CLAUSE = 4
"""In pieces between the places where a clause may end."""
MOST_WORK = 3500
"""How many small steps one rule may take. It bounds the time, the same on every machine."""


class TooInvolved(Exception):
    """The rule has more ways to be read than there is time to try."""


class Sequences:
    """Reads parts of one text."""

    def __init__(self, text: str, tokens: list[Token], *, dares: bool) -> None:
        self.text = text
        self._frames = [frame for frame in FRAMES if dares or frame is not own_words]
        self._starts = {after.start: before.end for before, after in pairwise(tokens)}
        self._ends = {before.end: after.start for before, after in pairwise(tokens)}
        self._known: dict[tuple[tuple[Token, ...], Context], list[Option]] = {}
        self._work = 0

    def read(self, tokens: list[Token], context: Context) -> list[Option]:
        """The best readings. One with no steps has understood nothing."""
        cuts = _cuts(tokens)
        places = sorted(cuts)
        reached = {0: [Option(context=context)]}
        for number, end in enumerate(places[1:], 1):
            options = []
            starts = set(places[max(0, number - _LONGEST_CLAUSE) : number])
            for start in sorted(starts | {0} if end == len(tokens) else starts):
                span = _trimmed(tokens[start:end]) if reached[start] else []
                contexts = list(dict.fromkeys(option.context for option in reached[start]))[:_CONTEXTS]
                for before in reached[start]:
                    if before.context in contexts:
                        clauses = self._clause(span, before.context)
                        room = MOST_COST - before.cost - cuts[start]
                        options += [before.then(each, cuts[start]) for each in clauses if each.cost <= room]
            self._spend(10 + 3 * len(options))
            reached[end] = _distinct(options)
        return reached[len(tokens)]

    def _clause(self, tokens: list[Token], context: Context) -> list[Option]:
        key = (tuple(tokens), context)
        if key not in self._known:
            self._spend(15 + 2 * len(tokens))
            lost = tuple(token for token in tokens if token.weight)
            negated = 4 * (any("not" in token for token in tokens) and any(t.weight > 1 for t in tokens))
            options = [Option(sum(token.weight for token in lost) + negated, (), lost, context)]
            if tokens:
                options += self._effects(tokens, context, 0.0)
            if context.verb and _lacks_a_verb(tokens):
                # In "the next player draws 2 and everyone else 1", the verb is said only once.
                senses = {sense: True for sense in context.verb.senses if sense in VERBS | VAGUE_VERBS}
                after = tokens[0].end if "who" in tokens[0] else tokens[0].start - 1
                options += self._effects([*tokens, Token(senses, after, after)], context, 0.5)
            self._known[key] = best(options, _KEPT)
        return self._known[key]

    def _effects(self, tokens: list[Token], context: Context, cost: float) -> list[Option]:
        start, end = tokens[0].start, tokens[-1].end
        span = self._starts.get(start, 0), self._ends.get(end, len(self.text))
        clause, options = Clause(tokens, context, self.text, span), []
        senses = clause.senses
        for frame in self._frames:
            if not senses.isdisjoint(_CUES[frame]):
                clause.restart()
                found = clause.options([(each + cost + 0.1, steps) for each, steps in frame(clause)])
                options += found
                self._spend(10 + len(tokens) + 6 * len(found))
        return options

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise TooInvolved


def _cuts(tokens: list[Token]) -> dict[int, float]:
    """Where a clause may begin, and what it costs: nothing at a comma, and a little between two verbs."""
    cuts = {0: 0.0, len(tokens): 0.0}
    verb = None
    for place, token in enumerate(tokens):
        if token.any(BREAKS):
            if place and not tokens[place - 1].any(BREAKS):
                cuts[place] = 0.0
            verb = None
        elif token.any(VERBS | VAGUE_VERBS) and "filler" not in token:
            # In "the player who skipped me draws 4", the first verb only says who is meant.
            if verb is not None and not (verb and "whoever" in tokens[verb - 1]):
                people = [at for at in range(verb + 1, place) if "who" in tokens[at]]
                for at in (verb + 1, *people[-1:], place):
                    cuts.setdefault(at, 0.7)
            verb = place
    return cuts


def _trimmed(tokens: list[Token]) -> list[Token]:
    words = [place for place, token in enumerate(tokens) if not token.any(BREAKS)]
    return tokens[words[0] : words[-1] + 1] if words else []


def _lacks_a_verb(tokens: list[Token]) -> bool:
    said = [token for token in tokens if "filler" not in token]
    return any(t.any(("n", "who", "kind", "a")) for t in said) and not any(
        t.any(VERBS | VAGUE_VERBS | BREAKS | {"not", "unknown", "act", "choose", "picked", "colour"})
        for t in said
    )


def _distinct(options: list[Option]) -> list[Option]:
    kept: list[Option] = []
    for option in best(options, 4 * _KEPT):
        near = not kept or option.cost <= kept[0].cost + _BEHIND
        if near and len(kept) < _KEPT and all(option.steps != other.steps for other in kept):
            kept.append(option)
    return kept
