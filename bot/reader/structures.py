"""Reads a whole rule: plain effects, a condition, chance, a choice, or an answer to a draw card."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from bot.reader.clause import VICTIM, Context, Guesses, Option, Step, best
from bot.reader.sequences import Sequences, TooInvolved
from bot.reader.tokens import BREAKS, VAGUE_VERBS, VERBS, Token

_SEVERAL = ("others", "everyone", "holders", "lackers", "smallest", "largest")
_ANSWERS = {"return": "return", "send": "send", "pass": "pass", "cancel": "cancel", "shield": "cancel"}


def structures(tokens: list[Token], sequences: Sequences) -> list[Option]:
    """The best readings. Raises `TooInvolved` if the time ran out before there was any."""
    options: list[Option] = []
    try:
        for structure in (_answer, _condition, _chance, _plain, _choice, _titled):
            options += [option for option in structure(tokens, sequences) if option.steps or option.answer]
    except TooInvolved:
        if not best(options, 1):
            raise
    return best(options, 20)


def _plain(tokens: list[Token], sequences: Sequences) -> Iterator[Option]:
    yield from sequences.read(tokens, Context())


def _titled(tokens: list[Token], sequences: Sequences) -> Iterator[Option]:
    """A rule may follow a name, such as "Russian roulette:", whose words mean nothing."""
    end = next((at for at, token in enumerate(tokens) if token.any(("comma", "stop"))), 0)
    title, rest = tokens[:end], tokens[end + 1 :]
    fields = ("who", "n", "not", "test", "lasts", "turns", "till", "cannot", "attacked", "if", "whoever")
    if not title or any(token.any(fields) and token.weight + ("not" in token) for token in title):
        return
    if "colon" in tokens[end] or any("unknown" in token for token in title):
        unused = Option(1.6, (), (Token({"unknown": True}, title[0].start, title[-1].end),))
        for structure in (_answer, _plain):
            yield from (unused.then(option) for option in structure(rest, sequences))


def _split(tokens: list[Token], *senses: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.any(senses):
            parts.append([])
        else:
            parts[-1].append(token)
    return [
        part
        for part in parts
        if any(not token.any(BREAKS) and (token.weight or "nothing" in token) for token in part)
    ]


def _acts(tokens: list[Token]) -> bool:
    return any(token.any(VERBS | VAGUE_VERBS | {"act"}) and "filler" not in token for token in tokens)


def _named(tokens: list[Token]) -> Token | None:
    return next((token for token in tokens if "who" in token and not token.any(("own", "filler"))), None)


def _ways(parts: list[list[Token]], sequences: Sequences, context: Context) -> list[list[Option]]:
    """The likeliest combinations of a reading for each way. Later ways may lean on the first."""
    combinations = []
    for first in _meant(parts[0], sequences, context)[:3]:
        whos = [step["who"] for step in first.steps if "who" in step]
        them = context.them or next((who for who in whos if who != "me"), None)
        subject = context.subject or first.context.subject or (whos[0] if whos else None)
        later = first.context._replace(subject=subject, them=them)
        rest = [_meant(part, sequences, later)[: 2 if len(parts) < 4 else 1] for part in parts[1:]]
        combinations += [[first, *others] for others in product(*rest)]
    return combinations


def _meant(tokens: list[Token], sequences: Sequences, context: Context) -> list[Option]:
    if not tokens or any("nothing" in token for token in tokens):
        return [Option(context=context)]
    return [option for option in sequences.read(tokens, context) if option.steps]


def _branch(before: Option, branch: Step, ways: list[Option], cost: float) -> Option:
    again = branch.get("who") if branch.get("who") not in ("me", "everyone", "others") else None
    step = branch | {
        "ways": [
            [s | {"who": "same"} if again and s.get("who") == again else s for s in way.steps] for way in ways
        ]
    }
    lost = tuple(token for way in ways for token in way.lost)
    return before.then(Option(cost + sum(way.cost for way in ways), (step,), lost))


def _opening(tokens: list[Token], sequences: Sequences) -> tuple[Option, Token | None]:
    """What comes before a branch: some effects, or else only someone's name."""
    named = None if _acts(tokens) else _named(tokens)
    rest = [token for token in tokens if token is not named and not token.any(("colour", "choose"))]
    rest = (
        [token for token in rest if not str(token["kind"]).startswith("named")] if not _acts(rest) else tokens
    )
    return next(iter(sequences.read(rest, Context())), Option(99)), named


