"""Taking a player out of a round, whatever it was waiting for."""

from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.events import Event, EventKind
from bot.engine.jokers import picking, voting
from bot.engine.mutable_round import MutableRound, but
from bot.engine.prompts import Ballot, Choose, Over, Penalty, Picks
from bot.engine.round import RIGHT


def leave(mat: MutableRound, seat: Seat) -> bool:
    """Returns whether a Joker that was waiting must look again at whom it waits for."""
    following = mat.after(seat)
    _clear_seat(mat, seat)
    if len(mat.order) == 1 or mat.rules.partners:
        mat.casting = None
        mat.ask(Over(None))
    elif seat == mat.turn:
        mat.casting = None
        mat.give_turn(following)
    else:
        match mat.prompt:
            case Penalty(source=source) if source == seat:
                mat.give_turn(mat.turn)
            case Picks():
                mat.prompt = picking.excuse(mat.prompt, seat)
                return True
            case Ballot():
                mat.prompt = voting.excuse(mat.prompt, seat)
                return True
            case Choose() if mat.casting:
                mat.casting = replace(mat.casting, chosen=but(mat.casting.chosen, seat))
                return True
    return False


def _clear_seat(mat: MutableRound, seat: Seat) -> None:
    mat.tell(Event(EventKind.LEFT, seat))
    mat.draw += mat.hands[seat]
    mat.hands[seat] = ()
    vacate(mat, seat)
    mat.called, mat.skips, mat.shields = but(mat.called, seat), but(mat.skips, seat), but(mat.shields, seat)
    mat.bans = tuple(ban for ban in mat.bans if ban.seat != seat)
    if mat.exposed == seat:
        mat.exposed = None


def vacate(mat: MutableRound, seat: Seat) -> None:
    if mat.dealer == seat:  # the deal still passes to the player on the leaver's left
        mat.dealer = mat.beside(seat, RIGHT)
    mat.order = but(mat.order, seat)
