"""What each seat may do. Buttons, computer players and timeouts all read this one list."""

from collections.abc import Iterable
from functools import cache, lru_cache

from bot.engine import prompts
from bot.engine.actions import ABSTAIN, ACCEPT, CATCH, CHALLENGE, DRAW, FORFEIT, PASS, UNO, VOTE, Action, Verb
from bot.engine.cards import CARDS, Card, Cards, Colour, Seat
from bot.engine.colours import Palette
from bot.engine.lasting import Lasting
from bot.engine.mutable_round import MutableRound
from bot.engine.round import Round
from bot.engine.ruleset import Answer, Offer, Ruleset, ruleset_of
from bot.engine.which import DIGITS

AnyRound = Round | MutableRound

_PLAYING = prompts.Turn | prompts.Drawn | prompts.Run | prompts.Extra | prompts.Penalty
_AS_THE_JOKER_SAYS = Answer(lambda offer: True)
_MOST_OFFERS = 8192
_action = lru_cache(maxsize=1024)(Action)
"""Makes an action that has no card. They are kept, since some prompts list dozens."""


def legal_actions(round: Round, seat: Seat) -> tuple[Action, ...]:
    """Everything the seat may do now, apart from leaving, which it always may."""
    try:
        listed = round._listed  # a move is mostly checked straight after it was listed
    except AttributeError:
        object.__setattr__(round, "_listed", listed := {})
    if seat not in listed:
        listed[seat] = _listed(round, seat)
    return listed[seat]


def _listed(round: Round, seat: Seat) -> tuple[Action, ...]:
    if seat not in round.order or type(round.prompt) is prompts.Over:
        return ()
    ruleset = ruleset_of(round.rules)
    if type(round.prompt) is prompts.Turn:
        actions = _turn(ruleset, round, seat) if seat == round.turn else _jump_ins(ruleset, round, seat)
    else:
        actions = _answers(ruleset, round, seat) if seat in round.awaited else []
    if ruleset.uno_call and (len(round.hands[seat]) <= 2 or ruleset.shedding):
        actions += _calls(ruleset, round, seat, actions)
    if round.exposed is not None and round.exposed != seat:
        actions.append(CATCH)
    if round.lasting:
        actions += _call_outs(round, seat)
    return tuple(actions)


def is_bluff(round: Round, seat: Seat, card: Card) -> bool:
    return ruleset_of(round.rules).is_bluff(card, round.hands[seat], round.colour)


def fitting(round: AnyRound, seat: Seat, cards: Iterable[Card]) -> list[Card]:
    """Those of `cards` that match the top card or the colour in force, or are wild for this seat."""
    fit = _matching(round.discard[0].symbol, round.colour)
    for rule in round.lasting:
        if rule.behaviour.frees and rule.holds_for(seat):
            fit |= _freed_by(rule)
    return [*filter(fit.__contains__, cards)]


@cache
def _matching(symbol: str, colour: Colour | None) -> frozenset[Card]:
    return frozenset(
        card for card in CARDS.values() if card.colour in (colour, None) or card.symbol == symbol
    )


@lru_cache(maxsize=256)
def _freed_by(rule: Lasting) -> frozenset[Card]:
    """The cards that a lasting rule lets its holder play on anything."""
    frees = rule.behaviour.frees
    return frozenset(card for card in CARDS.values() if frees and frees(rule, card))


def playable(round: AnyRound, seat: Seat, cards: Iterable[Card], hand: Cards | None = None) -> list[Card]:
    """Those of `cards` that the seat could play on an ordinary turn, from `hand` if one is given."""
    fit = fitting(round, seat, cards)
    return fit and _allowed(ruleset_of(round.rules), round, seat, fit, hand)


def answer_with(round: AnyRound, seat: Seat, penalty: prompts.Penalty, card: Card) -> Answer | None:
    """The way in which the card answers the total, if it does."""
    return _answering(round, seat, penalty, (card,)).get(card)


def _answering(round: AnyRound, seat: Seat, penalty: prompts.Penalty, cards: Cards) -> dict[Card, Answer]:
    """Those of the cards that answer the total, each with the way in which it does."""
    ruleset, last, fit = ruleset_of(round.rules), penalty.under or round.top, fitting(round, seat, cards)
    ways = {}
    for card in cards:
        if card in round.answering:
            ways[card] = _AS_THE_JOKER_SAYS
        elif way := _first_answer(ruleset, card, last, round.colour, card in fit):
            ways[card] = way
    return ways


