"""What one seat may know, built up from nothing rather than by deleting secrets from the round."""

from dataclasses import dataclass, replace
from math import inf
from typing import Any

from bot.engine.actions import ABSTAIN, ACCEPT, ASIDES, DRAW, PASS, Action
from bot.engine.card_effect import Effects, steps_of
from bot.engine.cards import Card, Cards, Colour, Seat, faces, most_held, turned
from bot.engine.colours import Palette, Side
from bot.engine.frozen import frozen, unfrozen
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.base_effect import BaseEffect
from bot.engine.jokers.joker import Joker
from bot.engine.lasting import Lasting
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.prompts import (
    Ballot,
    Choose,
    Drawn,
    Extra,
    NameNumber,
    Penalty,
    Picks,
    Pointing,
    Prompt,
    Turn,
    Ways,
)
from bot.engine.resolution import effects_of, under_way
from bot.engine.round import Casting, Out, Round
from bot.engine.ruleset import Ruleset, ruleset_of
from bot.engine.scoring import Totals


@dataclass(frozen=True, kw_only=True, slots=True)
class View:
    seat: Seat | None
    """`None` is an onlooker."""
    hand: Cards
    actions: tuple[Action, ...]
    rules: HouseRules
    jokers: tuple[Joker, ...]
    totals: Totals
    counts: tuple[int, ...]
    order: tuple[Seat, ...]
    boxes: int
    draw_count: int
    top: Card
    colour: Colour | None
    turn: Seat
    direction: int
    prompt: Prompt
    """The round's prompt, with only this seat's part in it."""
    awaited: tuple[Seat, ...]
    effect: BaseEffect | None
    """The Joker's effect for which a player, a number or a way is being chosen."""
    called: tuple[Seat, ...]
    exposed: Seat | None
    skips: tuple[Seat, ...]
    lasting: tuple[Lasting, ...]
    out: tuple[Out, ...]
    seated: tuple[Seat, ...]
    """Everyone at the table, including those who are out of the round and so not in `order`."""
    open_hands: tuple[tuple[Seat, Cards], ...]
    """The hands that a lasting rule has turned face up."""
    casting: Casting | None
    side: Side = Side.LIGHT
    backs: tuple[tuple[Seat, Cards], ...] = ()
    """The idle faces of the other hands, sorted. An onlooker has none, since every player can look on too."""
    draw_back: Card | None = None
    """The idle face of the top card of the draw pile."""

    @staticmethod
    def of(match: Match, seat: Seat | None) -> "View":
        round, view = match.round, _UnfrozenView()
        view.seat = seat
        view.hand = round.hands[seat] if seat is not None and seat in round.order else ()
        view.actions = () if seat is None else legal_actions(round, seat)
        view.rules = round.rules
        view.jokers = match.jokers
        view.totals = match.totals
        view.counts = tuple(map(len, round.hands))
        view.order = round.order
        view.boxes = round.boxes
        view.draw_count = len(round.draw)
        view.top = round.top.front
        view.colour = round.colour
        view.turn = round.turn
        view.direction = round.direction
        view.prompt = _own_part(round.prompt, seat, round.turn)
        view.awaited = round.awaited
        view.effect = _asking(match) if round.casting else None
        view.called = round.called
        view.exposed = round.exposed
        view.skips = round.skips
        view.lasting = round.lasting
        view.out = round.out
        view.seated = round.seated
        view.open_hands = _open_hands(round) if round.lasting else ()
        view.casting = round.casting
        view.side = round.side
        view.backs, view.draw_back = (), None
        if round.top.back:
            _see_two_sided_cards(view, round, seat)
        return frozen(View, view)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self.rules)

    @property
    def palette(self) -> Palette:
        """The colours in play."""
        return self.ruleset.deck.palettes[self.side]

    def effects_of(self, card: Card) -> Effects:
        """What the card does on an ordinary turn at this table."""
        return effects_of(self.ruleset, self.jokers, card)

    def default_action(self) -> Action:
        """What is done for an awaited player who runs out of time. It is never a bluff."""
        for action in (DRAW, PASS, ACCEPT, ABSTAIN):
            if action in self.actions:
                return action
        answers = (a for a in self.actions if a.colour in (None, most_held(self.hand, self.palette)))
        return min(answers, key=lambda a: (a.verb in ASIDES, bool(a.card and a.card.can_bluff)))


_UnfrozenView = unfrozen(View)


def _see_two_sided_cards(view: Any, round: Round, seat: Seat | None) -> None:
    """Take the backs off the cards that the seat sees, and add the backs that it does see."""
    others = [other for other in round.order if other != seat] if seat in round.seated else []
    view.actions = tuple(sorted(view.actions, key=lambda action: action.card.order if action.card else inf))
    view.hand = faces(view.hand)
    view.prompt = _without_backs(view.prompt)
    view.backs = tuple((other, faces(turned(round.hands[other]))) for other in others)
    view.draw_back = turned(round.draw[:1])[0].front if round.draw else None


def _without_backs(prompt: Prompt) -> Prompt:
    match prompt:
        case Drawn(card):
            return Drawn(card.front)
        case Extra(among):
            return Extra(faces(among))
        case Picks(picks):
            return Picks(
                tuple(replace(p, cards=faces(p.cards), among=p.among and faces(p.among)) for p in picks)
            )
    return prompt


def _asking(match: Match) -> BaseEffect | None:
    round = match.round
    if not (round.casting and isinstance(round.prompt, Choose | NameNumber | Ways)):
        return None
    begun = isinstance(round.prompt, Ways)
    effect = steps_of(under_way(round, match.jokers), round.casting)[round.casting.done - begun]
    return effect if isinstance(effect, BaseEffect) else None


def _open_hands(round: Round) -> tuple[tuple[Seat, Cards], ...]:
    rules = [rule for rule in round.lasting if rule.behaviour.shows_hand]
    return tuple(
        (seat, faces(round.hands[seat])) for seat in round.order if any(r.holds_for(seat) for r in rules)
    )


def _own_part(prompt: Prompt, seat: Seat | None, turn: Seat) -> Prompt:
    """The prompt without what this seat may not know: others' drawn cards, picks and votes."""
    match prompt:
        case Turn():
            return prompt
        case Drawn() if seat != turn:
            return Turn()
        case Penalty():
            return Penalty(
                prompt.amount, prompt.source, prompt.at_issue, under=prompt.under, until=prompt.until
            )
        case Picks():
            own_picks = (pick for pick in prompt.picks if pick.seat == seat)
            return Picks(tuple(sorted(own_picks, key=lambda pick: not pick.owed)))
        case Extra() if seat != turn:
            return Extra(())
        case Pointing():
            return replace(prompt, fingers=())
        case Ballot():
            own = tuple(blame for blame in prompt.blames if blame[0] == seat)
            return Ballot(
                prompt.dare, prompt.forfeit, prompt.dared, prompt.waiting, blames=own, accuser=prompt.accuser
            )
    return prompt
