"""Pictures drawn by code: the deck and the chart of a match."""