def _condition(tokens: list[Token], sequences: Sequences) -> Iterator[Option]:
    tests = [place for place, token in enumerate(tokens) if "test" in token]
    if not tests:
        return
    test, head, rest = tokens[tests[0]], tokens[: tests[0]], tokens[tests[0] + 1 :]
    turn = next((at for at, token in enumerate(rest) if token.any(("else", "test"))), len(rest))
    yes, no = rest[:turn], rest[turn + 1 :]
    trailing = not _acts(yes)
    if trailing:
        head, yes = [], head + yes
    before, named = _opening(head, sequences)
    named = named or (_named(yes) if trailing else None)
    who: Guesses = {test["tested"]: 0.0}
    if test["tested"] in (None, "same"):
        earlier = before.context.them
        who = {named["who"]: 0.0} if named else {earlier: 0.0} if earlier else VICTIM | {"me": 0.6}
    if "you" in test and not named:
        who |= {"everyone": 0.4, "next": 0.6}
    if "holding" in test:
        branch = {"effect": "if", "test": "lacks" if test["lacking"] else "holds", "cards": test["holding"]}
    else:
        at, size = test["at"], test["size"]
        if test["lacking"]:
            at, size = ("at_most", size - 1) if at == "at_least" else ("at_least", size + 1)
        branch = {"effect": "if", "test": f"players_{at}" if test["of_players"] else at, "size": size}
    for tested, cost in who.items():
        context = Context("me") if tested == "me" else Context(tested, "same")
        if test["of_players"]:
            context = Context()
        for ways in _ways([yes, no], sequences, context):
            if (
                "holding" in test
                and tested in ("everyone", "chosen")
                and not no
                and "picked" not in (named or test)
            ):
                yield before.then(_on_holders(ways[0], test), cost - 0.1)
            yield _branch(before, branch | ({} if test["of_players"] else {"who": tested}), ways, cost)


def _on_holders(way: Option, test: Token) -> Option:
    """ "If anyone has a 7, they draw" needs no branch."""
    first, *rest = way.steps or ({},)
    if first.get("who") != "same":
        return Option(99)
    holders = {"who": "lackers" if test["lacking"] else "holders", "holding": test["holding"]}
    return replace(way, steps=(first | holders, *rest))


def _alternatives(tokens: list[Token]) -> Iterator[tuple[list[list[Token]], float]]:
    """The ways in "A or B", and in "A, B or C"."""
    parts = _split(tokens, "or", "else", "side")
    listed = _split(tokens, "or", "else", "side", "comma", "stop")
    if len(listed) > len(parts) and not any("side" in token for token in tokens):
        yield listed, -0.3 * (len(listed) - 2) if len(parts) > 1 else 0.8
    if len(parts) > 1:
        yield parts, 0.0


def _chance(tokens: list[Token], sequences: Sequences) -> Iterator[Option]:
    sides = any("side" in token for token in tokens)
    marks = [t for t in tokens if t.any(("coin", "side")) or (sides and t["amount"] == "die")]
    marks = marks or [token for token in tokens if "random" in token and not token.any(("card", "who"))]
    if not marks:
        return
    place = tokens.index(marks[0])
    head, rest = tokens[:place], tokens[place:]
    if not _acts(rest) or not any(token.any(BREAKS) for token in head[-1:]):
        head, rest = [], tokens
    rest = [t for t in rest if "side" in t or not (t in marks or t.any(("if", "random", "either")))]
    while (opener := next((at for at, t in enumerate(rest) if t.any(BREAKS | {"side"})), 0)) and not _acts(
        rest[:opener]
    ):
        head, rest = head + rest[:opener], rest[opener:]
    before, named = _opening(head, sequences)
    context = Context(named["who"], None if named["who"] == "me" else named["who"]) if named else Context()
    shapes = list(_alternatives(rest))
    if (
        "random" not in marks[0]
        and not any(t["who"] == "random" for t in rest)
        and len(_split(rest, "or", "else", "side")) == 1
    ):
        shapes.append(([rest, []], 0.3))
    for parts, cost in shapes:
        for ways in _ways(parts, sequences, context):
            yield _branch(before, {"effect": "chance"}, ways, cost)


