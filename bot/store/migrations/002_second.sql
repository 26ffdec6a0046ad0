-- Format 2: changes to tables and indexes. Changes to the JSON in them are in upgrades/format_2.py, which runs next.

-- One row for each erasure of a person since the file was last rewritten. It does not say whose.
CREATE TABLE unscrubbed_erasures (id INTEGER PRIMARY KEY AUTOINCREMENT);

-- Anyone can ask to be erased, and every table waits for that transaction, so it scans nothing.
CREATE INDEX tables_set_aside ON tables (state) WHERE state = 'unreadable';
CREATE INDEX messages_by_person ON messages (user_id);
CREATE INDEX jokers_by_author ON jokers (author_id);
CREATE INDEX drafts_by_person ON drafts (user_id);

-- `approved` is the Joker as someone with Manage Server last saved it, and `revision` counts those times.
ALTER TABLE jokers ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE jokers ADD COLUMN approved TEXT;

-- The Discord application that the database belongs to, and a digest of the commands last registered for it.
CREATE TABLE application (one INTEGER PRIMARY KEY CHECK (one = 1), id INTEGER, commands TEXT);

-- What a reminder is for, and whether it is a slow table's warning, so that a restart sends neither again.
ALTER TABLE messages ADD COLUMN prompt TEXT;
ALTER TABLE messages ADD COLUMN warning INTEGER NOT NULL DEFAULT 0;

CREATE TABLE own_presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    setup TEXT NOT NULL
);
CREATE INDEX own_presets_by_person ON own_presets (user_id, guild_id);

-- The setup of the last match that a person played in a server.
CREATE TABLE last_setups (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX last_setups_by_person ON last_setups (user_id);

-- Mentions about a lobby. An id is NULL for a person since forgotten, or for a receiver who could not be pinged.
CREATE TABLE pings (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    sender_id INTEGER,
    user_id INTEGER,
    at REAL NOT NULL
);
CREATE UNIQUE INDEX pings_once ON pings (user_id, kind, table_id);
CREATE INDEX pings_by_sender ON pings (sender_id);

-- One row for each recorded match. `number` counts a server's matches in the order in which they were rated.
-- `carried` marks those from format 1, whose effect is in `carried_standings`.
CREATE TABLE matches (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    rated INTEGER NOT NULL DEFAULT 1,
    season INTEGER,
    voided INTEGER NOT NULL DEFAULT 0,
    carried INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
CREATE UNIQUE INDEX matches_by_table ON matches (guild_id, table_id);
CREATE INDEX matches_by_end ON matches (ended_at);
INSERT INTO matches (guild_id, number, table_id, ended_at, carried)
SELECT guild_id, row_number() OVER (PARTITION BY guild_id ORDER BY min(ended_at), table_id), table_id, min(ended_at), 1
FROM placings GROUP BY guild_id, table_id;

-- All that is needed to count a match again. `alias` is a random number below 0, which stands for a record
-- that has been reset or forgotten: the opponents' ratings were worked out against it.
ALTER TABLE placings ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN alias INTEGER;
ALTER TABLE placings ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE placings ADD COLUMN side INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN counts TEXT NOT NULL DEFAULT 'fully';
ALTER TABLE placings ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN rounds_won TEXT NOT NULL DEFAULT '[]';
ALTER TABLE placings ADD COLUMN tally TEXT NOT NULL DEFAULT '{}';
DROP INDEX placings_by_person;
UPDATE placings AS p SET
    number = (SELECT number FROM matches WHERE guild_id = p.guild_id AND table_id = p.table_id),
    name = coalesce((SELECT name FROM standings WHERE guild_id = p.guild_id AND period = 'all' AND user_id = p.user_id), ''),
    -- Only partners win a round together, and they sit opposite each other.
    side = CASE WHEN EXISTS (
        SELECT 1 FROM rounds WHERE guild_id = p.guild_id AND table_id = p.table_id GROUP BY number HAVING sum(won) > 1
    ) THEN seat % 2 ELSE seat END,
    rounds = (SELECT count(*) FROM rounds WHERE guild_id = p.guild_id AND table_id = p.table_id AND seat = p.seat),
    rounds_won = (
        SELECT json_group_array(points) FROM rounds
        WHERE guild_id = p.guild_id AND table_id = p.table_id AND seat = p.seat AND won
    );
-- Partners can also win by a forfeit, with no round finished.
UPDATE placings AS p SET side = seat % 2 WHERE NOT EXISTS (
    SELECT 1 FROM rounds WHERE guild_id = p.guild_id AND table_id = p.table_id
) AND (SELECT sum(place = 1) FROM placings WHERE guild_id = p.guild_id AND table_id = p.table_id) = 2;
UPDATE placings AS p SET tally = coalesce((
    SELECT CASE WHEN json_valid(CAST(snapshot AS TEXT))
        THEN json_extract(CAST(snapshot AS TEXT), '$.table.players[' || p.seat || '].tally') END
    FROM tables WHERE id = p.table_id AND state = 'over'
), '{}') WHERE table_id IN (SELECT id FROM tables);
CREATE INDEX placings_by_person ON placings (user_id, guild_id, number);

-- The standings as format 1 left them, from which a recount starts: its results alone do not give them.
-- `user_id` may be an alias.
CREATE TABLE carried_standings (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    figures TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (guild_id, period, user_id)
) WITHOUT ROWID;
INSERT INTO carried_standings SELECT guild_id, period, user_id, json_object(
    'rating', rating, 'matches', matches, 'wins', wins, 'points', points, 'rounds', rounds,
    'rounds_won', rounds_won, 'best_round', best_round, 'streak', streak, 'best_streak', best_streak,
    'bluffs', bluffs, 'challenges', challenges, 'challenges_won', challenges_won, 'catches', catches
), mu, sigma FROM standings;
CREATE INDEX carried_standings_by_person ON carried_standings (user_id);

-- Standings that must be counted again, after a match was voided. `turn` changes when the count must start over.
CREATE TABLE recounts (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    turn INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, period)
) WITHOUT ROWID;

-- A season's standings have the period 'season-' and its number. `channel_id` is where its end is still to be announced.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ends_at REAL,
    over INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER,
    locale TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- `source` is the number of the season or event that was won, and `name` is its name.
CREATE TABLE titles (
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    source INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    won_at REAL NOT NULL,
    PRIMARY KEY (guild_id, kind, source, user_id)
) WITHOUT ROWID;
CREATE INDEX titles_by_person ON titles (user_id, guild_id);

-- Who is banned, or kept off the leaderboard. Asking to be forgotten lifts neither.
CREATE TABLE sanctions (
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, kind, member_id)
) WITHOUT ROWID;

-- What moderators did. `number` is a match's or a season's.
CREATE TABLE mod_log (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at REAL NOT NULL,
    moderator_id INTEGER,
    action TEXT NOT NULL,
    member_id INTEGER,
    number INTEGER
);
CREATE INDEX mod_log_by_server ON mod_log (guild_id);
CREATE INDEX mod_log_by_moderator ON mod_log (moderator_id);
CREATE INDEX mod_log_by_member ON mod_log (member_id);

-- Each person's rounds against computers alone, by the strongest level among them. It belongs to no server.
CREATE TABLE practice (
    user_id INTEGER NOT NULL,
    level TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, level)
) WITHOUT ROWID;

-- Tournament nights, as JSON. One that is 'over' becomes 'shown' once its message says so.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    saved_at REAL NOT NULL,
    night TEXT NOT NULL
);
CREATE INDEX events_by_server ON events (guild_id, state);
