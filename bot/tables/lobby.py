"""A table before its first deal."""

import secrets
from dataclasses import replace
from itertools import count

from bot.ai.level import Level
from bot.engine.decks import DECKS
from bot.engine.house_rules import MOST_COMPUTERS, MOST_PLAYERS, SEATS_A_BOX
from bot.engine.jokers.joker import Joker
from bot.engine.match import Match
from bot.engine.refusal import Refused
from bot.store.current_setups import LastMatch
from bot.store.setup import MOST_JOKERS, Setup
from bot.store.setups.styles import choices_in
from bot.tables import big, evening, gameplay
from bot.tables.player import Caller, Player, Presence
from bot.tables.table import Phase, Table

_KEEP_OPEN_SECONDS = 60
"""Taps in an editor restart the lobby's clocks at most this often, since each restart redraws it."""


def new_seed() -> str:
    return secrets.token_hex(16)


def new_table(now: float, host: Caller, guild_id: int, channel_id: int, place: str, setup: Setup) -> Table:
    return Table(
        id=secrets.randbits(52),  # random, so that a button from another database finds no table
        guild_id=guild_id,
        channel_id=channel_id,
        place=place,
        host_id=host.id,
        setup=setup,
        players=(Player.of(host),),
        active_at=now,
        asked_at=now,
    )


def rematch(finished: Table, now: float, caller: Caller) -> Table:
    """Open a lobby with the same rules and computers. Nobody is seated, or sent a DM, without asking.

    Where everyone brings a Joker it does not start by itself, so that they have time to.
    """
    table = new_table(now, caller, finished.guild_id, finished.channel_id, finished.place, finished.setup)
    computers = (Player(None, player.name, level=player.level) for player in finished.players if player.level)
    people = (user_id for user_id in finished.people if user_id not in finished.barred)
    table = replace(
        table,
        parent_id=finished.parent_id,
        casual=finished.casual,
        chosen=finished.chosen,
        suggested=finished.suggested,
        evening=evening.carried(finished, now),
        players=(*table.players, *computers),
        expected=() if finished.setup.bring_one else tuple(people),
    )
    return _start_if_all_back(table, now)


def challenge(table: Table, rival_id: int) -> Table:
    """Keep a new lobby for its host and one rival. It is dealt when the rival joins."""
    assert table.host_id
    setup = table.setup.with_rules(partners=False).model_copy(update={"bring_one": False})
    return replace(table, setup=setup, challenge=True, expected=(table.host_id, rival_id))


def _start_if_all_back(table: Table, now: float) -> Table:
    all_back = table.expected and set(table.expected) <= set(table.people) and not awaiting_approval(table)
    return _dealt(table, now) if all_back and table.setup.rules.seats(_dealt_in(table)) else table


def in_use(table: Table, now: float, caller: Caller, edition: int | None = None) -> Table:
    """Restart the lobby's clocks for the caller's tap. Refuses a table that is no longer a lobby."""
    if table.phase is not Phase.LOBBY:
        raise Refused("already-started")
    if edition not in (None, table.edition):
        raise Refused("rules-changed")
    return replace(table, active_at=now, asked_at=now if caller.id == table.host_id else table.asked_at)


def hosted(table: Table, now: float, caller: Caller) -> Table:
    """Like `in_use`, for what only the host or a moderator may do."""
    table = in_use(table, now, caller)
    table.require_host(caller)
    return table


def _dealt_in(table: Table) -> int:
    """How many of the lobby's players have a seat. Those after them wait for one."""
    return min(len(table.players), MOST_PLAYERS)


def _seating(table: Table, player: Player, *, waits: bool = False) -> Table:
    if len(table.players) >= MOST_PLAYERS + big.MOST_WAITING * waits:
        raise Refused("queue-full" if waits else "table-full", most=MOST_PLAYERS)
    return big.with_suggestions(replace(table, players=(*table.players, player)))


def join(table: Table, now: float, caller: Caller, edition: int | None, *, waits: bool = False) -> Table:
    """Seat the caller, who approves the `edition` that they were shown. With `None` they have yet to.

    A host who waits for friends is not silent, so a newcomer restarts their clock.
    """
    used = replace(in_use(table, now, caller, edition), asked_at=now)
    if table.challenge and caller.id not in table.expected:
        raise Refused("not-challenged")
    table = table if caller.id in table.departed else used
    player = replace(Player.of(caller), approved=edition is not None)
    return _start_if_all_back(_seating(table, player, waits=waits), now)


