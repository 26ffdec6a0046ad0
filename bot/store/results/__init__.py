"""Finished matches, and the standings, seasons and titles that come of them."""
