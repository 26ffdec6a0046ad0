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
