"""The connection to Discord: timeouts, proxies, outages and registering the commands."""
