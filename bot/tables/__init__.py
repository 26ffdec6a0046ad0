"""The life of a table: its lobby, seats and deadlines, and the one door through which it changes."""
