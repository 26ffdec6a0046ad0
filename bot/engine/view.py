"""What one seat may know, built up from nothing rather than by deleting secrets from the round."""

from dataclasses import dataclass

from bot.engine.actions import ABSTAIN, ACCEPT, DRAW, PASS, Action, Verb
from bot.engine.card_effect import Effects
from bot.engine.cards import Card, Cards, Colour, Face, Seat, most_held
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects import Effect
from bot.engine.jokers.joker import Joker
from bot.engine.lasting import Lasting
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.prompts import Ballot, Choose, Drawn, Penalty, Picks, Prompt, Turn
from bot.engine.resolution import effects_of
from bot.engine.round import Out
from bot.engine.ruleset import Ruleset, ruleset_of
from bot.engine.scoring import Totals


@dataclass(frozen=True, slots=True, kw_only=True)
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
    draw_count: int
    top: Card
    colour: Colour | None
    turn: Seat
    direction: int
    prompt: Prompt
    """The round's prompt, with only this seat's part in it."""
    awaited: tuple[Seat, ...]
    effect: Effect | None
    """The Joker's effect for which a player is being chosen."""
    called: tuple[Seat, ...]
    exposed: Seat | None
    skips: tuple[Seat, ...]
    lasting: tuple[Lasting, ...] = ()
    out: tuple[Out, ...] = ()
    seated: tuple[Seat, ...] = ()
    """`order`, with those who are out of the round in their seats."""

    @staticmethod
    def of(match: Match, seat: Seat | None) -> "View":
        round = match.round
        choosing = round.casting if isinstance(round.prompt, Choose) else None
        return View(
            seat=seat,
            hand=round.hands[seat] if seat is not None and seat in round.order else (),
            actions=() if seat is None else legal_actions(round, seat),
            rules=round.rules,
            jokers=match.jokers,
            totals=match.totals,
            counts=tuple(map(len, round.hands)),
            order=round.order,
            draw_count=len(round.draw),
            top=round.top,
            colour=round.colour,
            turn=round.turn,
            direction=round.direction,
            prompt=_own_part(round.prompt, seat, round.turn),
            awaited=round.awaited,
            effect=match.jokers[round.top.slot].effects[choosing.done] if choosing else None,
            called=round.called,
            exposed=round.exposed,
            skips=round.skips,
            lasting=round.lasting,
            out=round.out,
            seated=round.seated,
        )

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_of(self.rules)

    def effects_of(self, card: Card) -> Effects:
        """What the card does on an ordinary turn at this table."""
        return effects_of(self.ruleset, self.jokers, card)

    def default_action(self) -> Action:
        """What is done for an awaited player who runs out of time. It is never a bluff."""
        for action in (DRAW, PASS, ACCEPT, ABSTAIN):
            if action in self.actions:
                return action
        answers = (a for a in self.actions if a.colour in (None, most_held(self.hand)))
        return min(answers, key=lambda a: (a.verb in (Verb.UNO, Verb.CATCH), _is_draw_four(a.card)))


def _is_draw_four(card: Card | None) -> bool:
    return card is not None and card.face is Face.DRAW_FOUR


def _own_part(prompt: Prompt, seat: Seat | None, turn: Seat) -> Prompt:
    match prompt:
        case Drawn() if seat != turn:
            return Turn()
        case Penalty():
            return Penalty(prompt.amount, prompt.source, prompt.at_issue, under=prompt.under)
        case Picks():
            return Picks(tuple(pick for pick in prompt.picks if pick.seat == seat))
        case Ballot():
            own = tuple(blame for blame in prompt.blames if blame[0] == seat)
            return Ballot(prompt.dare, prompt.forfeit, prompt.dared, prompt.waiting, blames=own)
    return prompt
