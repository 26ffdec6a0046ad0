"""The one question a table asks a computer: what do you do now?"""

from collections.abc import Callable, Sequence
from random import Random

from bot.ai import easy, hard, normal
from bot.ai.level import Level
from bot.ai.rivals import rivals
from bot.engine.actions import CATCH, UNO, Action, Verb
from bot.engine.cards import Face
from bot.engine.events import Event
from bot.engine.prompts import NameNumber, Ways
from bot.engine.view import View


def decide(level: Level, view: View, history: Sequence[Event], rng: Random) -> Action | None:
    """One of `view.actions`, or `None` if the seat is not awaited and has nothing to add.

    Ask again after each action: a call of UNO comes before its play, and cards are picked one at a time.
    `history` is what the seat saw of this round, oldest first. Its beginning may be missing.
    """

    def answer() -> Action:
        if level is Level.HARD:
            return hard.answer(view, history, rng)
        return easy.answer(view, rng) if level is Level.EASY else normal.answer(view, rng)

    return decide_with(level, view, answer)


def decide_with(level: Level, view: View, answer: Callable[[], Action]) -> Action | None:
    """Call UNO, catch or jump in as the level would, and otherwise leave the prompt to `answer`."""
    may_call = UNO in view.actions and view.seat not in view.called
    if may_call and len(view.hand) == 1:
        return UNO
    if view.exposed is not None and level is not Level.EASY and _may_catch(view):
        return CATCH
    if view.seat not in view.awaited:
        return None if level is Level.EASY else normal.jump_in(view)
    action = answer()
    played = action.card if may_call and action.verb is Verb.PLAY else None
    return UNO if played and view.ruleset.left_after(played, view.hand) == 1 else action


def _may_catch(view: View) -> bool:
    return CATCH in view.actions and view.exposed in rivals(view)


def thinks_long(level: Level, view: View) -> bool:
    """Whether `decide` must be run off the event loop, as any level's must when it tries out a Joker."""
    if level is Level.HARD:
        return True
    if level is Level.EASY:
        return isinstance(view.prompt, Ways | NameNumber)
    return view.casting is not None or any(a.card and a.card.face is Face.JOKER for a in view.actions)
