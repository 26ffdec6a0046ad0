"""Moves at a table: the engine's rules, plus stale taps, the catch window and the deal between rounds."""

from collections.abc import Sequence
from dataclasses import replace

from bot.ai.counting import with_hands_given_up
from bot.ai.level import Level
from bot.engine.actions import Action, Verb
from bot.engine.cards import Seat
from bot.engine.events import EventKind, Events, seen_by
from bot.engine.legal import is_bluff, legal_actions
from bot.engine.match import Match
from bot.engine.prompts import Ballot, Over, Picks
from bot.engine.refusal import Refused
from bot.engine.round import Round
from bot.tables import big, blanking, feats, flipping, last_round, news
from bot.tables.player import Caller, Presence
from bot.tables.table import Ending, Held, Noted, Phase, Table

GRACE_SECONDS = 2
"""How long an exposed player has to call before anyone may catch them."""
WINDOW_SECONDS = 4
"""The next move waits this long from the exposure, so that lag does not decide a catch."""
SECONDS_AFTER_CALL_OUT = 10
"""The least that is left of a turn after the vote, so that a late call-out cannot make someone miss it."""
REMEMBERED_EVENTS = 400

_END_EXPOSURE = (Verb.PLAY, Verb.DRAW, Verb.ACCEPT, Verb.CHALLENGE)
_JUMP_IN = "top"


def stamp(round: Round, seat: Seat) -> str:
    """The stamp on a seat's buttons, which detects a stale tap. Others' calls and picks do not change it."""
    if seat not in round.awaited:
        return f"{_JUMP_IN}{round.plays}"
    picks = round.prompt
    return f"{round.step}.{picks.picked_by(seat)}" if isinstance(picks, Picks) else str(round.step)


def is_current(round: Round, seat: Seat, seen: str) -> bool:
    """Whether a stamp is still valid. The stamp for a jump-in is valid while the same card is on top."""
    return seen in (stamp(round, seat), f"{_JUMP_IN}{round.plays}")


def move(
    table: Table, now: float, caller: Caller, actions: Sequence[Action], seen: str | None = None
) -> Table:
    """Make a person's move. `seen` is the button's stamp, which a call or a catch does not need."""
    round, seat = table.require_playing().round, _require_contender(table, caller)
    if seat in round.seated and seat not in round.order and not round.over:
        raise Refused("out-of-round")
    if seen is not None and not is_current(round, seat, seen):
        raise Refused("stale" if seat in round.awaited or round.over else "not-your-turn")
    player = table.players[seat]
    if player.timeouts or player.shown or player.moves_made_for or player.unseen_from or player.news:
        table = table.with_player(seat, timeouts=0, shown=(), moves_made_for=0, unseen_from=None, news=())
    if player.avatar != caller.avatar:  # the old address no longer works
        table = table.with_player(seat, avatar=caller.avatar)
    if not player.has_laid and any(action.verb is Verb.PLAY for action in actions):
        table = replace(table.with_player(seat, has_laid=True), no_human_play=False)
    for action in actions:
        table = attempt(table, now, seat, action)
    return table


def _require_contender(table: Table, caller: Caller) -> Seat:
    seat = table.require_seat(caller)
    if seat in table.eliminated:
        raise Refused("eliminated")
    return seat


def attempt(table: Table, now: float, seat: Seat, action: Action) -> Table:
    """Make the move, or hold it while the catch window is open."""
    match = table.game
    after, events = match.apply(seat, action)
    if not events and after == match:  # such as a second call, which must move no deadline
        return table
    if action.verb is Verb.CALL_OUT and table.held:  # the vote would undo a move that has been made
        raise Refused("no-call-out-now")
    if match.round.exposed is not None:
        if action.verb is Verb.CATCH and now < table.exposed_at + GRACE_SECONDS:
            raise Refused("too-early")
        if action.verb in _END_EXPOSURE and table.held:
            raise Refused("already-held" if table.held.seat == seat else "beaten-to-it")
        if action.verb in _END_EXPOSURE and now < table.exposed_at + WINDOW_SECONDS:
            return replace(table, held=Held(seat, action))
    return advance(_with_tally(table, seat, action, events), now, after, events)


def release(table: Table, now: float) -> Table:
    """Make the held move, unless someone's leaving has made it illegal."""
    held, table = table.held, replace(table, held=None, exposed_at=0)
    if held and held.action in legal_actions(table.game.round, held.seat):
        return attempt(table, now, held.seat, held.action)
    return table


def advance(table: Table, now: float, match: Match, events: Events) -> Table:
    """Update the table with the match and the events that the engine returned."""
    match = blanking.finished(match)
    before, round = table.match and table.match.round, match.round
    scored = table.match is not None and len(match.results) > len(table.match.results)
    if round.over and not match.winners and replace(table, match=match).only_watchers:
        match = match.cut_short()  # or the computers would play round after round among themselves
    asked_anew = not before or before.step != round.step
    exposed_anew = round.exposed is not None and before and before.plays != round.plays
    counting = table.kind.hints or any(player.level is Level.HARD for player in table.players)
    remembered = with_hands_given_up(before, events) if before else events
    if before and before.side is not round.side:
        table = flipping.without_old_faces(table)
    table = replace(
        _with_news(_with_shown_hands(table, events), match, events),
        match=match,
        feats=feats.after_move(table.feats, table.match, match, events),
        log=table.log_with(seen_by(events, None)),
        history=(*table.history, *remembered)[-REMEMBERED_EVENTS:] if counting else (),
        held=None if asked_anew else table.held,
        computers_declined=False,
        active_at=table.active_at if before and in_call_out(before) and in_call_out(round) else now,
        asked_at=_asked_at(table, now, round),
        exposed_at=now if exposed_anew else table.exposed_at,
    )
    if match.winners:
        forfeit = round.prompt == Over(None) or (events[-1].did is EventKind.LEFT and not scored)
        return table.ended(Ending.FORFEIT if forfeit else Ending.WON)
    return release(table, now) if table.held and round.exposed is None and not table.paused else table


