"""Leaderboards, records, history and seasons."""
