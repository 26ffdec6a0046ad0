"""Making the round in play the last: when the match's clock runs out, or when most of the people agree."""

from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.refusal import Refused
from bot.tables.player import Caller, Presence, Vote
from bot.tables.table import Ending, LastRoundCause, Phase, Table


def declare(table: Table, cause: LastRoundCause) -> Table:
    """Make this round the last. Between two rounds, that ends the match at once."""
    table = replace(table, match=table.game.cut_short(), last_round_cause=cause)
    return table.ended(Ending.WON) if table.game.winners else table


def undecided(table: Table) -> bool:
    """Whether another round could follow this one."""
    if table.match is None or table.phase is Phase.OVER:
        return False
    return not table.match.last_round and table.setup.rules.target != SINGLE_ROUND


def has_a_say(table: Table, seat: Seat) -> bool:
    """Whether the seat may vote: any person in the match, even while they are out of the round."""
    player = table.players[seat]
    return player.user_id is not None and player.presence is Presence.SEATED and seat in table.game.in_match


def agreeing(table: Table) -> list[Seat]:
    """Those who want this round to be the last. A proposal is open while there are any."""
    voted = (seat for seat, player in enumerate(table.players) if player.last_round is Vote.AGREED)
    return [seat for seat in voted if undecided(table) and has_a_say(table, seat)]


def needed(table: Table) -> int:
    """How many must agree: more than half of those who count."""
    return sum(_counts(table, seat) for seat in range(len(table.players))) // 2 + 1


def _counts(table: Table, seat: Seat) -> bool:
    """Whether the seat counts towards the majority. Someone who is away does only if they had agreed."""
    player = table.players[seat]
    if player.user_id in table.barred:
        return player.last_round is not None
    return has_a_say(table, seat) and (not player.away or player.last_round is Vote.AGREED)


def before_a_kick(table: Table, seat: Seat) -> Table:
    """The seat counts against an open proposal until the next deal, so that no kick makes a majority."""
    against = bool(agreeing(table)) and _counts(table, seat)
    return table.with_player(seat, last_round=Vote.WITHDREW if against else None)


def counted(table: Table) -> Table:
    """Carry a proposal that has its majority, which someone's leaving or going away may also bring."""
    agreed = len(agreeing(table))
    return declare(table, LastRoundCause.AGREED) if agreed and agreed >= needed(table) else table


def may_agree(table: Table, seat: Seat) -> bool:
    """Someone who has withdrawn may join another's proposal, but not make a second in the same round."""
    if not undecided(table) or not has_a_say(table, seat):
        return False
    vote = table.players[seat].last_round
    return vote is None or (vote is Vote.WITHDREW and bool(agreeing(table)))


def decides_alone(table: Table, seat: Seat) -> bool:
    """Whether the seat's proposal would be carried as soon as it was made."""
    return may_agree(table, seat) and not agreeing(table) and needed(table) == 1


def agree(table: Table, now: float, caller: Caller, round_number: int) -> Table:
    """Propose that this round be the last, or agree to that."""
    seat = voter(table, caller, round_number)
    if table.players[seat].last_round is Vote.AGREED:
        return table
    if not may_agree(table, seat):
        raise Refused("last-round-once")
    return counted(table.with_player(seat, last_round=Vote.AGREED))


def withdraw(table: Table, now: float, caller: Caller, round_number: int) -> Table:
    seat = voter(table, caller, round_number)
    agreed = table.players[seat].last_round is Vote.AGREED
    return table.with_player(seat, last_round=Vote.WITHDREW) if agreed else table


def voter(table: Table, caller: Caller, round_number: int) -> Seat:
    match, seat = table.require_playing(), table.require_seat(caller)
    if not undecided(table):
        raise Refused("last-round-already")
    if not has_a_say(table, seat):
        raise Refused("last-round-no-say")
    if round_number != match.round_number:
        raise Refused("last-round-stale")
    return seat
