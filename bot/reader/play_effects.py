"""How to say each effect on turns, on what is seen and on what may be played."""

from bot.reader.clause import VICTIM, Clause, Drafts, Guesses, drafts
from bot.reader.tokens import VERBS

_COLOURS = ("red", "yellow", "green", "blue", "named_colour")


def skip(c: Clause) -> Drafts:
    if not c.says("skip"):
        if c.has("turn", "round") and c.says("lose", "pass"):
            pass
        elif c.has("not") and not c.has("kind", "draw", "card") and c.says("play", "turn"):
            c.take("not")
        elif c.has("ban") and c.has("who") and not c.has("kind") and c.says("ban"):
            pass
        elif c.has("card", "hand", "n", "side_of", "kind", "amount") or not c.says("pass"):
            return []
    who = c.who(VICTIM)
    if "everyone" in who:
        who = {"others": 0.0}
    c.allow("turn", "round", "lose", "play", "pass", "send", "get")
    turns = c.take("times") or c.take("turns") or (None if c.has("card", "plus") else c.take("n"))
    c.used.update(token for token in c.all("lasts") if token["lasts"] == "lap")
    return drafts("skip", who=who, turns=turns)


def go_again(c: Clause) -> Drafts:
    """Another turn is everyone else being skipped, and another card is its own effect."""
    more = c.has("again", "extra") or c.has("times")
    if not (c.says("go_again") or (more and c.says("play")) or (c.has("n") and c.says("play"))):
        return []
    c.allow("again", "extra", "play", "get", "turn", "card", "has", "discard")
    c.used.update(token for token in c.all("who") if token["who"] == "me" or "adjective" in token)
    count = c.take("turns") or c.take("times") or c.take("n") or 1
    if c.has("card", "kind"):
        one_more = drafts("again", cards=c.take("kind"))
        return [(cost + 0.4 * (count > 1), steps * min(count, 7)) for cost, steps in one_more]
    if not more and not c.has("go_again"):
        return []
    turns = count - 1 if count > 1 and not c.has("extra", "again", "go_again") else count
    return drafts("skip", who="others", turns=turns) + (drafts("again", 0.4) if turns == 1 else [])


def skip_ahead(c: Clause) -> Drafts:
    people = c.people()
    jumps = (
        c.has("skip", "pass", "give") and any("to" in token for token in people) and not c.has("card", "n")
    )
    goes = c.has("play", "turn") and people[1:] and people[-1]["who"] == "next"
    if not (
        c.says("skip_ahead")
        or (jumps and c.says("skip", "pass", "give"))
        or (goes and c.says("play", "turn"))
    ):
        return []
    c.allow("turn", "play", "choose", "whoever", "skip", "get")
    c.used.update(token for token in people if token["who"] in ("next", "me"))
    named = [token for token in people if token not in c.used]
    who = c.name(named[0]) if named else {"chosen": 0.0}
    return drafts("skip_ahead", 0.0 if c.has("skip_ahead", "turn", "play") else 0.4, who=who)


def reverse(c: Clause) -> Drafts:
    if not c.says("reverse"):
        return []
    c.allow("change", "play", "turn", "back", "swap", "round", "seat")
    return drafts("reverse")


def reseat(c: Clause) -> Drafts:
    if not (c.says("reseat") or (c.has("seat") and c.says("shuffle", "swap", "change", "random"))):
        return []
    c.allow("seat", "random", "shuffle", "swap", "change", "turn", "play", "get", "new", "all")
    c.used.update(token for token in c.all("who") if token["who"] == "everyone")
    return [] if any(t not in c.used for t in c.people()) else drafts("reseat")


def copy(c: Clause) -> Drafts:
    if not c.says("copy"):
        return []
    c.allow("card", "play", "again", "discards", "top", "pile", "whoever")
    c.used.update(
        token for token in c.tokens if token["who"] in ("previous", "me") or token["kind"] == "actions"
    )
    return drafts("copy")


def multiply(c: Clause) -> Drafts:
    if not (c.has("times") and c.has("points", "round", "lasts")) or c.has("hand", "draw"):
        return []
    c.allow("points", "round", "all", "get", "card")
    c.used.update(token for token in c.tokens if token["lasts"] == "round" or token["who"] == "everyone")
    return drafts("multiply", factor=c.take("times"))


def reveal(c: Clause) -> Drafts:
    if not c.says("face_up", "show", "look") or c.has("pile") or any("a" in t for t in c.all("card")):
        return []
    assert c.verb
    c.allow("hand", "card", "all", "play", "show", "look", "has", "get", "discard")
    if any(token["cannot"] == "clock" for token in c.all("cannot")) and "face_up" not in c.verb:
        c.allow("cannot", "n")  # "for 5 seconds" is a glimpse, which is all that a reveal gives
    people, looks = c.people(), "look" in c.verb
    if looks:
        viewer = next((t for t in people if c.before_verb(t) and t["who"] in ("me", "everyone")), None)
        viewer = viewer or next((t for t in people if t["who"] == "me" and people[1:]), None)
        if viewer and viewer["who"] == "everyone" and not people[1:] and not c.has("own"):
            viewer = None
    else:
        after = [t for t in people if "to" in t or not c.before_verb(t) or (t["who"] == "me" and people[1:])]
        viewer = next(
            (t for t in after if t["who"] in ("me", "everyone", "others") and "from" not in t), None
        )
    if viewer:
        c.name(viewer)
    who = c.who({"chosen": 0.0, "next": 0.3} | ({} if looks else {"me": 0.6}))
    private = viewer["who"] == "me" if viewer else looks
    if private and "everyone" in who:
        who = {"others": 0.0}
    lasts = c.lasts()
    if lasts or "face_up" in c.verb:
        lying = drafts("face_up", 0.8 * private, who=who, lasts=lasts or {"round": 0.0, "lap": 0.2})
        return lying + ([] if lasts else drafts("reveal", 0.5, who=who, to="table"))
    to: Guesses = {"me": 0.0} if private else {"table": 0.0}
    if not viewer and not looks and "me" not in who:
        to["me"] = 0.6
    return drafts("reveal", who=who, to=to)


