"""When to play a Wild Draw 4 that could be challenged, and when to challenge one."""

from collections.abc import Sequence

from bot.ai.card_kinds import SUITS
from bot.ai.counting import Count
from bot.ai.rivals import beside
from bot.engine.events import Event, EventKind
from bot.engine.penalties import LOST_CHALLENGE
from bot.engine.prompts import Penalty
from bot.engine.view import View

_BELIEVABLE_HAND = 5
"""A larger hand so seldom lacks a colour that a bluff from it invites a challenge."""

_BLUFFS_UNTRIED = 0.07
_BLUFFS_AFTER = {EventKind.BLUFF_FOUND: 0.5, EventKind.NO_BLUFF: 0.02}
"""How often a player who could bluff is taken to do so, by the last verdict on them."""


def dares_bluff(view: View, history: Sequence[Event]) -> bool:
    victim = beside(view, 1)
    challenges = any(event.did in _BLUFFS_AFTER and event.seat == victim for event in history)
    return len(view.hand) <= _BELIEVABLE_HAND and not challenges and view.seat not in dict(view.open_hands)


def suspects(penalty: Penalty, count: Count, history: Sequence[Event]) -> bool:
    """Whether a challenge is likely to save more cards than it costs."""
    if penalty.at_issue is None:
        return False
    verdicts = [
        event.did for event in history if event.did in _BLUFFS_AFTER and event.target == penalty.source
    ]
    honest = count.lacks(penalty.source, SUITS[penalty.at_issue])
    bluffing = (1 - honest) * (_BLUFFS_AFTER[verdicts[-1]] if verdicts else _BLUFFS_UNTRIED)
    # A challenge won moves the cards from this hand to theirs, so they count twice.
    return bluffing * 2 * penalty.amount > honest * LOST_CHALLENGE
