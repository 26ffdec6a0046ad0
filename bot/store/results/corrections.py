"""Voiding a match, resetting a player and keeping one off the leaderboard."""

import asyncio
from weakref import WeakValueDictionary

from bot.engine.refusal import Refused
from bot.store import mod_log, sanctions
from bot.store.db.database import Database, Transaction
from bot.store.mod_log import Entry
from bot.store.results import recount
from bot.store.results.periods import season_of
from bot.store.results.recording import detach, keys_of, put_standings
from bot.store.results.recount import Recount
from bot.store.results.seasons import crown, recuse
from bot.store.results.standings import COLUMNS, Standing


class Corrections:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recounting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def void(self, guild_id: int, number: int, moderator_id: int, now: float) -> None:
        """Mark a match void, and its standings as due for a recount. `finish_recounts` then does it."""
        async with self._database.transaction() as transaction:
            match = "WHERE guild_id = ? AND number = ?"
            rows = await self._database.read(
                f"SELECT table_id, ended_at + utc_offset, season, rated, voided FROM matches {match}",
                (guild_id, number),
            )
            if not rows:
                raise Refused("no-such-match")
            [(table_id, ended_at, season, rated, voided)] = rows
            if voided:
                raise Refused("already-void", number=number)
            await transaction.execute(f"UPDATE matches SET voided = 1 {match}", (guild_id, number))
            await transaction.executemany(
                "INSERT INTO recounts VALUES (?, ?, 0) ON CONFLICT DO UPDATE SET turn = turn + 1",
                [(guild_id, key) for key in keys_of(ended_at, season) if rated],
            )
            own_win = await transaction.execute_fetchall(
                """SELECT 1 FROM placings WHERE guild_id = ? AND table_id = ? AND user_id = ?
                   AND place = 1 AND counts = 'fully'""",
                (guild_id, table_id, moderator_id),
            )
            if rated and season is not None and not own_win:
                await recuse(transaction, guild_id, moderator_id, [season])
            await mod_log.note(transaction, guild_id, Entry(now, moderator_id, "void", number=number))

    async def reset(self, guild_id: int, user_id: int, moderator_id: int, now: float) -> None:
        """Start a person's record afresh. Their titles from seasons pass on, and their others go."""
        async with self._database.transaction() as transaction:
            seasons = await _seasons_of(transaction, guild_id, user_id)
            await recuse(transaction, guild_id, moderator_id, seasons)
            await detach(transaction, guild_id, user_id)
            await _crown_again(transaction, guild_id, "user_id", user_id)
            await transaction.execute(
                "DELETE FROM titles WHERE user_id = ? AND guild_id = ? AND kind != 'ineligible'",
                (user_id, guild_id),
            )
            await mod_log.note(transaction, guild_id, Entry(now, moderator_id, "reset", user_id))

    async def set_hidden(
        self, guild_id: int, user_id: int, moderator_id: int, now: float, *, hidden: bool
    ) -> None:
        """Take a person off every leaderboard of the server, or put them back. Their record goes on."""
        async with self._database.transaction() as transaction:
            change = sanctions.impose if hidden else sanctions.lift
            if await change(transaction, guild_id, "hide", user_id):
                if hidden != (user_id == moderator_id):  # hiding another, or showing oneself
                    await recuse_over(transaction, guild_id, moderator_id, user_id)
                entry = Entry(now, moderator_id, "hide" if hidden else "unhide", user_id)
                await mod_log.note(transaction, guild_id, entry)

    async def finish_all_recounts(self) -> None:
        """Finish the recounts that a restart or a failed write has interrupted."""
        for (guild_id,) in await self._database.read("SELECT DISTINCT guild_id FROM recounts"):
            await self.finish_recounts(guild_id)

    async def finish_recounts(self, guild_id: int) -> None:
        """Do the server's recounts. Matches can be recorded meanwhile."""
        async with self._recounting.setdefault(guild_id, asyncio.Lock()):
            while due := await self._database.read(
                "SELECT period, turn FROM recounts WHERE guild_id = ? LIMIT 1", (guild_id,)
            ):
                await self._recount(guild_id, *due[0])

    async def _recount(self, guild_id: int, key: str, turn: int) -> None:
        """Rewrite the standings that are wrong. It gives up if the results change under it."""
        count = Recount(self._database, guild_id, key)
        await count.begin()
        await count.catch_up()
        wrong = await self._differing(guild_id, key, count)
        due = "FROM recounts WHERE guild_id = ? AND period = ? AND turn = ?", (guild_id, key, turn)
        while True:
            wrong |= await count.catch_up()
            async with self._database.transaction() as transaction:
                if not await transaction.execute_fetchall(f"SELECT 1 {due[0]}", due[1]):
                    return
                wrong |= await count.catch_up()  # nothing more can be recorded until this commits
                batch = [wrong.pop() for _ in range(min(len(wrong), recount.BATCH_ROWS))]
                await transaction.executemany(
                    "DELETE FROM standings WHERE guild_id = ? AND period = ? AND user_id = ?",
                    [(guild_id, key, each) for each in batch if each not in count.records],
                )
                right = (count.records[each] for each in batch if each > 0 and each in count.records)
                await put_standings(transaction, guild_id, key, right)
                if not wrong:
                    await transaction.execute(f"DELETE {due[0]}", due[1])
                    await _crown_again(transaction, guild_id, "source", season_of(key))
                    return

    async def _differing(self, guild_id: int, key: str, count: Recount) -> set[int]:
        wrong, last = set(count.records), 0
        while rows := await self._database.search(
            f"""SELECT {COLUMNS} FROM standings WHERE guild_id = ? AND period = ? AND user_id > ?
                ORDER BY user_id LIMIT ?""",
            (guild_id, key, last, recount.BATCH_ROWS),
        ):
            for stored in (Standing(*row) for row in rows):
                last = stored.user_id
                (wrong.discard if stored == count.records.get(last) else wrong.add)(last)
        return wrong


async def recuse_over(transaction: Transaction, guild_id: int, moderator_id: int, user_id: int) -> bool:
    """Bar a moderator from the running season's title if they rule on one of its players.

    Returns whether the moderator plays in that season too.
    """
    query = "SELECT number FROM seasons WHERE guild_id = ? AND NOT over"
    running = {number for (number,) in await transaction.execute_fetchall(query, (guild_id,))}
    running &= await _seasons_of(transaction, guild_id, user_id)
    await recuse(transaction, guild_id, moderator_id, running)
    return bool(running & await _seasons_of(transaction, guild_id, moderator_id))


async def _seasons_of(transaction: Transaction, guild_id: int, user_id: int) -> set[int]:
    """The seasons in which a person has a record."""
    rows = await transaction.execute_fetchall(
        "SELECT period FROM standings INDEXED BY standings_by_person WHERE user_id = ? AND guild_id = ?",
        (user_id, guild_id),
    )
    return {season for (key,) in rows if (season := season_of(key)) is not None}


async def _crown_again(transaction: Transaction, guild_id: int, column: str, value: int | None) -> None:
    """Award afresh the held titles of one season or person. A forgotten champion is not replaced."""
    held = f"SELECT DISTINCT source FROM titles WHERE guild_id = ? AND kind = 'season' AND {column} = ?"
    for (season,) in await transaction.execute_fetchall(held, (guild_id, value)):
        await crown(transaction, guild_id, season)
