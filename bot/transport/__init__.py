"""Requests to Discord, and the connection to its gateway."""
