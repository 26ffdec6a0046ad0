"""Joins neighbouring tokens into phrases: "everyone" + "with" + "a" + "red" + "card" names some players.

The rules know senses, never words, and most accept either order, so they hold for every language.
"""

from collections.abc import Callable, Iterable
from typing import Any

from bot.engine.which import DIGITS
from bot.reader.tokens import BREAKS, VAGUE_VERBS, VERBS, Token

Senses = dict[str, Any]
Join = Callable[[Token, Token], Senses | None]

_MARKERS = ("to", "from", "with")
_NOUNS = ("card", "kind", "player", "turn", "round", "hand", "who", "random", "extra", "time", "number")
_ANYONE = ("player", "whoever", "someone")


class _Tokens:
    def __init__(self, tokens: list[Token]) -> None:
        self.all = tokens

    def at(self, place: int) -> Token:
        return self.all[place] if 0 <= place < len(self.all) else _NOTHING

    def places(self, *senses: str) -> Iterable[int]:
        """Where the tokens with one of these senses are, while the list is being changed."""
        place = 0
        while place < len(self.all):
            token = self.all[place]
            if token.any(senses):
                yield place
                place = min(place, len(self.all) - 1)
                while place > 0 and self.all[place].start > token.start:
                    place -= 1
            place += 1

    def put(self, first: int, last: int, senses: Senses) -> None:
        run = self.all[first : last + 1]
        self.all[first : last + 1] = [Token(senses, run[0].start, run[-1].end)]

    def join(self, one: str, other: str, join: Join, *, either: bool = False, over: str = "") -> None:
        """Join a token that has one of the senses `one` to a following one that has one of `other`.

        With `either` it may come before instead. Tokens with a sense in `over` may stand between.
        """
        others, between = tuple(other.split()), tuple(over.split())
        for place in self.places(*one.split()):
            for step in (1, -1) if either else (1,):
                far = place + step
                while self.at(far).any(between) and not self.at(far).any(others):
                    far += step
                if self.at(far).any(others) and (senses := join(self.all[place], self.all[far])):
                    first, last = sorted((place, far))
                    self.put(first, last, senses)
                    break

    def run(self, place: int, fits: Callable[[Token], bool]) -> tuple[int, int]:
        """The ends of the unbroken run of fitting tokens around a place."""
        first = last = place
        while first and fits(self.all[first - 1]):
            first -= 1
        while last + 1 < len(self.all) and fits(self.all[last + 1]):
            last += 1
        return first, last


_NOTHING = Token({}, 1 << 30, 1 << 30)


def phrases(tokens: list[Token]) -> list[Token]:
    joined = _Tokens(list(tokens))
    for step in _STEPS:
        step(joined)
    return joined.all


def _only(token: Token, *senses: str) -> Senses:
    return {sense: token[sense] for sense in senses if sense in token}


def _without(token: Token, *senses: str) -> Senses:
    return {sense: value for sense, value in token.senses.items() if sense not in senses}


def _numbers(t: _Tokens) -> None:
    t.join("n", "n", lambda a, b: {"n": a["n"] + b["n"]} if a["tens"] and b["n"] < 10 else None)
    t.join("plus", "n", lambda a, b: {"draw": True, "plus": True, "n": b["n"]})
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
            t.put(place, place + 1, _only(t.at(place), *_MARKERS) | after.senses | {"a": True})
        elif not t.at(place).any(("n", "who")):
            t.put(place, place, t.at(place).senses | {"n": 1, "filler": True})


def _digit(token: Token, *flags: str) -> Senses | None:
    return {"kind": (token["n"],), **dict.fromkeys(flags, True)} if token["n"] in DIGITS else None


def _more_digits(one: Token, other: Token) -> Senses | None:
    more = other["kind"] or ((other["n"],) if other["n"] in DIGITS and "plus" not in other else None)
    apart = max(one.start, other.start) - min(one.end, other.end)
    if isinstance(one["kind"], tuple) and isinstance(more, tuple) and ("kind" in other or apart > 1):
        return one.senses | _only(other, "many") | {"kind": one["kind"] + more}
    return None


def _cards(t: _Tokens) -> None:
    t.join("colour", "kind", lambda a, b: None if "colour" in b else b.senses | _only(a, "a"), either=True)
    t.join("random extra", "card kind", lambda a, b: b.senses | _only(a, "random", "extra", "a"), either=True)
    t.join("kind", "card", _of_kind, either=True, over="from")
    t.join("all", "card kind hand", _all_cards, over="own from")
    t.join("all", "except", _all_but, over="card")
    for place in t.places("all_but"):
        if t.at(place + 1)["n"] == 1 or "a" in t.at(place + 1):
            t.put(place, place + 1, {"amount": "all_but_one"})
    for place in t.places("all"):
        if t.at(place - 1).any(("discard", "give", "steal")) and "n" not in t.at(place + 1):
            t.put(place, place, _without(t.at(place), "who"))


