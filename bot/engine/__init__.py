"""The rules of Uno: pure functions from a state and an action to a new state and events."""
