"""Bring stored JSON from each format to the next."""
