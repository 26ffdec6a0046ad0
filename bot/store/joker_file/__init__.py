"""The JSON file in which Jokers and presets are exported and imported."""
