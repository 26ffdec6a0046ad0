"""How to say each effect that moves cards. Each function gives the drafts that a clause may mean."""

from typing import Any

from bot.reader.clause import VICTIM, Clause, Drafts, Guesses, drafts
from bot.reader.tokens import VERBS, Token

_SIDES = {"next": "left", "previous": "right"}


def _number(c: Clause) -> Any:
    if amount := c.take("amount"):
        c.allow("card", "number", "hand", "get", "has", "pile", "draw", "amount")
        c.used.update(token for token in c.all("kind") if token["kind"] == "named_number")
        rolled = [t["amount"] for t in c.all("amount") if t["amount"] in ("die", "turned_card")]
        return rolled[0] if rolled else amount
    if (count := c.token("n")) and ("filler" not in count or not c.has("all", "hand")):
        return count["n"]
    single = c.all("card") + [token for token in c.all("kind") if token["kind"] != "named_colour"]
    return 1 if any("a" in token for token in single) else None


def _leaving(c: Clause) -> tuple[Guesses, Any]:
    """How many cards leave a hand, and which."""
    kind = c.token("kind")
    amount = _number(c)
    whole = c.token("all") if amount is None else None
    c.allow("card", "hand", "has", "choose", "up_to")
    if amount is not None:
        return {amount: 0.0}, kind and kind["kind"]
    if whole or (kind and kind.any(("many", "colour"))) or (c.has("hand") and not c.has("card")):
        return {"all": 0.0}, kind and kind["kind"]
    if kind:
        return {"all": 0.1, 1: 0.3}, kind["kind"]
    return {"all": 0.3, 2: 0.8} if c.has("many") else {1: 0.3}, None


def draw(c: Clause) -> Drafts:
    cost = 0.0
    if not c.says("draw", "get"):
        if c.has("hand", "card") and c.has("times") and not c.has("points", "n"):
            doubled = c.take("times") == 2
            c.allow("hand", "card", "has", "number")
            return drafts("draw", who=c.who(VICTIM | {"me": 0.8}), amount="all") if doubled else []
        if c.says("give"):
            cost = 0.0 if c.has("pile") else 0.7
        elif c.has(*VERBS, "own") or not (c.has("n", "amount") and c.has("who", "card")):
            return []
        else:
            cost = 1.0
    people = c.people()
    if people and "from" in people[0] and not c.before_verb(people[0]):
        return []
    if c.verb and "give" in c.verb:
        c.used.update(token for token in people if token["who"] == "me")
        if people[1:] and people[0]["who"] == "me":
            c.name(people[0])
        elif people and c.before_verb(people[0]) and "to" not in people[0]:
            return []
    usual = VICTIM | {"me": 1.2 if c.has("plus") else 0.6}
    mine = c.context.subject == "me" and not c.has("plus", "make")
    who = c.who({"me": 0.0, "next": 0.9} if mine else usual)
    c.allow("pile", "card", "get", "give", "extra", "draw")
    if till := c.take("till"):
        c.allow("has", "colour", "n" if c.take("n") in (None, 1) else "")
        if till == "named_colour":
            c.token("kind")
            return drafts("draw", cost, who=who, amount=till)
        return drafts("draw", cost, who=who, amount="until", cards=till)
    amount = _number(c)
    if c.has("replace") or (
        amount == 1 and not c.has("card", "new", "draw") and all("filler" in t for t in c.all("n"))
    ):
        return []
    if amount == 1 and c.has("new") and not c.has("card") and c.context.verb:
        return drafts("draw", cost, who=who, amount={"same": 0.0, 7: 0.3})
    if amount is None and c.has("hand") and c.take("times") == 2:
        amount = "all"
    if amount == "same" and not c.context.verb:
        amount = "all" if c.has("has", "hand") else None
        cost += 0 if amount else 5
    if amount is None and not (c.verb and "draw" in c.verb and not c.has("random")):
        return []
    if amount is None and c.has("hand") and c.context.verb:
        c.allow("hand")
        return drafts("draw", cost, who=who, amount={"same": 0.0, 7: 0.3})
    if isinstance(amount, int) and c.has("turns", "later"):
        c.allow("later", "turn")
        who = who if people or c.context.them else {"me": 0.0, "next": 0.5}
        return drafts("debt", cost + 0.3, who=who, amount=amount, due=c.take("turns") or {3: 0.2, 1: 0.4})
    if amount is None:
        amount = {c.context.amount: 0.3} if c.context.amount else {2: 0.6, 1: 0.8}
    return drafts("draw", cost, who=who, amount=amount)