@lru_cache(maxsize=_MOST_OFFERS)
def _first_answer(
    ruleset: Ruleset, card: Card, last: Card, colour: Colour | None, fits: bool
) -> Answer | None:
    return next((way for way in ruleset.answers if way.allows(Offer(card, last, colour, fits))), None)


def stackable(round: AnyRound, seat: Seat, penalty: prompts.Penalty | None = None) -> list[Card]:
    """The cards with which the seat could answer the total: this one, or else the one that is waiting."""
    ruleset = ruleset_of(round.rules)
    if not (ruleset.answers or round.answering):
        return []
    penalty = penalty or (
        round.prompt if isinstance(round.prompt, prompts.Penalty) else prompts.Penalty(0, seat)
    )
    if penalty.until:
        return []
    return _allowed(ruleset, round, seat, list(_answering(round, seat, penalty, round.hands[seat])))


def continuing(round: AnyRound, seat: Seat) -> list[Card]:
    """The cards with which the seat could go on with a run of the number on top."""
    symbol = round.top.symbol
    cards = [card for card in round.hands[seat] if card.symbol == symbol]
    return _allowed(ruleset_of(round.rules), round, seat, cards)


def _allowed(
    ruleset: Ruleset, round: AnyRound, seat: Seat, cards: list[Card], hand: Cards | None = None
) -> list[Card]:
    """Those of `cards` that no lasting rule forbids and no house rule bars."""
    if round.lasting:
        cards = _unforbidden(round, seat, cards, hand or round.hands[seat])
    if ruleset.bars:
        cards = _unbarred(ruleset, cards, hand or round.hands[seat], round.colour)
    return cards


def _unforbidden(round: AnyRound, seat: Seat, cards: list[Card], hand: Cards) -> list[Card]:
    for rule in round.lasting:
        if (forbids := rule.behaviour.forbids) and rule.holds_for(seat):
            if rule.behaviour.spares_a_stuck_hand and _stuck(round, seat, hand):
                continue
            cards = [card for card in cards if not forbids(rule, card)]
    return cards


def _unbarred(ruleset: Ruleset, cards: list[Card], hand: Cards, colour: Colour | None) -> list[Card]:
    for bar in ruleset.bars:
        cards = [card for card in cards if not bar(ruleset, card, hand, colour)]
    return cards


def _stuck(round: AnyRound, seat: Seat, hand: Cards) -> bool:
    """Whether every card of the hand is forbidden by a rule that spares such a hand."""
    sparing = [rule for rule in round.lasting if rule.behaviour.spares_a_stuck_hand and rule.holds_for(seat)]
    return all(any(r.behaviour.forbids and r.behaviour.forbids(r, card) for r in sparing) for card in hand)


def _turn(ruleset: Ruleset, round: Round, seat: Seat) -> list[Action]:
    cards = _allowed(ruleset, round, seat, fitting(round, seat, round.hands[seat]))
    return _play_or(DRAW, ruleset, round, seat, cards)


def _answers(ruleset: Ruleset, round: Round, seat: Seat) -> list[Action]:
    """The awaited seat's answers to any prompt but an ordinary turn."""
    match round.prompt:
        case prompts.Drawn() as drawn:
            return _play_or(PASS, ruleset, round, seat, [drawn.card])
        case prompts.Penalty() as penalty:
            plays = _plays(ruleset, round, seat, stackable(round, seat))
            return [*plays, ACCEPT, CHALLENGE] if penalty.at_issue else [*plays, ACCEPT]
        case prompts.Run():
            return [*_plays(ruleset, round, seat, continuing(round, seat)), PASS]
        case prompts.Extra(among):
            return [*_plays(ruleset, round, seat, list(among)), PASS]
    return _choices(ruleset, round, seat)


def _choices(ruleset: Ruleset, round: Round, seat: Seat) -> list[Action]:
    """The answers to a prompt at which no card is played."""
    match round.prompt:
        case prompts.NameNumber():
            return [_action(Verb.NUMBER, number=number) for number in DIGITS]
        case prompts.Ways(count=count):
            return [_action(Verb.WAY, number=way) for way in range(count)]
        case prompts.NameColour():
            return [_action(Verb.COLOUR, colour=colour) for colour in ruleset.deck.palettes[round.side]]
        case prompts.Swap():
            return [_action(Verb.SWAP, seat=other) for other in round.order if other != seat]
        case prompts.Choose(among):
            return [_action(Verb.CHOOSE, seat=other) for other in among]
        case prompts.Pointing():
            return [*(_action(Verb.CHOOSE, seat=other) for other in round.order if other != seat), ABSTAIN]
        case prompts.Picks() as picks if pick := picks.of(seat):
            return [_pick(card) for card in dict.fromkeys(pick.choices(round.hands[seat]))]
        case prompts.Ballot(dared=dared, blames=blames):
            unblamed = (other for other in dared if other != seat and (seat, other) not in blames)
            forfeit = [FORFEIT] if seat in dared else []
            return [*forfeit, *(_action(Verb.BLAME, seat=other) for other in unblamed), VOTE, ABSTAIN]
    return []


