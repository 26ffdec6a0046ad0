"""Help, a person's settings and a server's."""
