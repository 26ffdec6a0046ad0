"""The SQLite file: opening, writing, copying and upgrading it."""