def _play_or(decline: Action, ruleset: Ruleset, round: Round, seat: Seat, cards: list[Card]) -> list[Action]:
    """The plays, and the way to decline them unless a play is forced."""
    actions = _plays(ruleset, round, seat, cards)
    if not ruleset.forced_play or _only_bluffs(ruleset, round, seat, cards):  # nobody is forced to bluff
        actions.append(decline)
    return actions


def _only_bluffs(ruleset: Ruleset, round: Round, seat: Seat, cards: list[Card]) -> bool:
    return all(ruleset.is_bluff(card, round.hands[seat], round.colour) for card in cards)


def _plays(ruleset: Ruleset, round: Round, seat: Seat, cards: list[Card]) -> list[Action]:
    actions: list[Action] = []
    if cards:
        ways = _ways_to_play(ruleset.deck.palettes[round.side], len(round.hands[seat]) == 1)
        for card in dict.fromkeys(cards) if len(cards) > 1 else cards:
            actions += ways[card]
    return actions


@cache
def _ways_to_play(palette: Palette, last: bool) -> dict[Card, tuple[Action, ...]]:
    """By card. Some wilds are played with a colour, which few of them need when they are the last card."""

    def colours(card: Card) -> tuple[Colour | None, ...]:
        return palette if card.names_colour and (card.draws_to_colour or not last) else (None,)

    return {card: tuple(Action(Verb.PLAY, card, each) for each in colours(card)) for card in CARDS.values()}


@cache
def _pick(card: Card) -> Action:
    return Action(Verb.PICK, CARDS[card])


def _jump_ins(ruleset: Ruleset, round: Round, seat: Seat) -> list[Action]:
    top = round.top
    if ruleset.jump_in and top.colour and top in round.hands[seat]:
        return _plays(ruleset, round, seat, _allowed(ruleset, round, seat, [top]))
    return []


def _call_outs(round: Round, seat: Seat) -> list[Action]:
    """A call-out may be made only while an ordinary turn is awaited, so that its vote interrupts nothing."""
    if not isinstance(round.prompt, prompts.Turn) or seat in dict(round.accusers):
        return []
    written = (rule for rule in round.lasting if rule.behaviour.voted_on)
    return [
        _action(Verb.CALL_OUT, seat=other, number=rule.number)
        for rule in written
        for other in round.order
        if other != seat and rule.holds_for(other)
    ]


def _calls(ruleset: Ruleset, round: Round, seat: Seat, actions: list[Action]) -> list[Action]:
    """UNO may be called with one card, or on one's own turn with two or with a play that leaves one."""
    hand = round.hands[seat]
    if len(hand) == 1:
        return [UNO]
    if seat != round.turn or not isinstance(round.prompt, _PLAYING):
        return []
    if len(hand) == 2:
        return [UNO]
    for action in actions:
        if action.card and action.card in ruleset.shedding and ruleset.left_after(action.card, hand) == 1:
            return [UNO]
    return []


def why_not(round: Round, seat: Seat, action: Action) -> str:
    """The reason for refusing an action that is not legal."""
    if round.over:
        return "round-over"
    if seat not in round.order:
        return "out-of-round" if seat in round.seated else "not-in-round"
    if action.verb in (Verb.UNO, Verb.CATCH):
        if not ruleset_of(round.rules).uno_call:
            return "calls-off"
        return "cannot-call" if action.verb is Verb.UNO else "nobody-exposed"
    if action.verb is Verb.CALL_OUT:
        return "called-out-lately" if seat in dict(round.accusers) else "no-call-out-now"
    if seat not in round.awaited:
        return "not-your-turn"
    if action.card and action.card not in round.hands[seat]:
        return "not-held"
    if action.verb is Verb.PLAY and isinstance(round.prompt, _PLAYING):
        return "not-playable"
    if (action, round.prompt.kind) in ((DRAW, "turn"), (PASS, "drawn")):
        return "must-play"
    return "not-asked"
