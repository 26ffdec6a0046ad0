"""Joins neighbouring tokens into phrases: "everyone" + "with" + "a" + "red" + "card" names some players.

The rules know senses, never words, and most accept either order, so they hold for every language.
"""

from bot.engine.which import DIGITS
from bot.reader.players import choices, extremes, people_named, roles, tests
from bot.reader.row import MARKERS, Row, Senses, only, without
from bot.reader.tokens import BREAKS, VAGUE_VERBS, VERBS, Token

_NOUNS = ("card", "kind", "player", "turn", "round", "hand", "who", "random", "extra", "time", "number")


def phrases(tokens: list[Token]) -> list[Token]:
    joined = Row(list(tokens))
    for step in _STEPS:
        step(joined)
    return joined.all


def _reasons(t: Row) -> None:
    """ "Because it is my birthday" changes nothing."""
    for place in t.places("because"):
        last = t.run(place, lambda x: not x.any(BREAKS))[1]
        if not any(x.any(VERBS | VAGUE_VERBS | {"has", "lacks"}) for x in t.all[place : last + 1]):
            t.put(place, last, {"filler": True})


def _question(t: Row) -> None:
    """ "No blue? Draw 3" is a condition."""
    end = next((at for at, token in enumerate(t.all[:-1]) if "question" in token), 0)
    asked = t.all[:end]
    cards = next((at for at, x in enumerate(asked) if x.any(("kind", "more", "fewer", "not"))), None)
    if cards is None or any(x.any(VERBS | BREAKS | {"if", "whoever", "play"}) for x in asked):
        return
    if not any(token.any(("has", "lacks")) for token in asked):
        t.all.insert(cards, Token({"has": True}, asked[cards].start, asked[cards].start))
    t.all.insert(0, Token({"if": True}, 0, 0))


def _between(t: Row) -> None:
    """After "choose between", the last "and" means "or"."""
    for place in t.places("between"):
        last = t.run(place, lambda x: "stop" not in x)[1]
        links = [at for at in range(place, last) if t.at(at).any(("and", "or"))]
        if links and not any("or" in t.at(at) for at in links):
            t.put(links[-1], links[-1], {"or": True})


def _numbers(t: Row) -> None:
    t.join("n", "n", lambda a, b: {"n": a["n"] + b["n"]} if a["tens"] and b["n"] < 10 else None)
    t.join("plus", "n", lambda a, b: {"draw": True, "plus": True, "n": b["n"]})
    t.join("a", "draw", lambda a, b: {"plus": True} if "noun" in b else None)
    t.join(
        "plus",
        "n",
        lambda a, b: (
            None if "n" in a else {"draw": True, "plus": True, "n": b["n"], "a": True, "kind": "draws"}
        ),
    )
    t.join(
        "parity",
        "card kind number",
        lambda a, b: {"kind": tuple(DIGITS[a["parity"] :: 2]), "many": True},
        either=True,
    )
    if not any(token.any(VERBS | VAGUE_VERBS | {"not"}) for token in t.all):
        t.all = [Token({"draw": True}, x.start, x.end) if "or_draw" in x else x for x in t.all]
    t.join("draw", "minus", lambda a, b: None if "n" in a else {"cannot": "together"})
    t.join("minus", "n", lambda a, b: {"lose": True, "card": True, "n": b["n"]})
    t.join("n", "percent", lambda a, b: {"coin": True} if a["n"] == 50 else {"cannot": "odds"})
    t.join("n", "time", lambda a, b: None if "plus" in a else {"times": a["n"]}, either=True)
    t.join("n", "plural", lambda a, b: {"kind": "draws", "many": True} if "plus" in a else _digit(a, "many"))
    t.join("number", "n", lambda a, b: _digit(b))
    for place in t.places("digit"):
        t.put(place, place, {"kind": (t.at(place)["digit"],), "many": True})
    t.all = [token for token in t.all if not token.senses.keys() <= {"plural", "filler"}]
    for place in t.places("n"):
        token, before, after = t.at(place), t.at(place - 1), t.at(place + 1)
        counts = after.any(("card", "kind", "turn", "round", "player", "more", "fewer", "extra", "random"))
        named = before.any(("a", "own", "has", "lacks", "until")) or after.any(("has", "lacks", "until"))
        if t.at(place - 2).any(("draw", "kind", "card")) and before.any(("own", "has", "lacks")):
            named = "plus" in token  # the number is that of "draws", or follows a finished phrase
        if "plus" in token:
            if named or "all" in before:
                t.put(place, place, token.senses | {"kind": "draws"})
        elif (
            not counts
            and not before.any(("more", "fewer"))
            and (digit := _digit(token))
            and (named or ("all" in before and t.at(place - 2).any(VERBS)))
        ):
            t.put(place, place, digit | ({"many": True} if before.any(("own", "all")) else {}))
    for _ in range(3):
        t.join("kind", "kind n", _more_digits, either=True, over="comma and or a own all")
    for place in t.places("a"):
        after = t.at(place + 1)
        if after.any(_NOUNS) and not (
            after.any(("who",)) and after["who"] != "others" and "n" in t.at(place)
        ):
            t.put(place, place + 1, only(t.at(place), *MARKERS) | after.senses | {"a": True})
        elif not t.at(place).any(("n", "who", "card", "kind")) and not after.any(("act", "manner")):
            t.put(place, place, t.at(place).senses | {"n": 1, "filler": True})


