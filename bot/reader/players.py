"""The phrases that name players, or test their hands."""

from bot.reader.row import MARKERS, NOTHING, Row, Senses, only, without
from bot.reader.tokens import BREAKS, VAGUE_VERBS, VERBS, Token

_ANYONE = ("player", "whoever", "someone")


def choices(t: Row) -> None:
    t.join("adjective", "player", _described, either=True)
    t.join("who", "choose", lambda a, b: b.senses | {"mine": True} if a["who"] == "me" else None)
    t.join("choose", "who", lambda a, b: a.senses if b["who"] == "me" and "to" in b else None)
    t.join("choose manner", "colour", lambda a, b: b.senses, either=True, over="from")
    t.join("choose", "kind", lambda a, b: b.senses if b["kind"] == "named_colour" else None, either=True)
    t.join("choose", "number", lambda a, b: {"kind": "named_number"}, either=True, over="from")
    if not any(token["who"] == "everyone" or "all" in token for token in t.all):
        t.all = [Token({"choose": True}, x.start, x.end) if "gesture" in x else x for x in t.all]
    t.join("all", "player who", _everyone, over="from")
    t.join("per", "player who", lambda a, b: _everyone(a, b) and {"who": b["who"] or "everyone", "to": True})
    t.join("n", "player who", _two_players)
    t.join("choose", "player someone whoever who", _chosen, either=True, over="to from")
    t.join("random", "player someone who", _at_random, either=True)


def _everyone(every: Token, people: Token) -> Senses | None:
    if every.any(("card", "kind", "hand")) or people["who"] not in (None, "others", "everyone"):
        return None
    return {"who": people["who"] or "everyone"} | only(every, *MARKERS) | only(people, *MARKERS)


def _two_players(count: Token, people: Token) -> Senses | None:
    if "plus" in count or people.any((*MARKERS, "a", "someone")):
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
        return {"who": "chosen", "picked": True} | only(person, "also", "players", *MARKERS)
    return None


def _at_random(random: Token, person: Token) -> Senses | None:
    if not random.any(("card", "blind")) and person["who"] in (None, "chosen"):
        return {"who": "random"} | only(person, "also", *MARKERS) | only(random, *MARKERS)
    return None


def extremes(t: Row) -> None:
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
        marked = only(run[0], "to", "from") | only(run[-1], "to", "from", "with")
        t.put(first, last, {"who": who} | marked)


def people_named(t: Row) -> None:
    for _ in range(2):
        t.join("who", "player whoever someone", _described, either=True, over="from to own play has")
    t.join("own", "side_of", lambda a, b: b.senses)
    t.join(
        "except",
        "who",
        lambda a, b: {"who": "others", "but_me": True} if b["who"] == "me" else None,
        either=True,
    )
    for place in t.places("not"):
        if (
            t.at(place - 1).any(BREAKS)
            and t.at(place + 1)["who"] == "me"
            and not t.at(place + 2).weight > 0.5
        ):
            t.put(place, place + 1, {"who": "others", "but_me": True})
    t.join("who", "who", _narrowed, over="comma")
    for place in t.places("player", "someone"):
        if "who" not in (token := t.at(place)):
            vague = {} if token.any(("a", "someone", "several")) else {"filler": True}
            who = "everyone" if "several" in token else "chosen"
            t.put(place, place, token.senses | {"who": who} | vague)
    for place in t.places("players"):
        if t.at(place - 1)["who"] == "next" or t.at(place)["players"] > 2:
            t.put(place, place, {"cannot": "people"} | only(t.at(place), "players"))


def _described(who: Token, person: Token) -> Senses | None:
    if who["who"] in ("me", "everyone") or "who" in person or "own" in who:
        return None
    if who["who"] == "same" and "adjective" not in who:
        return None
    first = min(who, person, key=lambda token: token.start)
    marked = only(first, *MARKERS) | only(person, *MARKERS)
    if who["who"] == "others" and ("a" in who or "someone" in person):
        return {"who": "chosen"} | marked
    return without(who, "adjective", "a", "filler") | marked


def _narrowed(one: Token, other: Token) -> Senses | None:
    whos = {one["who"], other["who"]}
    if whos == {"everyone", "others"} or whos == {"others"}:
        return without(one, "all", "but_me") | without(other, "all", "but_me") | {"who": "others"}
    if whos == {"chosen"} and ("also" in one) != ("also" in other):
        return one.senses | other.senses
    return None


def tests(t: Row) -> None:
    """What is said about a hand either names the players who pass, or is a condition."""
    t.join("or", "more fewer", lambda a, b: b.senses | {"inclusive": True}, over="card")
    _last_cards(t)
    for place in t.places("plus"):
        if "with" in t.at(place - 1) and not any(x.any(VERBS | VAGUE_VERBS) for x in t.all[place + 1 :]):
            t.put(place - 1, place, without(t.at(place), "kind"))  # as in "hit someone with a +4"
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
        head = NOTHING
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
        elif (
            t.at(last + 1)["who"] in ("everyone", "chosen")
            and "if" not in token
            and "if" not in t.at(first - 1)
        ):
            last, head = last + 1, t.at(last + 1)
        asks = token if "if" in token else t.at(first - 1)
        if "if" in asks:
            test = only(token, "holding", "size", "at", "of_players") | only(head, "you")
            test |= {"test": True, "tested": head["who"], "lacking": token["lacking"] != asks["unless"]}
            t.put(first - (asks is not token), last, test)
        elif "size" in token:
            t.put(
                first,
                last,
                {"test": True, "tested": "others" if head["who"] == "others" else "everyone"} | token.senses,
            )
        elif head["who"] in (None, "everyone", "others") or head.any(("player", "someone", "first")):
            if head is NOTHING and "whoever" not in token:
                t.put(place, place, {"kind": token["holding"]} | ({"not": True} if token["lacking"] else {}))
                continue
            who = "lacker" if token["lacking"] else "holder"
            first_one = "first" in head or "first" in t.at(first - 1)
            named = {"who": f"first_{who}" if first_one else f"{who}s", "holding": token["holding"]}
            t.put(first, last, named | only(head, *MARKERS) | only(token, "to", "from"))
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


def _last_cards(t: Row) -> None:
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
            size = {"size": 1, "at": "at_most"} | only(verbs[0], "if", "whoever")
            t.put(first, last + ("side_of" in t.at(last + 1)), size)


def _holding(has: Token, cards: Token) -> Senses | None:
    if cards.any(("all",)) or has.any(("who", "swap")):
        return None
    what = only(cards, "size", "at", "of_players") or {"holding": cards["kind"]}
    lacking = {"lacking": True} if "lacks" in has or "not" in cards else {}
    return what | lacking | only(has, "if", "whoever", "with", "to", "from")


def _negated(no: Token, held: Token) -> Senses | None:
    return None if "who" in no else held.senses | {"lacking": True}


def roles(t: Row) -> None:
    t.join("to from with", "who", lambda a, b: None if "who" in a else b.senses | only(a, *MARKERS))
    t.join("who", "postposed", lambda a, b: a.senses | only(b, *MARKERS) if b.any(MARKERS) else None)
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
