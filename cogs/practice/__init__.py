"""Private rounds against computers."""