def _of_kind(kind: Token, card: Token) -> Senses:
    return card.senses | _without(kind, "colour", "filler")


def _all_cards(every: Token, cards: Token) -> Senses | None:
    """In "todos sus cartas" the word is an amount, but in "a todos una carta" it is everyone."""
    return None if "a" in cards else _without(cards, "colour") | {"all": True} | _only(every, "per")


def _all_but(every: Token, but: Token) -> Senses | None:
    return None if "who" in every else {"all_but": True, "except": True}


def _times(t: _Tokens) -> None:
    t.join("n", "turn round", _turns, over="who extra")
    t.join("who", "turn round turns", _next_turn)
    t.join("turn round", "who", lambda a, b: _next_turn(b, a) if "adjective" in b else None)
    t.join("extra again", "turn", lambda a, b: {"go_again": True}, either=True)
    for place in t.places("turn", "round"):
        if "a" in (token := t.at(place)):
            t.put(place, place, {"turns": 1} | _only(token, "turn", "round"))


def _turns(count: Token, unit: Token) -> Senses | None:
    if "plus" in count or unit.start - count.end > 12 or "a" in unit:
        return None
    return {"turns": count["n"]} | _only(unit, "turn", "round")


def _next_turn(who: Token, unit: Token) -> Senses | None:
    if who["who"] == "next" and "adjective" in who and "a" not in unit:
        return {"turns": unit["turns"] or 1, "coming": True} | _only(unit, "turn", "round")
    return None


def _choices(t: _Tokens) -> None:
    t.join("adjective", "player", _described, either=True)
    t.join("who", "choose", lambda a, b: b.senses | {"mine": True} if a["who"] == "me" else None)
    t.join("choose", "who", lambda a, b: a.senses if b["who"] == "me" and "to" in b else None)
    t.join("choose", "colour", lambda a, b: b.senses, either=True, over="from")
    t.join("choose", "kind", lambda a, b: b.senses if b["kind"] == "named_colour" else None, either=True)
    t.join("choose", "number", lambda a, b: {"kind": "named_number"}, either=True, over="from")
    t.join("all", "player who", _everyone, over="from")
    t.join("per", "player who", lambda a, b: _everyone(a, b) and {"who": b["who"] or "everyone", "to": True})
    t.join("n", "player who", _two_players)
    t.join("choose", "player someone whoever who", _chosen, either=True, over="to from")
    t.join("random", "player someone who", _at_random, either=True)


def _everyone(every: Token, people: Token) -> Senses | None:
    if every.any(("card", "kind", "hand")) or people["who"] not in (None, "others", "everyone"):
        return None
    return {"who": people["who"] or "everyone"} | _only(every, *_MARKERS) | _only(people, *_MARKERS)


def _two_players(count: Token, people: Token) -> Senses | None:
    if "plus" in count or people.any((*_MARKERS, "a", "someone")):
        return None
    if "player" not in people and people["who"] not in ("others", "chosen"):
        return None
    if count["n"] == 1:
        return {"player": True, "a": True}
    return (
        {"who": "chosen", "also": "chosen", "players": count["n"]}
        if "several" in people or count["n"] == 2
        else None
    )


def _chosen(choose: Token, person: Token) -> Senses | None:
    if person["who"] in (None, "chosen") or (person["who"] == "others" and "a" in person):
        return {"who": "chosen", "picked": True} | _only(person, "also", "players", *_MARKERS)
    return None


def _at_random(random: Token, person: Token) -> Senses | None:
    if "card" not in random and person["who"] in (None, "chosen"):
        return {"who": "random"} | _only(person, "also", *_MARKERS) | _only(random, *_MARKERS)
    return None


def _extremes(t: _Tokens) -> None:
    """ "Whoever has the fewest cards", and "the player with the most points"."""
    parts = (*_ANYONE, "has", "with", "card", "hand", "points", "from")
    for place in t.places("extreme"):
        around = t.at(place - 1), t.at(place + 1)
        if ("fewer" in t.at(place) or "more" in t.at(place)) and (
            any("n" in token for token in around)
            or not any(x.any(("has", "with", "whoever")) for x in (*around, t.at(place + 2)))
        ):
            continue
        first, last = t.run(place, lambda x: x.any(parts) and not x.any(("a", "all", "kind", "n")))
        # The run may have reached the cards of the effect itself, as in "give 2 cards to the smallest hand".
        heads = [at for at in range(first, place) if t.at(at).any(_ANYONE)]
        first = heads[-1] if heads else place - ("has" in t.at(place - 1) and first < place)
        last += last == place and t.at(last + 1)["n"] == 1
        run = t.all[first : last + 1]
        who = t.at(place)["extreme"]
        if any("points" in token for token in run):
            who = "leader" if who == "most" else "last"
        marked = _only(run[0], "to", "from") | _only(run[-1], "to", "from", "with")
        t.put(first, last, {"who": who} | marked)