def keep_open(table: Table, now: float, caller: Caller) -> Table:
    """Keep the lobby open while its host uses an editor."""
    hosting = table.phase is Phase.LOBBY and caller.id == table.host_id
    return in_use(table, now, caller) if hosting and now >= table.asked_at + _KEEP_OPEN_SECONDS else table


def add_computer(table: Table, now: float, caller: Caller) -> Table:
    taken = {player.name for player in table.players if player.level}
    if len(taken) >= MOST_COMPUTERS:
        raise Refused("too-many-computers", most=MOST_COMPUTERS)
    name = next(str(number) for number in count(1) if str(number) not in taken)
    return _seating(hosted(table, now, caller), Player(None, name, level=Level.NORMAL))


def set_computer(table: Table, now: float, caller: Caller, name: str, level: Level | None) -> Table:
    """Change a computer's level, or with `None` remove it."""
    table = hosted(table, now, caller)
    computers = {player.name: seat for seat, player in enumerate(table.players) if player.level}
    if (seat := computers.get(name)) is None:
        raise Refused("stale")
    if level:
        return table.with_player(seat, level=level)
    return replace(table, players=table.players[:seat] + table.players[seat + 1 :])


def set_length(table: Table, now: float, caller: Caller, target: int) -> Table:
    """Play to the target, however long that takes."""
    setup = table.setup.with_rules(target=target).model_copy(update={"match_minutes": None})
    return replace(hosted(table, now, caller), setup=setup, chosen=tuple(sorted({*table.chosen, "target"})))


def set_match_clock(table: Table, now: float, caller: Caller, minutes: int) -> Table:
    return replace(hosted(table, now, caller), setup=with_match_clock(table.setup, minutes))


def with_match_clock(setup: Setup, minutes: int) -> Setup:
    """A short target would end the match long before its clock, so it gives way to the deck's usual one."""
    target = max(setup.rules.target, DECKS[setup.rules.deck].usual_target)
    return setup.with_rules(target=target).model_copy(update={"match_minutes": minutes})


def playable(setup: Setup, *, guest: bool) -> Setup:
    """The setup with the usual timer in place of a slow one, at a guest table, which cannot remind anyone."""
    return setup.model_copy(update={"turn_seconds": Setup().turn_seconds}) if guest and setup.slow else setup


def change_setup(table: Table, now: float, caller: Caller, setup: Setup) -> Table:
    table = hosted(table, now, caller)
    if (setup := playable(setup, guest=table.guest)) == table.setup:
        return table
    turned_off = table.setup.bring_one and not setup.bring_one
    table = replace(table.with_everyone(brought=None) if turned_off else table, setup=setup)
    if len(table.jokers) > MOST_JOKERS:
        raise Refused("deck-overfull", count=len(table.jokers), most=MOST_JOKERS)
    return for_approval(table, caller)


def make_room(table: Table, now: float, caller: Caller, joker: Joker) -> Table:
    """Take one copy of a Joker out of the setup."""
    if joker not in table.setup.jokers:
        raise Refused("stale")
    places = table.setup.places
    del places[table.setup.jokers.index(joker)]
    return change_setup(table, now, caller, table.setup.with_places(places))


def bring_joker(table: Table, now: float, caller: Caller, joker: Joker) -> Table:
    """Like `add_own_joker`, for a card that was not written for this lobby, which needs the rule."""
    if table.phase is Phase.LOBBY and not table.setup.bring_one:
        raise Refused("bringing-off")
    return add_own_joker(table, now, caller, joker)


def add_own_joker(table: Table, now: float, caller: Caller, joker: Joker) -> Table:
    """Add the caller's Joker, in place of any that they brought before. The others must then approve.

    It belongs to their seat, so it leaves when they do, and no preset saved from this lobby has it.
    """
    used, seat = in_use(table, now, caller), table.require_seat(caller)
    if table.players[seat].brought == joker:
        return table
    table = used.with_player(seat, brought=joker)
    if len(table.jokers) > MOST_JOKERS:
        raise Refused("deck-full", most=MOST_JOKERS)
    players = (p if p.user_id in (None, caller.id) else replace(p, approved=False) for p in table.players)
    return replace(table, players=tuple(players), edition=table.edition + 1)


