"""The connection to Discord: timeouts, the health of the API, and registering the commands."""
