"""The move that `hard` would make from a seat's own view, and why."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bot.ai import easy, hard, normal
from bot.ai.level import Level
from bot.ai.player import decide_with
from bot.ai.rivals import beside, leader
from bot.ai.weights import Merit, weights_for
from bot.engine.actions import ASIDES, Action, Verb
from bot.engine.cards import Colour, Seat
from bot.engine.decks.flip import FLIPS
from bot.engine.events import Event
from bot.engine.prompts import Ballot, Penalty, Picks, Run
from bot.engine.view import View


class Why(StrEnum):
    """The reason for a hint. A comment names the fields of `Hint` that it is about."""

    # Nothing was weighed
    CALL_UNO = "call-uno"
    CATCH = "catch"  # player
    JUMP_IN = "jump-in"
    NOTHING_FITS = "nothing-fits"
    ONLY_MOVE = "only-move"
    AVOIDS_BLUFF = "avoids-bluff"  # the other card that fits would be a bluff
    WINS = "wins"  # the round
    SHOULD_WIN = "should-win"  # by a run or a knock-out, going by a trial
    ANSWERS = "answers"  # a draw card, so as not to pay it
    NO_ANSWER = "no-answer"
    ANSWER_BACKFIRES = "answer-backfires"
    LIKELY_BLUFF = "likely-bluff"  # player
    LIKELY_HONEST = "likely-honest"  # player
    SMALLEST_HAND = "smallest-hand"  # player
    BEST_CARD = "best-card"  # of those to pick from
    WORST_CARD = "worst-card"
    WORKS_OUT_BEST = "works-out-best"  # each choice was tried on made-up rounds
    NO_OPINION = "no-opinion"  # on a dare or a vote
    # What most set the move apart from `Hint.instead_of`
    KEEPS_WILD = "keeps-wild"
    SPENDS_WILD = "spends-wild"  # this is the time for it
    KEEPS_ACTION = "keeps-action"
    HITS_NEXT = "hits-next"  # player
    TURNS_AWAY = "turns-away"  # from player, who has few cards
    PLAYS_AGAIN = "plays-again"
    RUNS_OUT = "runs-out"  # the whole hand can go this turn
    SHEDS_CARDS = "sheds-cards"
    CLEARS_FINISH = "clears-finish"  # the card could not be played last
    JOKER_HELPS = "joker-helps"
    AVOIDS_BACKFIRE = "avoids-backfire"
    GOOD_TRADE = "good-trade"
    KEEPS_HAND = "keeps-hand"  # rather than trade it
    SHEDS_A_CARD = "sheds-a-card"  # rather than draw or pass
    OWN_COLOUR = "own-colour"  # colour
    TIDIES_HAND = "tidies-hand"  # what is left is easier to play
    NEXT_LACKS = "next-lacks"  # player may well have nothing to follow with; colour
    SCARCE_COLOUR = "scarce-colour"  # colour
    COMMON_COLOUR = "common-colour"  # colour, which should come soon from the pile
    SHEDS_POINTS = "sheds-points"
    CLOSE_CALL = "close-call"  # no one thing decided it


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    why: Why
    instead_of: Action | None = None
    """Where moves were weighed, the next best play, or else the next best move."""
    player: Seat | None = None
    colour: Colour | None = None
    """The colour that the move leaves in force, as far as that is known."""
    bluff: bool = False


def hint(view: View, history: Sequence[Event]) -> Hint | None:
    """`None` if the seat has nothing to do. Like `hard`, it must be run off the event loop."""
    if not view.actions:
        return None
    weighed: list[hard.Option] = []

    def best(options: list[hard.Option]) -> Action:
        weighed.extend(hard.ranked(view, options))
        return weighed[0].action

    action = decide_with(Level.HARD, view, lambda: hard.answer_by(best, view, history, Random(0)))
    if action is None:
        return None
    colour = action.colour or (action.card.colour if action.card else view.colour)
    bluff = action.verb is Verb.PLAY and action not in easy.honest_plays(view)
    others = [option for option in weighed if option.action != action]
    runner_up = min(others, key=lambda option: option.action.verb is not Verb.PLAY, default=None)
    if runner_up and action.verb is not Verb.UNO:
        why = _widest_gap(view, weighed[0], runner_up)
        return Hint(action, why, runner_up.action, _about(view, why), colour, bluff)
    why = _unweighed(view, history, action)
    return Hint(action, why, None, _about(view, why), colour, bluff)


_GROUPS: dict[tuple[Why | None, Why | None], tuple[Merit, ...]] = {
    (Why.SPENDS_WILD, Why.KEEPS_WILD): (
        Merit.WILD,
        Merit.WILD_UNDER_THREAT,
        Merit.WILDS_TO_SPARE,
        Merit.WILD_FROM_SHORT_HAND,
        Merit.ONLY_WILDS_LEFT,
    ),
    (Why.HITS_NEXT, Why.KEEPS_ACTION): (
        Merit.HITS_NEXT,
        Merit.DRAW_CARD,
        Merit.SKIP_OR_REVERSE,
        Merit.CARDS_DEALT_OUT,
        Merit.LAST_DRAW_CARD,
        Merit.MAY_BE_ANSWERED,
        Merit.PUSHES_TO_LIMIT,
    ),
    (Why.TURNS_AWAY, None): (Merit.TURNS_FROM_THREAT,),
    (Why.PLAYS_AGAIN, None): (Merit.PLAYS_AGAIN,),
    (Why.RUNS_OUT, None): (Merit.RUNS_OUT,),
    (Why.SHEDS_CARDS, None): (Merit.SHEDS, Merit.SHEDS_SHARE),
    (Why.CLEARS_FINISH, None): (Merit.CLEARS_THE_FINISH,),
    (Why.JOKER_HELPS, Why.AVOIDS_BACKFIRE): (Merit.JOKER_GAIN,),
    (None, Why.AVOIDS_BACKFIRE): (Merit.BACKFIRES,),
    (Why.GOOD_TRADE, Why.KEEPS_HAND): (
        Merit.TRADES,
        Merit.TRADE,
        Merit.TRADE_UNDER_THREAT,
        Merit.WILDS_TRADED_AWAY,
        Merit.WILDS_TRADED_FOR,
        Merit.TRADED_BACK,
        Merit.TRADES_FOR_A_TRADER,
        Merit.TRADES_A_STUCK_HAND,
    ),
    (None, Why.SHEDS_A_CARD): (
        Merit.HOLDS_BACK,
        Merit.HOLDS_BACK_NEAR_THE_END,
        Merit.HOLDS_BACK_UNDER_THREAT,
        Merit.HOLDS_BACK_A_DRAWN_CARD,
    ),
    (Why.OWN_COLOUR, None): (Merit.SHARE_OF_COLOUR, Merit.HAS_COLOUR, Merit.HAS_COLOUR_NEAR_THE_END),
    (None, Why.TIDIES_HAND): (Merit.COLOURS,),
    (Why.TIDIES_HAND, None): (Merit.BRIDGES,),
    (Why.NEXT_LACKS, None): (Merit.NEXT_MUST_DRAW, Merit.NEXT_IS_STUCK),
    (None, Why.NEXT_LACKS): (Merit.NEXT_HAS_COLOUR,),
    (None, Why.SCARCE_COLOUR): (Merit.COLOUR_UNSEEN,),
    (Why.COMMON_COLOUR, None): (Merit.COLOUR_COMES_SOON,),
    (Why.SHEDS_POINTS, None): (Merit.POINTS_SHED, Merit.POINTS_SHED_UNDER_THREAT),
}
"""Merits that are explained together.