def _choice(tokens: list[Token], sequences: Sequences) -> Iterator[Option]:
    if not any("or" in token for token in tokens):
        return
    rest = [token for token in tokens if "either" not in token and (_acts([token]) or "choose" not in token)]
    opener = next((at for at, token in enumerate(rest) if token.any(BREAKS)), 0)
    head, rest = (rest[:opener], rest[opener:]) if not _acts(rest[:opener]) else ([], rest)
    named = _named(head)
    if not named and not any("mine" in token for token in tokens):
        first = next((token for token in rest if token.weight and not token.any(BREAKS)), None)
        named = first if first and "who" in first and not first.any(("to", "from")) else None
    before = _opening([token for token in head if token["n"] != 1], sequences)[0]
    chooser = named["who"] if named else "me"
    rest = [token for token in rest if token is not named or "not" in token]
    if chooser in _SEVERAL:
        yield from _cards_or_draw(rest, sequences, chooser)
        return
    choosers = {chooser: 0.0} if named or any("choose" in t for t in tokens) else {"me": 0.0, "next": 0.2}
    for (parts, cost), (who, doubt) in product(_alternatives(rest), choosers.items()):
        context = Context("me") if who == "me" else Context(who, "same")
        for ways in _ways(parts, sequences, context):
            if {step["effect"] for way in ways for step in way.steps} in (
                {"dare", "draw"},
                {"written", "draw"},
            ):
                continue  # the draw is the forfeit
            yield _branch(before, {"effect": "choice", "who": who}, ways, cost + doubt + 0.5)


def _cards_or_draw(tokens: list[Token], sequences: Sequences, who: str) -> Iterator[Option]:
    """ "Everyone discards a red or draws 2": those who cannot do the first do the second."""
    if len(parts := _split(tokens, "or")) == 2:
        for shed, draw in _ways(parts, sequences, Context(who, who)):
            if (
                len(shed.steps) == 1
                and draw.steps
                and shed.steps[0]["effect"] == "discard"
                and (cards := shed.steps[0].get("cards"))
            ):
                lackers = draw.steps[0] | {"who": "lackers", "holding": cards}
                yield replace(draw, steps=(lackers, *draw.steps[1:])).then(shed, 0.5)


def _answer(tokens: list[Token], sequences: Sequences) -> Iterator[Option]:
    turn = next((at for at, token in enumerate(tokens) if "else" in token), len(tokens))
    said, otherwise = tokens[:turn], tokens[turn + 1 :]
    attacks = [
        t for t in said if "attacked" in t or t["kind"] == "draws" or ("plus" in t and t["n"] in (2, 4))
    ]
    verbs = {does for token in said for sense, does in _ANSWERS.items() if sense in token}
    people = {token["who"] for token in said if "who" in token and not token.any(("someone", "filler"))}
    plainly = any(token.any(("attacked", "kind")) for token in attacks)
    if (any("back" in t for t in said) and attacks) or (plainly and any("reverse" in t for t in said)):
        verbs.add("return")
    if plainly and not verbs and people & {"next", "chosen"} and any("attacked" in t for t in said):
        verbs.add("pass")
    if plainly and not verbs and all(any(sense in t for t in said) for sense in ("not", "attacked", "draw")):
        verbs.add("cancel")
    if attacks and not verbs and any("instead" in t for t in said):
        verbs.add("send" if people & {"chosen", "next"} else "return")
    drawn = any("draw" in token for token in said)
    if not verbs or not (attacks or (drawn and verbs & {"return", "cancel"}) or "return" in verbs):
        return
    if not attacks and verbs == {"cancel"} and people - {"me", "same"}:
        return  # an answer spares only its own player
    if "return" in verbs:
        does = "return"
    elif verbs & {"send", "pass"}:
        does = "send" if "chosen" in people or any("someone" in t and "to" in t for t in said) else "pass"
        does = "return" if "previous" in people else does
    else:
        does = "cancel"
    added = [t for t in said if "n" in t and "filler" not in t and t not in attacks[:1] and "kind" not in t]
    verb = next((t for t in said if t.any((*_ANSWERS, "back"))), said[0])
    added = [t for t in added if t.start > verb.start and (attacks[:1] and t is not attacks[0])]
    added = [t for t in added if not ("plus" in t and said[said.index(t) - 1].any(("or", "plus", "kind")))]
    adds = "double" if any(t["times"] == 2 for t in said) else added[-1]["n"] if added else 0
    foreign = {
        "cannot",
        "act",
        "lasts",
        "turns",
        "unknown",
        "skip",
        "swap",
        "look",
        "points",
        "hand",
    }
    lost = tuple(token for token in said if token.any(foreign) and not token.any(tuple(_ANSWERS)))
    cost = sum(token.weight for token in lost) + (0.0 if attacks or drawn else 1.0)
    cost += 0.4 * any("shield" in t or (t["who"] == "next" and does == "cancel") for t in said)
    answer = Option(cost, (), lost, answer={"does": does, "adds": 0 if does == "cancel" else adds})
    for ordinary in _meant(otherwise, sequences, Context()):
        yield answer.then(ordinary)
    if does == "cancel" and not otherwise:
        yield Option(cost + 0.3, ({"effect": "shield"},), lost)