def _digit(token: Token, *flags: str) -> Senses | None:
    return {"kind": (token["n"],), **dict.fromkeys(flags, True)} if token["n"] in DIGITS else None


def _more_digits(one: Token, other: Token) -> Senses | None:
    more = other["kind"] or ((other["n"],) if other["n"] in DIGITS and "plus" not in other else None)
    apart = max(one.start, other.start) - min(one.end, other.end)
    if isinstance(one["kind"], tuple) and isinstance(more, tuple) and ("kind" in other or apart > 1):
        return one.senses | only(other, "many") | {"kind": one["kind"] + more}
    return None


def _cards(t: Row) -> None:
    t.join("colour", "kind", lambda a, b: None if "colour" in b else b.senses | only(a, "a"), either=True)
    t.join("random extra", "card kind", lambda a, b: b.senses | only(a, "random", "extra", "a"), either=True)
    t.join("kind", "card", _of_kind, either=True, over="from")
    t.join("all", "card kind hand", _all_cards, over="own from")
    t.join("all", "except", _all_but, over="card")
    for place in t.places("all_but"):
        if t.at(place + 1)["n"] == 1 or "a" in t.at(place + 1):
            t.put(place, place + 1, {"amount": "all_but_one"})
    for place in t.places("all"):
        if t.at(place - 1).any(("discard", "give", "steal")) and "n" not in t.at(place + 1):
            t.put(place, place, without(t.at(place), "who"))


def _duties(t: Row) -> None:
    """What people must say or do as they play cards is a rule of conduct, though it speaks of cards."""
    for place in t.places("must"):
        first, last = t.run(place, lambda x: not x.any(BREAKS | {"or", "else"}))
        clause = t.all[first : last + 1]
        if not any("play" in x for x in clause):
            continue
        repeats = any(x.any(("all", "per", "if", "each_time")) for x in clause)
        if not repeats and not any(x.any(("card", "kind")) for x in clause):
            continue
        # "Must name the colour of every card" asks for words, but "must play the colour I name" does not.
        deeds = ("act", "manner", "choose") if repeats else ("act", "manner")
        beside = [at for at in (place + 1, place - 1) if t.at(at).any((*deeds, "play"))]
        further = [at for at in range(first, last + 1) if t.at(at).any(("act", "manner"))]
        if (at := next(iter(beside + further), None)) is not None and "play" not in t.at(at):
            t.put(at, at, {"act": True, "each_time": True})


def _of_kind(kind: Token, card: Token) -> Senses:
    return card.senses | without(kind, "colour", "filler")


def _all_cards(every: Token, cards: Token) -> Senses | None:
    """In "todos sus cartas" the word is an amount, but in "a todos una carta" it is everyone."""
    return None if "a" in cards else without(cards, "colour") | {"all": True} | only(every, "per")


def _all_but(every: Token, but: Token) -> Senses | None:
    return None if "who" in every else {"all_but": True, "except": True}


def _times(t: Row) -> None:
    t.join("n", "turn round", _turns, over="who extra")
    t.join("who", "turn round turns", _next_turn)
    t.join("turn round", "who", lambda a, b: _next_turn(b, a) if "adjective" in b else None)
    t.join("extra again", "turn", lambda a, b: {"go_again": True}, either=True)
    for place in t.places("turn", "round"):
        if "a" in (token := t.at(place)):
            t.put(place, place, {"turns": 1} | only(token, "turn", "round"))


def _turns(count: Token, unit: Token) -> Senses | None:
    if "plus" in count or unit.start - count.end > 12 or "a" in unit:
        return None
    return {"turns": count["n"]} | only(unit, "turn", "round")


