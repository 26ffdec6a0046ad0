"""Interactions from Discord: declaring commands, routing taps and answering them."""
