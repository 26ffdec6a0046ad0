"""The connection to Discord: what is kept of its events, the API's health, and registering commands."""
