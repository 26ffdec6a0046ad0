"""How long a match is likely to take, from measured rounds."""
