"""A run of tokens that may say one effect, from which the effect's fields are filled."""

from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from bot.reader.tokens import MOST_COST, VAGUE_VERBS, VERBS, Token

Step = dict[str, Any]
"""An effect or a branch, as in a Joker file."""
Guesses = dict[Any, float]
"""The values that a field may have, each with how unlikely it is."""
Drafts = list[tuple[float, tuple[Step, ...]]]

VICTIM: Guesses = {"next": 0.0, "chosen": 0.5}
_ALWAYS_THE_SAME = ("next", "previous", "others", "everyone")


class Context(NamedTuple):
    """What earlier clauses leave for a later one."""

    subject: str | None = None
    """Who acted last, if the writer said so."""
    them: str | None = None
    """What "they" stands for."""
    verb: Token | None = None
    amount: int | None = None


NO_CONTEXT = Context()


@dataclass(frozen=True, slots=True)
class Option:
    """One way to read some tokens. The lower its cost, the likelier it is."""

    cost: float = 0.0
    steps: tuple[Step, ...] = ()
    lost: tuple[Token, ...] = ()
    """The tokens that it makes no use of. Their weight is part of the cost."""
    context: Context = NO_CONTEXT
    answer: Step | None = None

    def then(self, other: "Option", cost: float = 0.0) -> "Option":
        restated = self.steps and other.steps and _restates(self.steps[-1], other.steps[0])
        steps, lost = self.steps + other.steps[bool(restated) :], self.lost + other.lost
        return Option(self.cost + other.cost + cost, steps, lost, other.context, self.answer or other.answer)


def _restates(step: Step, following: Step) -> bool:
    """As in "skip everyone, so that you go again", which says one thing twice."""
    once = step["effect"] in ("reverse", "redeal", "reseat", "shield", "copy", "multiply", "out")
    once = once or (step["effect"] == "skip" and step["who"] == following.get("who") == "others")
    return (
        once and step["effect"] == following["effect"] and following.get("who", "same") in ("same", "others")
    )


def best(options: list[Option], most: int) -> list[Option]:
    return sorted((option for option in options if option.cost <= MOST_COST), key=lambda o: o.cost)[:most]


def drafts(effect: str, cost: float = 0.0, /, **fields: Any) -> Drafts:
    """The effect with each combination of its fields' guesses. A field that is `None` is left out."""
    named = {name: v if isinstance(v, dict) else {v: 0.0} for name, v in fields.items() if v is not None}
    return [
        (
            cost + sum(each for _, each in picks),
            ({"effect": effect} | {name: value for name, (value, _) in zip(named, picks, strict=True)},),
        )
        for picks in product(*(guesses.items() for guesses in named.values()))
    ]


