"""The slash commands. Each parses its options, calls the tables or the store, and replies."""
