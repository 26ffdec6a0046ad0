"""Keeping every message of every table current, on as few counted requests as possible."""