def in_call_out(round: Round) -> bool:
    """Whether a call-out is being voted on. A vote is not a move, so it gives the others no more time."""
    return isinstance(round.prompt, Ballot) and round.prompt.accuser is not None


def _asked_at(table: Table, now: float, after: Round) -> float:
    """When the turn timer counts as started. It stands still during a call-out, and then runs on."""
    before = table.match and table.match.round
    if not before:
        return now
    if in_call_out(after):
        return table.asked_at
    if not in_call_out(before):
        return table.asked_at if before.step == after.step else now
    seconds = table.setup.turn_seconds
    if not seconds or after.over or after.turn != before.turn:
        return now
    stood_still = table.asked_at + now - table.active_at
    return min(now, max(stood_still, now - seconds + SECONDS_AFTER_CALL_OUT))


def _with_shown_hands(table: Table, events: Events) -> Table:
    """Keep each hand that was shown for the people who may see it."""
    for event in events:
        if event.did is EventKind.SHOWN:
            for seat, player in table.present.items():
                if player.user_id and event.audience in (None, seat) and event.seat != seat:
                    others = (old for old in player.shown if old.seat != event.seat)
                    table = table.with_player(seat, shown=(*others, event))
    return table


def _with_news(table: Table, match: Match, events: Events) -> Table:
    """Add the move to the news of each person whom it touched. A deal starts everyone's afresh."""
    dealt = table.match is None or (table.match.round.over and not match.round.over)
    before = None if dealt else table.game.round
    table = table.with_everyone(news=()) if dealt else table
    for seat, player in table.present.items():
        if player.user_id and (item := news.of_move(before, match.round, events, seat)):
            table = telling(table, seat, replace(item, timed_out=True) if player.timeouts else item)
    return table


def telling(table: Table, seat: Seat, item: news.News) -> Table:
    return table.with_player(seat, news=(*table.players[seat].news, item)[-news.MOST_NEWS :])


def _with_tally(table: Table, seat: Seat, action: Action, events: Events) -> Table:
    """Count a catch, a challenge or a bluff for the player's record, unless they are away."""
    tally = table.players[seat].tally
    if table.players[seat].away:
        return table
    if action.verb is Verb.CATCH:
        tally = replace(tally, catches=tally.catches + 1)
    elif action.verb is Verb.CHALLENGE:
        won = any(event.did is EventKind.BLUFF_FOUND for event in events)
        tally = replace(tally, challenges=tally.challenges + 1, challenges_won=tally.challenges_won + won)
    elif action.verb is Verb.PLAY and action.card and is_bluff(table.game.round, seat, action.card):
        tally = replace(tally, bluffs=tally.bluffs + 1)
    else:
        return table
    return table.with_player(seat, tally=tally)


def ready(table: Table, now: float, caller: Caller, round_number: int) -> Table:
    """A tap on Next round. The cards are dealt once everyone who is here has made it.

    No timer deals at a slow table. There, after a day, a second tap deals without the others.
    """
    match, seat = table.require_playing(), _require_contender(table, caller)
    if not match.round.over or round_number != match.round_number:
        raise Refused("already-dealt")
    waited_long = not table.pace.live and now >= table.asked_at + table.pace.result_seconds
    if table.players[seat].ready:
        return deal(table, now) if waited_long else deal_if_ready(table, now)
    return deal_if_ready(table.with_player(seat, ready=True, unseen_from=None), now)


def deal_if_ready(table: Table, now: float) -> Table:
    between = table.phase is Phase.PLAYING and table.game.round.over
    needed = (p for p in table.contenders.values() if p.presence is Presence.SEATED and not p.away)
    return deal(table, now) if between and all(player.ready for player in needed) else table


def deal(table: Table, now: float) -> Table:
    table = table if table.pace.live else _keeping_the_result(table)
    proposers = [table.players[seat] for seat in last_round.agreeing(table)]
    joining = big.to_deal_in(table)
    match, events = table.game.next_round(joining)
    for seat in joining:
        table = table.with_player(seat, presence=Presence.SEATED)
    table = table.with_everyone(last_round=None, ready=False, shown=())
    table = replace(table, time_limits=table.time_limits.dealt(table.setup, now), log=(), history=())
    table = advance(table, now, match, events)
    return table.noting(Noted.VOTE_LAPSED, proposers[0].name, proposers[0].user_id) if proposers else table


def _keeping_the_result(table: Table) -> Table:
    """Before a deal: keep the round's result on the hand of whoever has not tapped Next round."""
    for seat, player in table.present.items():
        if player.user_id and not player.ready and player.unseen_from is None:
            table = table.with_player(seat, unseen_from=len(table.game.results))
    return table
