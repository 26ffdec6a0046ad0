"""Drawing the lobby, the table, the hand and the results."""
