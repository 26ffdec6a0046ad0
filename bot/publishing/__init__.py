"""Keeping a table's messages current."""
