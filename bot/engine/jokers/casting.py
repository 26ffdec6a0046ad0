"""Carrying a Joker out, effect by effect, stopping whenever one needs an answer."""

from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers.base_effect import Seats
from bot.engine.jokers.effects import Effect
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import Choose, NameColour
from bot.engine.round import Casting


def cast(mat: MutableRound, joker: Joker) -> None:
    """Begin the Joker just played."""
    if any(effect.moves_hands(mat) for effect in joker.effects):
        mat.wipe_calls()
    mat.casting = Casting()
    if any(effect.needs_colour for effect in joker.effects):
        mat.ask(NameColour())
    else:
        resume(mat, joker)


def choose(mat: MutableRound, seat: Seat) -> None:
    assert mat.casting
    mat.casting = replace(mat.casting, chosen=(*mat.casting.chosen, seat))


def resume(mat: MutableRound, joker: Joker) -> None:
    """Go on until a prompt is asked or the Joker is spent."""
    assert mat.casting
    step = mat.step
    for index in range(mat.casting.done, len(joker.effects)):
        effect, told = joker.effects[index], len(mat.events)
        groups = _groups(mat, effect, mat.casting.chosen)
        if mat.step != step:
            return
        mat.casting = Casting(done=index + 1)
        effect.apply(mat, *groups)
        if mat.step != step:
            return
        if len(mat.events) == told:
            mat.tell(Event(EventKind.FIZZLED))
    mat.casting = None
    if mat.colour:
        mat.next_turn()
    else:
        mat.ask(NameColour())


def _groups(mat: MutableRound, effect: Effect, chosen: Seats) -> list[Seats]:
    """The seats for each of the effect's whos. Asks for a player where there is a real choice."""
    groups = [() if who is Who.CHOSEN else who.seats(mat) for who in effect.whos]
    answers = list(chosen)
    for place, who in enumerate(effect.whos):
        if who is Who.CHOSEN:
            among = tuple(seat for seat in who.seats(mat) if (seat,) not in groups)
            if len(among) > 1 and not answers:
                mat.ask(Choose(among))
                break
            groups[place] = (answers.pop(0),) if answers else among
    return groups
