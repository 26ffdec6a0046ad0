-- Ids are Discord's, but for a table's, which is random. Times are Unix seconds.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('open', 'over', 'unreadable')),
    deadline REAL,
    saved_at REAL NOT NULL,
    snapshot TEXT NOT NULL
);

-- For bug reports. It names seats, never people.
CREATE TABLE moves (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL,
    at REAL NOT NULL,
    what TEXT NOT NULL
);

-- The messages that show a table. The public one has user_id 0.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('screen', 'reminder')),
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    posted_at REAL NOT NULL,
    PRIMARY KEY (table_id, user_id, kind)
) WITHOUT ROWID;

-- One row for each player of each round. user_id is NULL for a computer, or a person since forgotten.
CREATE TABLE rounds (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (guild_id, table_id, number, seat)
) WITHOUT ROWID;
CREATE INDEX rounds_by_person ON rounds (user_id);

-- One row for each player of each recorded match. Its key is what counts a match only once.
CREATE TABLE placings (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    place INTEGER NOT NULL,
    total INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (guild_id, table_id, seat)
) WITHOUT ROWID;
CREATE INDEX placings_by_person ON placings (user_id);

-- Kept up as matches end, so that a leaderboard never reads the rounds.
-- A period is 'all', a month such as '2026-12', or an ISO week such as '2026-W52'.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    rounds_won INTEGER NOT NULL,
    best_round INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    bluffs INTEGER NOT NULL,
    challenges INTEGER NOT NULL,
    challenges_won INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (guild_id, period, rating DESC);
CREATE INDEX standings_by_wins ON standings (guild_id, period, wins DESC);
CREATE INDEX standings_by_points ON standings (guild_id, period, points DESC);
CREATE INDEX standings_by_person ON standings (user_id);

CREATE TABLE people (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE servers (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);

CREATE TABLE removals (guild_id INTEGER PRIMARY KEY, removed_at REAL NOT NULL);

CREATE TABLE jokers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    author_id INTEGER,
    joker TEXT NOT NULL
);
CREATE INDEX jokers_by_server ON jokers (guild_id);

CREATE TABLE presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    setup TEXT NOT NULL
);
CREATE INDEX presets_by_server ON presets (guild_id);

-- Unsaved work in an editor, so that its menus outlive a restart.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    saved_at REAL NOT NULL,
    draft TEXT NOT NULL
);
