"""Requests to Discord, and the global rate limit that they keep to."""
