"""Saved Jokers, presets and styles."""
