"""Special Jokers: what can be written on them, and how it is carried out."""
