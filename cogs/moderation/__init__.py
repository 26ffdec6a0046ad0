"""Bans, corrections to results, and the log of both."""