def extra_draws(c: Clause) -> Drafts:
    if not (
        c.says("drawer") or (c.has("extra") and c.has("lasts", "whoever", "each_time", "round", "turns"))
    ):
        return []
    if not c.says("draw", "drawer") and not c.has("kind"):
        return []
    once = c.take("drawer") == "next"
    c.allow("draw", "get", "extra", "card", "whoever", "if", "pile", "comma")
    always = c.take("each_time")
    c.used.update(
        token for token in c.all("who") if token.any(("someone", "player")) or token["who"] == "same"
    )
    named = [token for token in c.people() if token not in c.used]
    who = c.name(named[0]) if named else {"everyone": 0.0}
    usual = {"use": 0.0} if once else {"round": 0.0, "lap": 0.4, "use": 0.8 if always else 0.3}
    amount = _number(c)
    return drafts("extra_draws", who=who, amount=amount or 1, lasts=c.lasts() or usual)


def discard(c: Clause) -> Drafts:
    if c.says("discard"):
        cost = 0.5 * (c.has("play") and c.has("extra"))  # to put down one more is to play it
    elif c.has("lose") and c.has("card", "n", "kind", "amount", "hand") and c.says("lose"):
        cost = 0.2
    elif c.has("pile", "discards") and c.has("hand", "card") and c.says("play"):
        cost = 0.4
    elif c.has("all", "many", "n") and c.has("card", "kind") and c.says("play"):
        cost = 1.0
    else:
        return []
    who = c.who({"me": 0.0, "everyone": 1.2, "next": 1.3})
    amount, cards = _leaving(c)
    c.allow("pile", "discards", "play", "extra", "back")
    picker = "chance" if c.take("random") else "me" if c.has("mine") and "me" not in who else None
    if "all" in amount and cards in ("named_colour", "wilds"):
        return drafts("discard", cost, who=who, amount=cards)
    return drafts("discard", cost, who=who, amount=amount, cards=cards, picker=picker)


def replace(c: Clause) -> Drafts:
    """Cards are thrown in for new ones."""
    if not (c.has("replace") or (c.has("swap", "change", "shuffle") and c.has("pile", "new"))):
        return []
    if c.has("kind", "n") and not c.has("card", "hand", "own", "new", "all"):
        return []
    c.says("replace", "swap", "change", "shuffle")
    c.allow("pile", "new", "draw", "get", "discard", "swap", "change")
    who = c.who({"me": 0.0, "next": 0.9, "everyone": 1.0})
    amount, cards = (
        _leaving(c) if c.has("card", "kind") and c.has("n", "kind", "amount", "a") else ({"all": 0.0}, None)
    )
    c.allow("hand", "card", "all")
    found = drafts("discard", who=who, amount={"all": 0.0} if "same" in amount else amount, cards=cards)
    return [
        (cost, (step, {"effect": "draw", "who": _again(step["who"]), "amount": "same"}))
        for cost, (step,) in found
    ]


def _again(who: str) -> str:
    return who if who in ("me", "everyone", "others") else "same"


def _besides_me(guesses: Guesses) -> Guesses:
    return {"others": 0.0} if "everyone" in guesses else guesses


def _marked(people: list[Token], *markers: str) -> Token | None:
    return next((token for token in reversed(people) if token.any(markers)), None)


def _hands_over(c: Clause) -> bool:
    """Cards go to someone, and no verb says how."""
    return c.has("hand") and c.has("to", "side_of") and not c.has(*VERBS, "get")


