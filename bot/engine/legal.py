"""What each seat may do. Buttons, computer players and timeouts all read this one list."""

from collections.abc import Iterable

from bot.engine.actions import (
    ABSTAIN,
    ACCEPT,
    CATCH,
    CHALLENGE,
    DRAW,
    FORFEIT,
    PASS,
    UNO,
    VOTE,
    Action,
    Verb,
)
from bot.engine.cards import CARDS, WILD, WILD_DRAW_FOUR, Card, Colour, Face, Seat, holds, without
from bot.engine.prompts import Ballot, Choose, Drawn, NameColour, Penalty, Picks, Swap, Turn
from bot.engine.round import Round

NAMES_COLOUR = (WILD, WILD_DRAW_FOUR)
"""The cards whose colour is named as part of the play."""

_PLAIN = {card: Action(Verb.PLAY, card) for card in CARDS.values()}
_NAMED = {card: [Action(Verb.PLAY, card, colour) for colour in Colour] for card in NAMES_COLOUR}


def legal_actions(round: Round, seat: Seat) -> tuple[Action, ...]:
    """Everything the seat may do now, apart from leaving, which it always may."""
    if round.over or seat not in round.order:
        return ()
    actions = _answers(round, seat) if seat in round.awaited else _jump_ins(round, seat)
    if _may_call(round, seat):
        actions.append(UNO)
    if round.exposed not in (None, seat):
        actions.append(CATCH)
    return tuple(actions)


def is_bluff(round: Round, seat: Seat, card: Card) -> bool:
    return card.face is Face.DRAW_FOUR and holds(round.hands[seat], round.colour)


def playable(round: Round, seat: Seat, cards: Iterable[Card]) -> list[Card]:
    """Those of `cards` that the seat could put on the discards on an ordinary turn."""
    colour, symbol = round.colour, round.top.symbol
    return _allowed(round, seat, [c for c in cards if c.colour in (colour, None) or c.symbol == symbol])


def stackable(round: Round, seat: Seat) -> list[Card]:
    """The cards with which the seat could pass on the draw card that lies on top."""
    stacking = round.rules.stacking
    if stacking == "off":
        return []
    return _allowed(
        round,
        seat,
        [
            card
            for card in round.hands[seat]
            if card.face is round.top.face
            or (stacking == "mixed" and card.face is Face.DRAW_FOUR)
            or (stacking == "mixed" and card.face is Face.DRAW_TWO and card.colour is round.colour)
        ],
    )


def _allowed(round: Round, seat: Seat, cards: list[Card]) -> list[Card]:
    for ban in round.bans:
        cards = [card for card in cards if not ban.forbids(seat, card)]
    if round.rules.no_bluff:
        cards = [card for card in cards if not is_bluff(round, seat, card)]
    return cards


def _answers(round: Round, seat: Seat) -> list[Action]:
    match round.prompt:
        case Turn():
            return _play_or(DRAW, round, seat, playable(round, seat, round.hands[seat]))
        case Drawn(card):
            return _play_or(PASS, round, seat, [card])
        case Penalty(at_issue=at_issue):
            return [*_plays(round, seat, stackable(round, seat)), ACCEPT, *([CHALLENGE] if at_issue else [])]
        case NameColour():
            return [Action(Verb.COLOUR, colour=colour) for colour in Colour]
        case Swap():
            return [Action(Verb.SWAP, seat=other) for other in round.order if other != seat]
        case Choose(among):
            return [Action(Verb.CHOOSE, seat=other) for other in among]
        case Picks() as picks if pick := picks.of(seat):
            return [Action(Verb.PICK, card) for card in dict.fromkeys(without(round.hands[seat], pick.cards))]
        case Ballot(dared=dared, blames=blames):
            unblamed = (other for other in dared if other != seat and (seat, other) not in blames)
            forfeit = [FORFEIT] if seat in dared else []
            return [*forfeit, *(Action(Verb.BLAME, seat=other) for other in unblamed), VOTE, ABSTAIN]
    return []


def _play_or(decline: Action, round: Round, seat: Seat, cards: list[Card]) -> list[Action]:
    # Nobody is ever forced to bluff.
    forced = round.rules.forced_play and not all(is_bluff(round, seat, card) for card in cards)
    return _plays(round, seat, cards) + ([] if forced else [decline])


def _plays(round: Round, seat: Seat, cards: list[Card]) -> list[Action]:
    last = len(round.hands[seat]) == 1
    actions: list[Action] = []
    for card in dict.fromkeys(cards):
        actions += _NAMED[card] if card in _NAMED and not last else [_PLAIN[card]]
    return actions


def _jump_ins(round: Round, seat: Seat) -> list[Action]:
    top = round.top
    if round.rules.jump_in and isinstance(round.prompt, Turn) and top.colour and top in round.hands[seat]:
        return _plays(round, seat, _allowed(round, seat, [top]))
    return []


def _may_call(round: Round, seat: Seat) -> bool:
    size = len(round.hands[seat])
    about_to_play = size == 2 and seat == round.turn and isinstance(round.prompt, Turn | Drawn | Penalty)
    return round.rules.uno_call and (size == 1 or about_to_play)


def why_not(round: Round, seat: Seat, action: Action) -> str:
    """The reason for refusing an action that is not legal."""
    if round.over:
        return "round-over"
    if seat not in round.order:
        return "not-in-round"
    if action.verb in (Verb.UNO, Verb.CATCH):
        if not round.rules.uno_call:
            return "calls-off"
        return "cannot-call" if action.verb is Verb.UNO else "nobody-exposed"
    if seat not in round.awaited:
        return "not-your-turn"
    if action.card and action.card not in round.hands[seat]:
        return "not-held"
    if action.verb is Verb.PLAY and isinstance(round.prompt, Turn | Drawn | Penalty):
        return "not-playable"
    if (action, round.prompt.kind) in ((DRAW, "turn"), (PASS, "drawn")):
        return "must-play"
    return "not-asked"