def _next_turn(who: Token, unit: Token) -> Senses | None:
    if who["who"] == "next" and "adjective" in who and "a" not in unit:
        return {"turns": unit["turns"] or 1, "coming": True} | only(unit, "turn", "round")
    return None


def _until(t: Row) -> None:
    between = "who get draw has play someone whoever to from with"
    t.join("until amount", "who", _level_with, either=True, over="has card hand with to from")
    t.join(
        "until", "amount", lambda a, b: b.senses if str(b["amount"]).endswith("hand") else None, over=between
    )
    t.join("until", "kind", _till, over=between)
    t.join("kind", "until", lambda a, b: _till(b, a) if "postposed" in b else None, over="get draw play")


def _level_with(link: Token, who: Token) -> Senses | None:
    if (
        who["who"] in ("most", "fewest")
        and link["amount"] in (None, "same")
        and (link.start < who.start or who.any(("with", "to")) or "postposed" in link)
    ):
        return {"amount": "largest_hand" if who["who"] == "most" else "smallest_hand"}
    return None


def _till(until: Token, cards: Token) -> Senses:
    return {"till": cards["kind"]}


def _counts(t: Row) -> None:
    """ "For each action card that I hold"."""
    t.join("per", "kind card", lambda a, b: {"count": b["kind"] or "any"}, over="own from")
    t.join("kind card", "per", lambda a, b: {"count": a["kind"] or "any"} if "postposed" in b else None)
    for place in t.places("count"):
        first, last = t.run(place, lambda x: x.any(("has", "hand", "own", "from")))
        if t.at(last + 1)["who"] in ("me", "same"):
            last = t.run(last + 1, lambda x: x.any(("has", "hand")))[1]
        owners = [token["who"] for token in t.all[first : last + 1] if "who" in token]
        t.put(first, last, t.at(place).senses | {"whose": owners[0] if owners else None})


def _announcements(t: Row) -> None:
    """After "pick a colour", that colour belongs wherever the rule next says "it"."""
    for place in t.places("kind"):
        token = t.at(place)
        alone = (place == 0 or t.at(place - 1).any(BREAKS)) and t.at(place + 1).any(BREAKS | {"if", "who"})
        if not alone or not str(token["kind"]).startswith("named"):
            continue
        later = range(place + 1, len(t.all))
        if not any("kind" in t.at(at) for at in later):
            uses = (("has", "lacks"), ("until",), ("all", "discard", "give", "steal", "ban", "play", "only"))
            use = next((at for senses in uses for at in later if t.at(at).any(senses)), None)
            if use is not None:
                t.all.insert(
                    use + 1, Token({"kind": token["kind"], "many": True}, t.at(use).end, t.at(use).end)
                )
        del t.all[place]
        return


def _asides(t: Row) -> None:
    """Words that belong to a phrase some way off, or to none."""
    everyone = [place for place, token in enumerate(t.all) if token["who"] in ("everyone", "others")]
    for place in t.places("but_me"):
        if earlier := [at for at in everyone if at < place and "but_me" not in t.at(at)]:
            t.put(earlier[-1], earlier[-1], without(t.at(earlier[-1]), "all") | {"who": "others"})
            t.put(place, place, {"filler": True})
    if "to" in t.at(0) and t.at(1)["n"] == 3 and any("point" in token for token in t.all):
        del t.all[:2]  # as in "on three, everyone points"
    t.join("tie", "tie", lambda a, b: a.senses, over="or and comma")
    t.join("if", "not lacks", lambda a, b: None if b.any(("kind", "who")) else {"else": True}, over="who")
    for place in t.places("lacks"):
        if "if" in t.at(place):
            t.put(place, place, {"else": True})
    if t.at(0)["kind"] == "wilds" and t.at(1).any(VERBS - {"ban"}) and not t.at(0).any(("many", "not")):
        del t.all[0]  # as in "Wild Draw Six": every Joker is wild
    t.join("kind", "n", _one_card)


def _one_card(colour: Token, number: Token) -> Senses | None:
    exact = "a" in colour and "card" not in colour and not number.any(("plus", "filler"))
    return (
        {"cannot": "exact-card"} if exact and colour["kind"] in ("red", "yellow", "green", "blue") else None
    )


_STEPS = (
    *(
        _reasons,
        _between,
        _numbers,
        extremes,
        _cards,
        _duties,
        _question,
        _times,
        choices,
        people_named,
        _announcements,
    ),
    *(_until, _counts, tests, roles, _asides),
)
