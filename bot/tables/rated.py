"""Whether a match is rated, and why not: the host's choice, the server's, and how it went."""

from dataclasses import replace

from bot.engine.house_rules import SINGLE_ROUND
from bot.store.current_setups import up_to_date
from bot.store.results.history import recent_wins
from bot.store.setup import Setup
from bot.store.store import Store
from bot.tables import conduct, fairness
from bot.tables.table import Act, Phase, Stage, Table, Unrated


async def with_servers_choice(store: Store, before: Table | None, table: Table) -> Table:
    """Apply the server's rating policy, but only to a new table or new rules, which nobody has approved."""
    if not table.kind.recorded or (before and (before.match or before.edition == table.edition)):
        return table
    server, excluded = await store.servers.get(table.guild_id), None
    if server.rated == "events" and table.night_id is None:
        excluded = Unrated.NOT_AN_EVENT
    elif server.rated == "default_rules":
        usual = await up_to_date(store, table.guild_id, server.setup)
        deck = table.setup.jokers if table.setup.bring_one else table.jokers  # with any written in the lobby
        played = table.setup.model_copy(update={"jokers": deck})
        excluded = None if _rules_and_deck(usual) == _rules_and_deck(played) else Unrated.OTHER_RULES
    return table if excluded is table.excluded else replace(table, excluded=excluded)


async def with_days_wins(store: Store, before: Table | None, table: Table, now: float) -> Table:
    """Exclude a match in which someone has had the day's wins against all the others.

    That is settled in the lobby and at the deal, so that everyone knows it before they play.
    """
    settled = table.excluded not in (None, Unrated.SAME_OPPONENTS) or (before and before.match)
    if settled or not table.kind.recorded:
        return table
    people = table.people
    wins = await recent_wins(store.database, table.guild_id, people, now) if len(people) > 1 else {}
    enough = any(fairness.has_won_enough(each, people, wins) for each in people)
    return replace(table, excluded=Unrated.SAME_OPPONENTS if enough else None)


async def with_free_exits(store: Store, before: Table | None, table: Table, now: float) -> Table:
    """Spend a free exit on whoever has just walked away from a fresh deal, or charge them if none is left."""
    if before is None or table.interruptions == before.interruptions or not at_stake(before):
        return table
    new = [each for each in table.interruptions if each not in before.interruptions]
    for seat in {each.seat for each in new if fairness.needs_a_free_exit(each)}:
        user_id = before.players[seat].user_id
        if store.quotas.has_room(fairness.FREE_EXITS, user_id, now):
            await store.quotas.take(fairness.FREE_EXITS, user_id, now)
        else:
            noted = (
                replace(each, charged=True) if each.seat == seat else each for each in table.interruptions
            )
            table = replace(table, interruptions=tuple(noted))
    return table


def at_stake(table: Table) -> bool:
    """Whether a match has been dealt that is to be rated."""
    may_be_rated = table.kind.recorded and not ruled_out(table)
    return bool(table.match) and may_be_rated and _sides_with_people(table) > 1


def walking_away_may_cost(store: Store, table: Table, user_id: int, now: float) -> bool:
    """Whether leaving or stopping the match now can count as this person's loss."""
    if (seat := table.seat_of(user_id)) is None or not (at_stake(table) and conduct.is_playing(table, seat)):
        return False
    fresh = conduct.stage_of(table.game) is Stage.DEALT
    return not (fresh and store.quotas.has_room(fairness.FREE_EXITS, user_id, now))


def leaving_is_final(table: Table) -> bool:
    return at_stake(table) and not table.game.round.over


def left_for_good(table: Table, user_id: int) -> bool:
    """Whether they left a rated match in mid-round. Any newcomer may be someone who was forgotten in one."""
    gone = [seat for seat, each in conduct.of(table, Act.QUIT).items() if each.mid_round]
    who = None if table.seat_of(user_id) is None else user_id
    return at_stake(table) and any(table.players[seat].user_id == who for seat in gone)


def _sides_with_people(table: Table) -> int:
    dealt = table.players[: len(table.match.totals)] if table.match else table.players
    return len({min(table.setup.rules.side(seat)) for seat, each in enumerate(dealt) if each.level is None})


def _rules_and_deck(setup: Setup) -> object:
    """A setup without its length and its timers."""
    return (
        setup.with_rules(target=SINGLE_ROUND).rules,
        sorted(j.model_dump_json() for j in setup.jokers),
        setup.bring_one,
    )


def ruled_out(table: Table) -> Unrated | None:
    """Why the match is not rated, however it goes."""
    return table.excluded or (Unrated.CASUAL if table.casual else None)


def why_unrated(table: Table) -> Unrated | None:
    """For a lobby as it stands, or for a finished match as it was recorded."""
    if any(player.rating for player in table.players):
        return None
    if reason := ruled_out(table):
        return reason
    if _sides_with_people(table) < 2:
        return Unrated.TOO_FEW_PEOPLE
    if table.phase is not Phase.OVER:
        return None
    if not (table.match and table.match.results):
        return Unrated.NO_ROUND
    return Unrated.INTERRUPTED if fairness.really_played(table) else Unrated.NO_PLAY