def ban(c: Clause) -> Drafts:
    if not c.has("kind") or not (c.says("ban") or c.has("not")):
        return []
    c.take("not")
    c.says("play")
    c.allow("card", "all", "discard", "and", "or", "comma")
    kinds = list(dict.fromkeys(token["kind"] for token in c.all("kind")))
    c.used.update(c.all("kind"))
    who = c.who({"everyone": 0.0, "next": 0.6})
    lasts = c.lasts() or {"usual": 0.0} | ({} if kinds[0] in _COLOURS else {"round": 0.7})
    found = []
    for cost, (step,) in drafts("ban", who=who, lasts=lasts):
        if step["lasts"] == ("lap" if step["who"] == "everyone" else 1):
            step["lasts"] = "usual"
        found.append((cost, tuple(step | {"what": kind} for kind in kinds)))
    return found


def only_colour(c: Clause) -> Drafts:
    colour = next((token for token in c.all("kind") if token["kind"] in _COLOURS), None)
    if c.has("only") and c.has("play") and [token["kind"] for token in c.all("kind")] == ["numbers"]:
        c.allow("only", "kind", "play", "card")
        banned = drafts("ban", who=c.who({"everyone": 0.0, "next": 0.6}), lasts=c.lasts() or "usual")
        return [(cost, (step | {"what": "actions"}, step | {"what": "wilds"})) for cost, (step,) in banned]
    if not colour or not (c.take("only") or (c.has("must") and c.has("play"))):
        return []
    c.says("play")
    c.allow("card", "all", "discard")
    if c.has("only"):
        c.take("not")
    who = c.who({"everyone": 0.0, "next": 0.8})
    usual = {"my_turn": 0.0, "lap": 0.2} if "everyone" in who else {1: 0.0, "my_turn": 0.3}
    return drafts("only_colour", who=who, colour=c.take("kind"), lasts=c.lasts() or usual)


def wild_colour(c: Clause) -> Drafts:
    colour = next((token for token in c.all("kind") if token["kind"] in _COLOURS), None)
    wilds = [token for token in c.all("kind") if token["kind"] in ("wilds", "jokers")]
    if not colour or not (
        c.says("wild_colour") or (wilds and not any(t.any(VERBS) and t.weight for t in c.tokens))
    ):
        return []
    c.used.update((*wilds, *(token for token in c.all("kind") if token["kind"] == colour["kind"])))
    c.allow("play", "card", "all", "change")
    who, lasts = c.who({"everyone": 0.0, "me": 0.7}), c.lasts() or {"lap": 0.0, "round": 0.3}
    return drafts("wild_colour", 0.2, who=who, colour=colour["kind"], lasts=lasts)


def safe(c: Clause) -> Drafts:
    if not c.says("safe", "shield"):
        spared = c.has("not") and c.has("draw", "attacked") and (c.has("attacked") or not c.has("play"))
        if not (spared and c.says("draw", "attacked")) and not (c.has("lasts", "turns") and c.says("cancel")):
            return []
    c.take("not")
    c.allow(
        "safe", "shield", "cancel", "draw", "card", "get", "attacked", "all", "play", "comma", "and", "or"
    )
    c.used.update(t for t in c.tokens if t.any(("plus", "someone")) or t["kind"] == "draws" or "drawer" in t)
    once = [
        t for t in c.tokens if (t["who"] == "next" and "adjective" in t) or t["times"] == 1 or "once" in t
    ]
    c.used.update(once)
    named = [token for token in c.people() if token not in c.used]
    mine = [token for token in named if token["who"] == "me"]
    c.used.update(token for token in named if mine and "not" in token)
    who = c.name((mine or named)[0]) if named else {"me": 0.0}
    lasts = c.lasts()
    if lasts is None and "me" in who:
        return drafts("shield") + ([] if once else drafts("safe", 0.4, lasts={"lap": 0.0, "round": 0.4}))
    return drafts("safe", who=who, lasts=lasts or {"use": 0.0 if once else 0.3, "lap": 0.1})


def linked(c: Clause) -> Drafts:
    echoed = c.has("too") and c.has("each_time", "if") and c.has("draw")
    if not (c.says("linked") or (echoed and c.says("draw"))):
        return []
    c.allow("draw", "get", "each_time", "if", "too", "and", "comma", "stop", "card", "amount", "whoever")
    people = [token for token in c.people() if "filler" not in token]
    c.used.update(t for t in c.tokens if t["n"] == 1 or t["who"] in ("others", "same"))
    named = list({t["who"]: t for t in people if t["who"] not in ("others", "same")}.values())
    one: Guesses = {"chosen": 0.0}
    other: Guesses = {"chosen": 0.0}
    if named and "also" in named[0]:
        one, other = c.name(named[0]), {named[0]["also"]: 0.0}
    elif named[1:]:
        one, other = c.name(named[0]), c.name(named[1])
    elif named:
        one, other = {"me": 0.0}, c.name(named[0]) | ({"chosen": 0.0} if named[0]["who"] == "me" else {})
        other.pop("me", None)
    if "me" in other:
        one, other = other, one
    return drafts("linked", who=one, other=other, lasts=c.lasts() or {"wild": 0.0, "round": 0.1, "lap": 0.6})
