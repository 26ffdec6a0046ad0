"""Opening lobbies, making moves and hosting a table."""
