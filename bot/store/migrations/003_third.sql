-- Format 3: changes to tables and indexes. Changes to the JSON in them are in upgrades/format_3.py, which runs next.

-- `who` and `forgotten_author` are one-way hashes, from fingerprints.py.
CREATE TABLE quota_uses (id INTEGER PRIMARY KEY, who BLOB NOT NULL, at REAL NOT NULL);
CREATE TABLE access_checks (who BLOB PRIMARY KEY, at REAL NOT NULL, allowed INTEGER NOT NULL) WITHOUT ROWID;
ALTER TABLE jokers ADD COLUMN forgotten_author BLOB;
DROP INDEX pings_by_sender;
ALTER TABLE pings DROP COLUMN sender_id;