def give(c: Clause) -> Drafts:
    if not (c.says("give", "pass", "send") or _hands_over(c)):
        return []
    if c.verb and "give" not in c.verb and not c.has("card", "n", "kind", "amount"):
        return []
    people = c.people()
    receivers = [token for token in people if "from" not in token or "side_of" in token]
    to = _marked(receivers, "to", "side_of") or next(
        (t for t in receivers[::-1] if not c.before_verb(t)), None
    )
    source = next((token for token in people if token is not to), None)
    if to is None and source and "picked" in source:
        to, source = source, None
    if to is None and source and people[1:]:
        to = people[1]
    if source is None and c.context.subject not in (None, "me") and c.context.them:
        giver = {c.context.them: 0.0}
    else:
        giver = c.name(source) if source else {"me": 0.0}
    if to is None:
        receiver = c.them({"chosen": 0.0, "next": 0.2}) if "me" in giver else {"me": 0.2, "next": 0.9}
    else:
        receiver = c.name(to)
    if "me" in giver and "me" in receiver:
        giver = c.them({"chosen": 0.5, "next": 0.6})
    if "me" in giver or "me" in receiver:
        giver, receiver = _besides_me(giver), _besides_me(receiver)
    elif "everyone" in giver and to and to["who"] in _SIDES:
        return []
    amount, cards = _leaving(c)
    picker = "chance" if c.take("random") else "receiver" if c.has("mine") and "me" in receiver else None
    cost = 0.0 if c.has("card", "n", "kind", "amount", "hand") else 1.5
    if c.verb and "filler" in c.verb and not c.has("to", "a", "n"):
        return []  # the word is "of" here
    return drafts("give", cost, who=receiver, giver=giver, amount=amount, cards=cards, picker=picker)


def take(c: Clause) -> Drafts:
    c.says("steal", "get", "draw")
    people = c.people()
    source = _marked(people + (c.all("own") if c.has("hand") else []), "from")
    if not c.verb or "plus" in c.verb:
        return []
    plain = c.verb.any(("get", "draw"))
    if source is None and ("steal" in c.verb or c.has("hand")):
        source = next((token for token in people[::-1] if not c.before_verb(token)), None)
    theirs = c.context.them and (c.context.subject in (None, "me")) and c.has("card", "n")
    if plain and source is None and (not theirs or any(token["who"] != "me" for token in people)):
        return []
    to = next((token for token in people if token is not source), None)
    if source is None and to and to["who"] != "me" and not plain and not people[1:]:
        source, to = to, None
    receiver = c.name(to) if to else {"me": 0.0}
    if source:
        victim = c.name(source)
    else:
        victim = c.them({"chosen": 0.0, "next": 0.5}) if "me" in receiver else {"me": 0.3}
    if "me" in victim and "me" in receiver:
        receiver = c.them(VICTIM)
    victim = _besides_me(victim) if "me" in receiver else victim
    receiver = _besides_me(receiver) if "me" in victim else receiver
    picks = c.has("choose", "best") or bool(c.context.verb and c.context.verb.any(("look", "show")))
    amount, cards = _leaving(c)
    picker = {"receiver": 0.0, "chance": 0.6} if picks else {"chance": 0.0, "receiver": 0.7}
    if "me" in victim and "own" in (source or ()) and not c.has("steal", "draw"):
        picker = {"owner": 0.0, "chance": 0.1}
    if c.take("random") or "all" in amount:
        picker = {"chance": 0.0}
    sure = source and (source.any(("from", "to")) or c.has("hand"))
    cost = -0.5 if sure else 0.3 if plain else 0.0
    return drafts("take", cost, who=victim, receiver=receiver, amount=amount, cards=cards, picker=picker)


def swap(c: Clause) -> Drafts:
    if not (c.says("swap") or (c.has("hand", "card") and c.says("change"))) or c.has("seat"):
        return []
    people = c.people()
    if people and people[0]["who"] == "everyone" and (not people[1:] or people[1]["who"] in _SIDES):
        return []
    if people and "also" in people[0]:
        one, other = c.name(people[0]), {people[0]["also"]: 0.0}
    elif people[1:]:
        one, other = c.name(people[0]), c.name(people[1])
        c.allow("and")
    elif people and people[0]["who"] != "me":
        acts = c.before_verb(people[0]) and not people[0].any(("with", "picked", "to"))
        one, other = {"me": 0.0}, c.name(people[0])
        if acts and not c.has("own"):
            return _swaps(c, one, other) + _swaps(c, other, {"chosen": 0.4})
    else:
        c.used.update(people)
        one, other = {"me": 0.0}, c.them({"chosen": 0.0, "next": 0.6})
    return _swaps(c, one, other)


