"""How to say each effect that counts cards, singles players out, or waits in the draw pile."""

from bot.reader.clause import VICTIM, Clause, Drafts, drafts


def counted(c: Clause) -> Drafts:
    """One card for each of some kind in a hand, or as many as a hand holds."""
    count, people = c.token("count"), c.people()
    if count:
        cards, whose = count["count"], count["whose"]
    elif any(token["amount"] == "same" for token in c.all("amount")) and (people[1:] or c.has("kind")):
        c.take("amount")
        cards, whose = c.take("kind") or "any", people[-1]["who"] if people[1:] else None
        c.used.update(people[1:])
        whose = whose or next((token["who"] for token in c.all("own")), None)
    else:
        return []
    effect = "draw" if c.says("draw", "get") else "discard" if c.says("discard") else None
    if effect is None or c.take("n") not in (None, 1):
        return []
    c.allow("card", "has", "hand", "pile", "extra")
    found: Drafts = []
    for cost, (step,) in drafts(
        effect, who=c.who(VICTIM if effect == "draw" else {"me": 0.0}), amount="same"
    ):
        theirs = {step["who"]: 0.0} | ({} if whose else {"me": 0.3})
        for doubt, (counting,) in drafts(
            "count", who=theirs if whose in (None, "same") else whose, cards=cards
        ):
            varies = counting["who"] == step["who"] and step["who"] in ("chosen", "random")
            found.append((cost + doubt, (counting, step | {"who": "same"} if varies else step)))
    return found


def point(c: Clause) -> Drafts:
    if not c.says("point") or not c.token("draw", "get", "skip", "out"):
        return []
    each = c.has("per", "amount") or not c.has("n", "skip", "out")
    c.used.update(token for token in c.tokens if token.any(("who", "whoever", "extreme", "per", "choose")))
    c.allow("and", "comma", "stop", "card", "amount", "get", "turn", "has")
    if c.has("skip", "out"):
        c.allow("skip", "out")
        outcome = {"effect": "skip" if c.has("skip") else "out"}
    else:
        count = c.take("n")
        if each and count not in (None, 1):
            return []
        outcome = {"effect": "draw", "amount": "same" if each else count}
    pointed = drafts("point", singles_out={"all": 0.0, "most": 0.4} if each else "most")
    return [(cost, (*steps, outcome | {"who": "same"})) for cost, steps in pointed]


def out(c: Clause) -> Drafts:
    if not c.says("out") or c.has("card", "kind", "back", "again"):
        return []
    c.allow("round", "play", "get")
    c.used.update(token for token in c.all("lasts") if token["lasts"] == "round")
    return drafts("out", who=c.who(VICTIM))


def when_drawn(c: Clause) -> Drafts:
    if not c.says("when_drawn"):
        return []
    c.allow("draw", "get", "show", "extra", "card", "and", "comma", "stop", "if", "whoever", "pile")
    c.used.update(token for token in c.all("who") if token["who"] in ("me", "same", "everyone"))
    count = c.take("n") or (1 if c.has("a") else None)
    return drafts("when_drawn", 0 if count else 1.5, amount=count or 0) if count or c.has("show") else []
