"""The rules of Uno: pure functions from a state and an action to a new state and events."""

from bot.engine import decks as decks  # a card's notation can be read once its deck is loaded