def _swaps(c: Clause, one: Guesses, other: Guesses) -> Drafts:
    if "me" in other:
        one, other = other, one
    some = any("filler" not in token for token in c.all("n")) or any("a" in token for token in c.all("card"))
    if some and "me" in one:
        amount, cards = _leaving(c)
        taken = drafts("take", who=other, amount=amount, cards=cards)
        return [(cost, (t, {"effect": "give", "who": "same", "amount": t["amount"]})) for cost, (t,) in taken]
    c.allow("hand", "card", "all", "pile", "choose", "change")
    return [] if some else drafts("swap", who=one, other=other)


def pass_(c: Clause) -> Drafts:
    if not (c.says("pass", "give", "swap", "change", "send") or _hands_over(c)) or c.has("seat"):
        return []
    everyone = next((token for token in c.people() if token["who"] == "everyone"), None)
    side = next((token for token in c.people() if token["who"] in _SIDES), None)
    plain = c.verb is not None and "pass" in c.verb
    if not (everyone or c.has("all", "several") or plain) or not c.has(
        "hand", "card", "n", "amount", "kind", "side_of"
    ):
        return []
    if everyone and ("to" in everyone or not (plain or side or c.before_verb(everyone))):
        return []
    c.used.update(token for token in (everyone, side) if token)
    direction = {_SIDES[side["who"]]: 0.0} if side else {"left": 0.3, "right": 0.6}
    amount, cards = _leaving(c)
    part = "whole" if "all" in amount or not c.has("n", "amount", "a") else next(iter(amount))
    cost = 0.0 if everyone or (side and "side_of" in side and part == "whole") else 0.6
    return drafts("pass", cost - 0.1, direction=direction, part=part, cards=cards)


def redeal(c: Clause) -> Drafts:
    if not (c.says("redeal") or (c.has("hand", "card", "who", "all") and c.says("shuffle"))) or c.has("seat"):
        return []
    c.allow("shuffle", "hand", "card", "all", "again", "pile", "random", "back", "new", "get", "and", "comma")
    c.allow("give", "discard", "has", "stop", "recall", "redeal")
    c.used.update(token for token in c.all("you") if c.has("amount"))
    c.used.update(token for token in c.all("who") if token["who"] in ("everyone", "same"))
    kept = c.has("amount") and c.take("amount") == "same"
    sizes = {"even": 0.0} if c.take("evenly") else {"same": 0.0} if kept else {"even": 0.0, "same": 0.4}
    people = [token for token in c.people() if token not in c.used]
    people.sort(key=lambda token: token["who"] == "me")
    if not people or people[0]["who"] == "me":
        return drafts("redeal", sizes=sizes, cards=c.take("kind"))
    who, other = c.name(people[0]), people[0]["also"] or (c.name(people[1]) if people[1:] else "me")
    return drafts("redeal", sizes=sizes, cards=c.take("kind"), who=who, other=other)


def even_out(c: Clause) -> Drafts:
    if not c.says("even_out"):
        return []
    c.allow("hand", "card", "has", "all", "amount")
    c.used.update(token for token in c.all("who") if token["who"] == "everyone")
    levelled = drafts("discard", 0.5, who="everyone", amount="smallest_hand")
    return drafts("redeal") + levelled + drafts("draw", 0.6, who="everyone", amount="largest_hand")


def recall(c: Clause) -> Drafts:
    if not (c.says("recall") or (c.has("discards") and c.says("get", "draw", "steal", "choose", "look"))):
        return []
    c.allow("discards", "card", "get", "draw", "back", "pile", "hand", "choose", "play", "look", "and")
    c.used.update(
        token for token in c.all("who") if token["who"] == "me" or token.any(("adjective", "someone"))
    )
    depths = [token["n"] for token in c.all("n") if token["n"] > 1]
    c.allow("n")
    last = any(token["who"] == "previous" for token in c.all("who")) or c.take("top")
    return drafts("recall", depth=depths[0] if depths else {1: 0.0, 5: 0.4} if last else {5: 0.0, 10: 0.4})
