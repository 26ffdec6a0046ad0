-- Format 3: changes to tables and indexes. Changes to the JSON in them are in upgrades/format_3.py, which runs next.

-- `who` and `forgotten_author` are one-way hashes, from fingerprints.py.
CREATE TABLE quota_uses (id INTEGER PRIMARY KEY, who BLOB NOT NULL, at REAL NOT NULL);
CREATE TABLE access_checks (who BLOB PRIMARY KEY, at REAL NOT NULL, allowed INTEGER NOT NULL) WITHOUT ROWID;
ALTER TABLE jokers ADD COLUMN forgotten_author BLOB;
DROP INDEX pings_by_sender;
ALTER TABLE pings DROP COLUMN sender_id;

-- The erasures that this database has had, without ids. See erasure_record.py.
CREATE TABLE erasures (entry TEXT PRIMARY KEY) WITHOUT ROWID;

-- A deleted rowid can live on in an inner page of the tree, so no person's id may be one.
ALTER TABLE people RENAME TO old_people;
CREATE TABLE people (id INTEGER PRIMARY KEY, settings TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO people SELECT * FROM old_people;
DROP TABLE old_people;

CREATE INDEX matches_by_server_and_end ON matches (guild_id, ended_at);
CREATE INDEX standings_of_forfeits ON standings (guild_id, period) WHERE rounds = 0 AND wins = 0 AND matches > 0;
-- Whether the match was a game of a tournament night.
ALTER TABLE matches ADD COLUMN event INTEGER NOT NULL DEFAULT 0;
-- Someone hidden who does not hold a finished season's title stays ineligible for it.
-- It uses EXISTS because SQLite 3.40 finds no row for the same test written as `(a, b, c) IN (SELECT ...)`.
INSERT INTO titles (guild_id, kind, source, user_id, name, won_at)
SELECT guild_id, 'ineligible', number, member_id, '', 0 FROM seasons JOIN sanctions USING (guild_id)
WHERE over AND kind = 'hide'
AND EXISTS (SELECT 1 FROM standings AS s
            WHERE s.guild_id = seasons.guild_id AND s.period = 'season-' || number AND s.user_id = member_id)
AND NOT EXISTS (SELECT 1 FROM titles AS t
                WHERE t.guild_id = seasons.guild_id AND t.kind = 'season' AND t.source = number AND t.user_id = member_id);

-- How many seconds the server's clock was ahead of UTC as a match ended, which fixes its week and month.
ALTER TABLE matches ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;

-- What `Same as last time` brings besides the setup. `computers` is their levels, with spaces between.
ALTER TABLE last_setups ADD COLUMN casual INTEGER NOT NULL DEFAULT 0;
ALTER TABLE last_setups ADD COLUMN computers TEXT NOT NULL DEFAULT '';

-- Messages that may be on Discord, and that `messages` does not hold. See `UntrackedMessage` in messages.py.
CREATE TABLE strays (
    nonce TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    mark INTEGER NOT NULL,
    since REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX strays_by_table ON strays (table_id);
CREATE INDEX strays_by_person ON strays (user_id);

DROP TABLE unscrubbed_erasures;

CREATE TABLE achievements (user_id INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (user_id, name)) WITHOUT ROWID;

-- When the bot was last used in a group DM, or in a server that it is not in, by the day.
CREATE TABLE visits (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
