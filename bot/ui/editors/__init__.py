"""The private menus in which people write Jokers, choose house rules and set up a server."""
