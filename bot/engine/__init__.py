"""The rules of Uno: pure functions from a state and an action to a new state and events."""

from bot.engine import decks  # noqa: F401 (loading a deck lets `Card.parse` read its cards)