The key holds the reason to give when the move has more of the first merit than its rival, then when less.
"""
_OF_THE_NEXT_PLAYER = (Merit.NEXT_MUST_DRAW, Merit.NEXT_HAS_COLOUR)
_OF_THE_HAND_LEFT = (Merit.SHARE_OF_COLOUR, Merit.COLOURS, Merit.BRIDGES, Merit.COLOUR_UNSEEN)


def _widest_gap(view: View, chosen: hard.Option, other: hard.Option) -> Why:
    """The reason whose merits add most to the lead of one move over the other."""
    if hard.clears_the_finish(view, chosen) and not hard.clears_the_finish(view, other):
        return Why.CLEARS_FINISH
    weights = weights_for(view)
    more = {merit: chosen.merits.get(merit, 0) - other.merits.get(merit, 0) for merit in Merit}
    # A merit that only one of the moves can have says nothing of them: a traded hand has no colours to count.
    idle: set[Merit] = {*_OF_THE_HAND_LEFT, *_OF_THE_NEXT_PLAYER} if more[Merit.TRADES] else set()
    if not all(Merit.NEXT_HAS_COLOUR in option.merits for option in (chosen, other)):
        idle.add(Merit.NEXT_HAS_COLOUR)
    if chosen.action.card in FLIPS:  # nobody knows which colour it will leave
        idle |= {*_OF_THE_HAND_LEFT, *_OF_THE_NEXT_PLAYER}
    gaps: defaultdict[Why, float] = defaultdict(float)
    for (if_more, if_less), merits in _GROUPS.items():
        difference = next((more[merit] for merit in merits if more[merit]), 0)
        why = if_more if difference > 0 else if_less
        if why and merits[0] not in idle and _is_so(why, chosen, other):
            gaps[why] += sum(more[merit] * weights[merit] for merit in merits)
    widest = max(gaps, key=gaps.__getitem__, default=None)
    return widest if widest and gaps[widest] > 0 else Why.CLOSE_CALL


def _is_so(why: Why, chosen: hard.Option, other: hard.Option) -> bool:
    """Whether the reason is true of the two moves, and not only a difference of degree."""
    only_here, only_there = chosen.merits.keys() - other.merits, other.merits.keys() - chosen.merits
    return {
        Why.SPENDS_WILD: Merit.WILD in only_here,
        Why.KEEPS_WILD: Merit.WILD in only_there,
        Why.HITS_NEXT: Merit.HITS_NEXT in chosen.merits,
        Why.KEEPS_ACTION: not {Merit.DRAW_CARD, Merit.SKIP_OR_REVERSE}.isdisjoint(other.merits),
        Why.TURNS_AWAY: chosen.merits.get(Merit.TURNS_FROM_THREAT, 0) > 0,
        Why.JOKER_HELPS: chosen.merits.get(Merit.JOKER_GAIN, 0) > 0,
        Why.AVOIDS_BACKFIRE: Merit.BACKFIRES in other.merits,
        Why.GOOD_TRADE: Merit.TRADES in chosen.merits,
        Why.KEEPS_HAND: Merit.TRADES in only_there,
    }.get(why, True)


_BY_VERB = {
    Verb.UNO: Why.CALL_UNO,
    Verb.CATCH: Why.CATCH,
    Verb.CHALLENGE: Why.LIKELY_BLUFF,
    Verb.SWAP: Why.SMALLEST_HAND,
}


def _unweighed(view: View, history: Sequence[Event], action: Action) -> Why:
    prompt, plays = view.prompt, [each for each in view.actions if each.verb is Verb.PLAY]
    if action.verb in _BY_VERB:
        return _BY_VERB[action.verb]
    if isinstance(prompt, Ballot):
        return Why.NO_OPINION
    if isinstance(prompt, Picks) and (pick := prompt.of(view.seat)):
        return Why.BEST_CARD if normal.wants_the_best(view, pick) else Why.WORST_CARD
    if action.verb is Verb.PLAY and hard.wins_at_once(view, history, action):
        return Why.SHOULD_WIN if action.card and view.ruleset.left_after(action.card, view.hand) else Why.WINS
    if view.seat not in view.awaited:
        return Why.JUMP_IN
    if isinstance(prompt, Penalty) and action in plays:
        return Why.ANSWERS
    if isinstance(prompt, Penalty) and easy.honest_plays(view):
        return Why.ANSWER_BACKFIRES
    if isinstance(prompt, Penalty):
        return Why.LIKELY_HONEST if prompt.at_issue else Why.NO_ANSWER
    if action.verb in (Verb.DRAW, Verb.PASS) and not plays:
        return Why.NOTHING_FITS
    if plays != easy.honest_plays(view) and (action not in plays or easy.honest_plays(view) == [action]):
        return Why.AVOIDS_BLUFF
    if plays == [action]:
        return Why.SHEDS_A_CARD if isinstance(prompt, Run) else Why.ONLY_MOVE
    return Why.WORKS_OUT_BEST if sum(each.verb not in ASIDES for each in view.actions) > 1 else Why.ONLY_MOVE


def _about(view: View, why: Why) -> Seat | None:
    if why in (Why.HITS_NEXT, Why.TURNS_AWAY, Why.NEXT_LACKS):
        return beside(view, 1)
    if why in (Why.LIKELY_BLUFF, Why.LIKELY_HONEST) and isinstance(view.prompt, Penalty):
        return view.prompt.source
    return leader(view) if why is Why.SMALLEST_HAND else view.exposed if why is Why.CATCH else None
