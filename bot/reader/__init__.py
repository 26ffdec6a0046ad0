"""Reads a typed rule as Special Jokers. `reading.py` is the way in."""
