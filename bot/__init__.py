"""A Discord bot that hosts Uno Classic."""