def _people(t: _Tokens) -> None:
    for _ in range(2):
        t.join("who", "player whoever someone", _described, either=True, over="from to own play has")
    t.join("own", "side_of", lambda a, b: b.senses)
    t.join(
        "except",
        "who",
        lambda a, b: {"who": "others", "but_me": True} if b["who"] == "me" else None,
        either=True,
    )
    t.join("who", "who", _narrowed, over="comma")
    for place in t.places("player", "someone"):
        if "who" not in (token := t.at(place)):
            vague = {} if token.any(("a", "someone", "several")) else {"filler": True}
            who = "everyone" if "several" in token else "chosen"
            t.put(place, place, token.senses | {"who": who} | vague)
    for place in t.places("players"):
        if t.at(place - 1)["who"] == "next" or t.at(place)["players"] > 2:
            t.put(place, place, {"cannot": "people"} | _only(t.at(place), "players"))


def _described(who: Token, person: Token) -> Senses | None:
    if who["who"] in ("me", "everyone") or "who" in person or "own" in who:
        return None
    if who["who"] == "same" and "adjective" not in who:
        return None
    first = min(who, person, key=lambda token: token.start)
    marked = _only(first, *_MARKERS) | _only(person, *_MARKERS)
    if who["who"] == "others" and ("a" in who or "someone" in person):
        return {"who": "chosen"} | marked
    return _without(who, "adjective", "a", "filler") | marked


def _narrowed(one: Token, other: Token) -> Senses | None:
    whos = {one["who"], other["who"]}
    if whos == {"everyone", "others"} or whos == {"others"}:
        return _without(one, "all", "but_me") | _without(other, "all", "but_me") | {"who": "others"}
    if whos == {"chosen"} and ("also" in one) != ("also" in other):
        return one.senses | other.senses
    return None


def _until(t: _Tokens) -> None:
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


def _counts(t: _Tokens) -> None:
    """ "For each action card that I hold"."""
    t.join("per", "kind card", lambda a, b: {"count": b["kind"] or "any"}, over="own from")
    t.join("kind card", "per", lambda a, b: {"count": a["kind"] or "any"} if "postposed" in b else None)
    for place in t.places("count"):
        first, last = t.run(place, lambda x: x.any(("has", "hand", "own", "from")))
        if t.at(last + 1)["who"] in ("me", "same"):
            last = t.run(last + 1, lambda x: x.any(("has", "hand")))[1]
        owners = [token["who"] for token in t.all[first : last + 1] if "who" in token]
        t.put(first, last, t.at(place).senses | {"whose": owners[0] if owners else None})


def _tests(t: _Tokens) -> None:
    """What is said about a hand either names the players who pass, or is a condition."""
    t.join("or", "more fewer", lambda a, b: b.senses | {"inclusive": True}, over="card")
    _last_cards(t)
    for place in t.places("plus"):
        if "with" in t.at(place - 1) and not any(x.any(VERBS | VAGUE_VERBS) for x in t.all[place + 1 :]):
            t.put(place - 1, place, _without(t.at(place), "kind"))  # as in "hit someone with a +4"
    t.join("more fewer", "n players", _bound, either=True, over="card from")
    t.join("has with", "not", lambda a, b: None if "who" in b else a.senses | {"lacks": True}, either=True)
    t.join("not", "kind", lambda a, b: None if "who" in a else b.senses | {"not": True})
    t.join("has lacks with", "kind size", _holding, either=True, over="hand own card not from")
    t.join("not", "holding size", _negated, either=True)
    for place in t.places("on_uno"):
        t.put(place, place, {"size": 1, "at": "at_most"})
    for place in t.places("holding", "size"):
        token = t.at(place)
        first, last = t.run(place, lambda x: x.any(("hand", "has", "card")) and not x.any(("a", "n", "all")))
        first -= "own" in t.at(first - 1) and first < place
        if "own" in t.at(last + 1) and "hand" in t.at(last + 2):
            last += 2
        head = _NOTHING
        if (
            "comma" in t.at(first - 1)
            and t.at(first - 2)["who"] in ("everyone", "chosen")
            and "if" not in token
        ):
            first -= 1
        if t.at(first - 1).any(("who", "whoever")) and "own" not in t.at(first - 1):
            first, head = first - 1, t.at(first - 1)
            if "whoever" in head and "who" in t.at(first - 1) and "who" not in head:
                first, head = first - 1, t.at(first - 1)
        elif t.at(last + 1)["who"] in ("everyone", "chosen") and "if" not in token:
            last, head = last + 1, t.at(last + 1)
        asks = token if "if" in token else t.at(first - 1)
        if "if" in asks:
            test = _only(token, "holding", "size", "at", "of_players") | _only(head, "you")
            test |= {"test": True, "tested": head["who"], "lacking": token["lacking"] != asks["unless"]}
            t.put(first - (asks is not token), last, test)
        elif "size" in token:
            t.put(
                first,
                last,
                {"test": True, "tested": "others" if head["who"] == "others" else "everyone"} | token.senses,
            )
        elif head["who"] in (None, "everyone", "others") or head.any(("player", "someone", "first")):
            if head is _NOTHING and "whoever" not in token:
                t.put(place, place, {"kind": token["holding"]} | ({"not": True} if token["lacking"] else {}))
                continue
            who = "lacker" if token["lacking"] else "holder"
            first_one = "first" in head or "first" in t.at(first - 1)
            named = {"who": f"first_{who}" if first_one else f"{who}s", "holding": token["holding"]}
            t.put(first, last, named | _only(head, *_MARKERS) | _only(token, "to", "from"))
        elif head["who"] == "next" and "whoever" not in head and "with" in token:
            who = "first_lacker" if token["lacking"] else "first_holder"
            t.put(first, last, {"who": who, "holding": token["holding"]})
        else:
            t.put(place, place, {"kind": token["holding"], "many": True})


