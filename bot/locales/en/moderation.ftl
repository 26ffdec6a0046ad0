refused-banned-here = A moderator has banned you from this server's Uno tables and from writing Jokers.
refused-sanctions-full = This server's list is full: it holds { $most } people. Take someone off it first.
