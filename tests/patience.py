"""How long a test waits for something that should happen."""

PATIENCE = 60
"""Seconds. Only a failing test waits this long, so a busy machine fails none."""