def _bound(way: Token, count: Token) -> Senses | None:
    """ "More than 5" is at least 6, and "5 or more" is at least 5."""
    if "plus" in count or not way.any(("inclusive", "than")):
        return None
    step = 0 if "inclusive" in way else 1 if "more" in way else -1
    size = (count["players"] or count["n"] or 0) + step
    return {"size": size, "at": "at_least" if "more" in way else "at_most", "of_players": "players" in count}


def _last_cards(t: _Tokens) -> None:
    """ "Whoever has only one card left"."""
    for place in t.places("n", "a"):
        if (t.at(place)["n"] or 1) != 1 or t.at(place).any(("kind", "who", "plus", "filler")):
            continue
        first, last = t.run(
            place, lambda x: x.any(("only", "card", "has", "with")) and not x.any(("kind", "a"))
        )
        run = t.all[first : last + 1]
        verbs = [token for token in run if token.any(("has", "with")) and "filler" not in token]
        sure = "n" in t.at(place) or any("only" in token for token in run)
        if verbs and sure and any("card" in x for x in run) and not t.at(first - 1).any(VERBS | VAGUE_VERBS):
            size = {"size": 1, "at": "at_most"} | _only(verbs[0], "if", "whoever")
            t.put(first, last + ("side_of" in t.at(last + 1)), size)


def _holding(has: Token, cards: Token) -> Senses | None:
    if cards.any(("all",)) or has.any(("who", "swap")):
        return None
    what = _only(cards, "size", "at", "of_players") or {"holding": cards["kind"]}
    lacking = {"lacking": True} if "lacks" in has or "not" in cards else {}
    return what | lacking | _only(has, "if", "whoever", "with", "to", "from")


def _negated(no: Token, held: Token) -> Senses | None:
    return None if "who" in no else held.senses | {"lacking": True}


def _roles(t: _Tokens) -> None:
    t.join("to from with", "who", lambda a, b: None if "who" in a else b.senses | _only(a, *_MARKERS))
    t.join("who", "postposed", lambda a, b: a.senses | _only(b, *_MARKERS) if b.any(_MARKERS) else None)
    for place in t.places("who"):
        one, other = t.at(place), t.at(place + 2)
        opens = place == 0 or t.at(place - 1).any(BREAKS)
        if (
            (
                opens
                and "and" in t.at(place + 1)
                and "who" in other
                and not one.any(("picked", "holding", "also"))
            )
            and not other.any(("own", "holding"))
            and not one.any(VERBS | VAGUE_VERBS)
        ):
            t.put(place, place + 2, one.senses | {"also": other["who"]})


def _announcements(t: _Tokens) -> None:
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


def _asides(t: _Tokens) -> None:
    """Words that belong to a phrase some way off, or to none."""
    everyone = [place for place, token in enumerate(t.all) if token["who"] in ("everyone", "others")]
    for place in t.places("but_me"):
        if earlier := [at for at in everyone if at < place and "but_me" not in t.at(at)]:
            t.put(earlier[-1], earlier[-1], _without(t.at(earlier[-1]), "all") | {"who": "others"})
            t.put(place, place, {"filler": True})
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
    *(_numbers, _extremes, _cards, _times, _choices, _people, _announcements),
    *(_until, _counts, _tests, _roles, _asides),
)
