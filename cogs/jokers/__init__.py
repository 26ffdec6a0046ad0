"""Writing, trying and sharing Special Jokers."""
