"""Dares and written rules: what people must do, which the table judges, and what failing costs."""

from bot.engine.jokers.effects.dares import LONGEST_RULE
from bot.reader.clause import VICTIM, Clause, Drafts, drafts
from bot.reader.tokens import BREAKS, VERBS, Token

_CONDUCT = ("act", "manner", "unknown", "typo")
_LEADS_TO_FORFEIT = BREAKS | {"or", "else", "if", "whoever", "each_time", "fail", "per"}
_OF_THE_GAME = VERBS | {"kind", "amount", "card", "points", "pile", "discards", "test", "till", "count"}
_EVERYDAY_VERBS = ("give", "show", "look", "send", "pass", "copy", "pile", "swap", "steal", "point")
_TRIMMED = " ,.;:-–—("


def own_words(c: Clause) -> Drafts:
    """Only where something shows that the words are about conduct: the bot cannot judge them by itself."""
    conduct = [token for token in c.tokens if token.any(_CONDUCT)]
    if not conduct:
        return []
    known = any(token.any(("act", "manner")) and "typo" not in token for token in conduct)
    tail, forfeit = _forfeit(c, conduct[0])
    body = [token for token in c.tokens if token not in tail]
    people = [t for t in body if "who" in t and "own" not in t and t.start < conduct[0].start]
    people = people or [t for t in body if t["who"] in ("chosen", "next") and "own" not in t][:1]
    if not body:
        return []
    forbids = any(token.any(("not", "ban")) for token in body)
    catches = (
        any(token.any(("whoever", "each_time", "if", "first")) for token in body) and forfeit is not None
    )
    lasting = c.has("lasts", "turns", "till", "round")
    game = [t for t in body if t.any(_OF_THE_GAME) and not t.any((*_CONDUCT, "ban", "filler", "till"))]
    said = next((token.start for token in body if "manner" in token), len(c.text))
    if not any(token.any(("card", "hand", "kind", "plus", "amount")) for token in body):
        # With no cards about, one gives a compliment, shows a photo, and must not say "draw".
        counted = any("n" in token and "filler" not in token for token in body)
        game = [t for t in game if counted or not (t.any(_EVERYDAY_VERBS) or (forbids and t.start > said))]
    whole = c.span == (0, len(c.text))
    shaped = c.has("must") or forbids or forfeit is not None or (whole and people and not game)
    if not (known or (c.has("unknown") and shaped)):
        return []
    cost = (0.6 if known else 1.9) + sum((2.2 if t.any(VERBS) else 0.7) * (1 if known else 2) for t in game)
    if c.has("each_time") and forfeit is not None:
        cost = min(cost, 1.2 if known else cost)
    elif any("plus" in token or ("draw" in token and c.has("n")) for token in game):
        cost += 2
    c.take("not")
    c.used.update(
        t
        for t in c.tokens
        if "cannot" not in t or (known and t["cannot"] in ("clock", "people", "repeating"))
    )
    lasts = c.lasts()
    rule = forbids or catches or lasting or c.has("each_time") or (c.has("manner") and not c.has("act"))
    text = c.text[slice(*c.span)].strip(_TRIMMED) if catches else _words(c, body, people)
    found: Drafts = []
    if not (forbids and lasting) and not catches:
        who = c.name(people[0]) if people else c.them(VICTIM | {"everyone": 0.9, "me": 1.0})
        found += drafts("dare", cost + 0.9 * rule, who=who, text=text, forfeit=forfeit)
    if len(text) <= LONGEST_RULE and (rule or (people and people[0]["who"] == "everyone")):
        named = people and not (catches and people[0]["who"] == "chosen") and "you" not in people[0]
        who = c.name(people[0]) if named else {"everyone": 0.0, "next": 1.2}
        lasts = lasts or {"round": 0.0, "lap": 0.8}
        found += drafts("written", cost + 0.6 * (not rule), who=who, text=text, forfeit=forfeit, lasts=lasts)
    return found


def _forfeit(c: Clause, conduct: Token) -> tuple[list[Token], int | None]:
    """The tokens of an ending such as "or draw 2", and its number."""
    counts = [t for t in c.tokens if ("n" in t and "filler" not in t) or ("a" in t and "card" in t)]
    verbs = [t for t in c.tokens if t.any(("draw", "get", "fail"))]
    if not verbs:  # in "or 4 cards", the cards stand for the verb
        triples = zip(c.tokens, c.tokens[1:], c.tokens[2:], strict=False)
        verbs = [t for link, n, t in triples if link.any(("or", "else")) and "n" in n and "card" in t]
    if not verbs or not c.has(*_LEADS_TO_FORFEIT - BREAKS, "not", "ban", "manner"):
        return [], None
    place = c.tokens.index
    near = [(abs(place(n) - place(v)), -place(n), n, v) for n in counts for v in verbs]
    if not near or (closest := min(near, key=lambda pair: pair[:2]))[0] > 3:
        ending = [token for token in verbs if "draw" in token and token.start > conduct.start]
        return (c.tokens[place(ending[-1]) :], 2) if ending and not c.has("amount", "till") else ([], None)
    _, _, count, verb = closest
    first, last = sorted((place(count), place(verb)))
    while last + 1 < len(c.tokens) and c.tokens[last + 1].any(("card", "draw", "extra", "pile")):
        last += 1
    if first < place(conduct):
        if any("or" in token for token in c.tokens[last + 1 : last + 2]):
            return c.tokens[first : last + 2], count["n"] or 1
        if not c.has("whoever", "if", "each_time", "per") or not c.has("manner", "act", "fail", "each_time"):
            return [], None
        return c.tokens[first : last + 1], count["n"] or 1
    links = [at for at in range(place(conduct) + 1, first) if c.tokens[at].any(BREAKS | {"or", "else"})]
    if links and "and" in c.tokens[links[-1]] and not c.has("whoever", "if", "fail", "each_time"):
        return [], None
    first = links[-1] if links else first
    return c.tokens[first:] if links else c.tokens[first : last + 1], count["n"] or 1


def _words(c: Clause, body: list[Token], people: list[Token]) -> str:
    """What is to be done, as it was typed, without who is to do it where that comes first."""
    start, rest = c.span[0], body
    if people and body[0] is people[0] and "not" not in people[0]:
        start, rest = people[0].end, body[1:]
        while rest[1:] and rest[0].any(BREAKS | {"must"}) and "not" not in rest[0]:
            start, rest = rest[0].end, rest[1:]
    if body[0] is not c.tokens[0]:
        start = max(start, c.tokens[c.tokens.index(body[0]) - 1].end)
    later = [token.start for token in c.tokens if token.start > body[-1].start]
    return c.text[start : later[0] if later else c.span[1]].strip(_TRIMMED)