def take_out_joker(table: Table, now: float, caller: Caller, user_id: int) -> Table:
    """Take out the caller's own Joker or, for the host, anyone's. Approvals hold for those that remain."""
    used, seat = in_use(table, now, caller), table.seat_of(user_id)
    if user_id != caller.id:
        table.require_host(caller)
    return used.with_player(seat, brought=None) if seat is not None and table.players[seat].brought else table


def withdraw_dares(table: Table, now: float) -> Table:
    """Take dares and written rules out of a lobby. Approvals hold, and a match under way keeps its deck."""
    if table.phase is not Phase.LOBBY or not any(joker.has_dare for joker in table.jokers):
        return table
    players = (replace(p, brought=None) if p.brought and p.brought.has_dare else p for p in table.players)
    return replace(table, setup=table.setup.without_dares(), players=tuple(players))


def restore_dares(table: Table, now: float, caller: Caller) -> Table:
    """Put the deck's dares back. Those who joined a lobby without them must approve."""
    if table.phase is not Phase.LOBBY or (setup := table.setup.with_dares()) == table.setup:
        return table
    return for_approval(replace(table, setup=setup), caller)


def set_casual(table: Table, now: float, caller: Caller, casual: bool) -> Table:
    """Like a change of rules, this must be approved by everyone who has joined."""
    table = hosted(table, now, caller)
    return table if casual == table.casual else for_approval(replace(table, casual=casual), caller)


def as_last_match(table: Table) -> LastMatch:
    return LastMatch(table.setup, table.casual, [player.level for player in table.players if player.level])


def repeat_would_change(table: Table, last: LastMatch) -> bool:
    other_setup = playable(last.setup, guest=table.guest).without_origins() != table.setup.without_origins()
    return other_setup or (last.casual and not table.casual) or bool(_computers_to_add(table, last))


def repeat_last_match(table: Table, now: float, caller: Caller, last: LastMatch) -> Table:
    """Take the setup, computers and Casual of the host's last match. Computers and Casual set here stay."""
    table = replace(change_setup(table, now, caller, last.setup), chosen=choices_in(last.setup))
    table = set_casual(table, now, caller, table.casual or last.casual)
    for level in _computers_to_add(table, last):
        table = add_computer(table, now, caller).with_player(len(table.players), level=Level(level))
    return table


def _computers_to_add(table: Table, last: LastMatch) -> list[str]:
    has_some = any(player.level for player in table.players)
    return [] if has_some else last.computers[: max(0, SEATS_A_BOX - len(table.players))]


def for_approval(table: Table, caller: Caller) -> Table:
    """Ask the others to approve the lobby again, after the caller has changed it."""
    approving = (None,) if _may_not_have_read(table, caller) else (None, caller.id)
    players = tuple(replace(p, approved=p.user_id in approving) for p in table.players)
    return replace(table, players=players, edition=table.edition + 1)


def _may_not_have_read(table: Table, caller: Caller) -> bool:
    """Whether others have brought Jokers that the caller has not approved, which only Approve can do."""
    player = table.people.get(caller.id)
    return bool(player and not player.approved and any(p.brought for p in table.players if p is not player))


def approve(table: Table, now: float, caller: Caller, edition: int) -> Table:
    used, seat = in_use(table, now, caller, edition), table.require_seat(caller)
    if table.players[seat].approved:
        return table
    return _start_if_all_back(used.with_player(seat, approved=True), now)


def awaiting_approval(table: Table) -> list[Player]:
    return [player for player in table.players if not player.approved]


def start(table: Table, now: float, caller: Caller, *, without_objectors: bool = False) -> Table:
    table = hosted(table, now, caller)
    if _may_not_have_read(table, caller):
        raise Refused("approve-first")
    players = tuple(player for player in table.players if player.approved or player.user_id == caller.id)
    if len(players) < len(table.players) and not without_objectors:
        raise Refused("awaiting-approval")
    table = replace(table, players=players)
    if not table.people:
        raise Refused("too-few-players")
    host_id = table.host_id if table.host_id in table.people else next(iter(table.people))
    return _dealt(replace(table, host_id=host_id), now)


def _dealt(table: Table, now: float) -> Table:
    match, events = Match.start(_dealt_in(table), table.setup.rules, table.jokers, new_seed())
    for seat in big.without_a_seat(table):
        table = table.with_player(seat, presence=Presence.WAITING)
    table = replace(table.with_everyone(brought=None), phase=Phase.PLAYING, log=(), expected=(), departed=())
    table = replace(table, time_limits=table.time_limits.dealt(table.setup, now), no_human_play=True)
    return gameplay.advance(table, now, match, events)