class Clause:
    """Hands out its tokens' senses, and remembers which tokens were used."""

    def __init__(self, tokens: list[Token], context: Context, text: str, span: tuple[int, int]) -> None:
        self.tokens, self.context, self.text = tokens, context, text
        self.span = span
        """Its place in the text, with any words at its edges that made no token."""
        self._by_sense: dict[str, list[Token]] = {}
        for token in tokens:
            for sense in token.senses:
                self._by_sense.setdefault(sense, []).append(token)
        self.restart()

    def restart(self) -> None:
        self.used: set[Token] = set()
        self.verb: Token | None = None
        self._negated = False
        self._named: list[Token] = []

    @property
    def senses(self) -> set[str]:
        return set(self._by_sense)

    def has(self, *senses: str) -> bool:
        return not self._by_sense.keys().isdisjoint(senses)

    def all(self, sense: str) -> list[Token]:
        return self._by_sense.get(sense, [])

    def token(self, *senses: str) -> Token | None:
        """Use the weightiest token with the first of these senses that there is, and any that repeat it."""
        for sense in senses:
            if found := self._by_sense.get(sense):
                chosen = max(found, key=lambda token: token.weight) if found[1:] else found[0]
                self.used.add(chosen)
                self.used.update(
                    t for t in found if t[sense] == chosen[sense] and not t.any(_FIELDS - {sense})
                )
                self._negated |= sense == "not"
                return chosen
        return None

    def take(self, *senses: str) -> Any:
        token = self.token(*senses)
        return token and next(token[sense] for sense in senses if sense in token)

    def allow(self, *senses: str) -> None:
        """These add nothing to the effect, but are at home in it."""
        for sense in senses:
            self.used.update(token for token in self.all(sense) if not token.any(_FIELDS - {sense}))

    def says(self, *verbs: str) -> bool:
        self.verb = self.token(*verbs) or self.verb
        return self.has(*verbs)

    def people(self) -> list[Token]:
        """Those who are named, leaving out "my", "their", and a pronoun for someone in this same clause."""
        named = [t for t in self.all("who") if "own" not in t and t not in self._named and t is not self.verb]
        named = [token for token in named if "filler" not in token] or named
        if any(token["who"] not in ("me", "same") for token in named):
            first = next(token for token in named if token["who"] not in ("me", "same"))
            echoes = [
                t for t in named if t["who"] == "same" and (t.start > first.start or not self.context.them)
            ]
            echoes += [t for t in named if t["who"] == "me" and self.has("make") and t.start < first.start]
            echoes += [t for t in named if t is not first and "picked" in t and first["who"] == "chosen"]
            several = "also" in first or first["who"] in ("others", "holders", "lackers")
            echoes += [t for t in named if several and t["who"] == "everyone" and not t.any(("to", "from"))]
            self.used.update(echoes)
            named = [token for token in named if token not in echoes]
        return named

    def name(self, token: Token) -> Guesses:
        """Use a token that names players."""
        self._named.append(token)
        self.used.add(token)
        self.used.update(t for t in self.all("who") if t["who"] == token["who"] and t["who"] != "chosen")
        if token["who"] == "same":
            return self.them(VICTIM)
        if token["who"] == "everyone" and "not" not in token:
            return {"everyone": 0.0, "others": 0.5}
        if tied := {"fewest": "smallest", "most": "largest"}.get(token["who"]):
            return {tied: 0.0} if self.take("tie") else {token["who"]: 0.0, tied: 0.4}
        alike = {"leader": "fewest", "last": "most"}.get(token["who"]) if "vague" in token else None
        return {token["who"]: 0.0} | ({alike: 0.2} if alike else {})

    def them(self, otherwise: Guesses) -> Guesses:
        return {self.context.them: 0.0} if self.context.them else otherwise

    def who(self, usual: Guesses) -> Guesses:
        """Whom the clause is about. `usual` is for when nothing says."""
        mine = next(iter(usual)) == "me"
        if people := self.people():
            guesses = self.name(people[0])
            return guesses | {next(iter(usual)): 0.6} if "you" in people[0] and not mine else guesses
        for owner in self.all("own"):
            if "either_owner" in owner and self.context.subject not in (None, "me"):
                break
            if "you" in owner and self.context.them and not mine:
                break
            if owner["who"] == "me":
                return (
                    ({"me": 0.3} | usual | ({} if mine else {"me": 0.3})) if "you" in owner else {"me": 0.0}
                )
            if owner["who"] == "same" and self.context.subject != "me":
                return self.them(VICTIM | {"me": 0.7})
        subject, them = self.context.subject, self.context.them
        if subject == "me" and mine:
            return {"me": -0.4}
        if them and (not mine or subject not in (None, "me")):
            return {them: 0.0} | ({"me": 0.8} if "me" in usual else {})
        return usual

    def before_verb(self, token: Token) -> bool:
        return self.verb is None or token.start < self.verb.start

    def lasts(self) -> Guesses | None:
        self.allow("until", "later")
        if till := self.token("till"):
            return {{"wilds": "wild", "named_colour": "colour"}.get(till["till"], "never"): 0.0}
        if lasts := self.take("lasts"):
            self.allow("round", "turn")
            return {lasts: 0.0}
        if turns := self.token("turns"):
            if turns["turns"] == 1 and "round" in turns:
                return {"lap": 0.0, "round": 0.6, 1: 0.7}
            return {turns["turns"]: 0.0} | ({"lap": 0.6} if turns["turns"] == 1 else {})
        return {"round": 0.0, "lap": 0.5} if self.take("round") else None

    def options(self, found: Drafts) -> list[Option]:
        """The drafts with what they leave unexplained, and what they leave for the next clause."""
        if not found or (self.has("not") and not self._negated):
            return []
        if self._named and not self.has("unknown"):
            self.allow("whoever")
        lost = tuple(token for token in self.tokens if token not in self.used and token.weight)
        missed = sum(token.weight for token in lost)
        if any(t.any(("unknown", "act")) for t in lost) and not self.has(*_OBJECTS):
            missed += 1.0  # the verb is likely to be about the strange word
        options = []
        for cost, steps in found if missed <= MOST_COST else ():
            whole = self._for_each_named(steps)
            options.append(Option(cost + missed, whole, lost, self._context_after(whole)))
        return options

    def _for_each_named(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        """Add what the players' own phrases say: the cards that they hold, or a second player."""
        for token in self._named:
            if "holding" in token:
                steps = tuple(
                    s | {"holding": token["holding"]} if token["who"] in s.values() else s for s in steps
                )
            if "also" in token and not any(step.keys() & {"other"} for step in steps):
                steps += tuple(step | {"who": token["also"]} for step in steps if "who" in step)
        return steps

    def _context_after(self, steps: tuple[Step, ...]) -> Context:
        whos = [s[key] for s in steps[-1:] for key in ("who", "other", "giver", "receiver") if key in s]
        them = next((who for who in whos if who != "me"), None)
        actors = [t for t in self._named if self.before_verb(t) and not t.any(("to", "from", "with"))]
        subject = actors[0]["who"] if actors else "me" if whos[:1] == ["me"] else self.context.subject
        if them:
            them = them if them in ("others", "everyone") else "same"
        elif whos:
            them = self.context.subject if self.context.subject in _ALWAYS_THE_SAME else None
        else:
            them = self.context.them
        verb = self.verb if self.verb and self.verb.any(VERBS | VAGUE_VERBS) else None
        amount = steps[-1].get("amount") if steps[-1]["effect"] == "draw" else None
        return Context(subject, them, verb, amount if isinstance(amount, int) else None)


_OBJECTS = ("card", "hand", "n", "kind", "amount", "turn", "turns", "till", "skip", "reverse")
_FIELDS = frozenset({"n", "who", "kind"})
