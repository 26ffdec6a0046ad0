"""Reading and editing a table's rules, its deck and presets."""
