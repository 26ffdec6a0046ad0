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
