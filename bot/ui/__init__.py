"""Everything that players see and tap."""
