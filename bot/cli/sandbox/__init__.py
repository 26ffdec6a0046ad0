"""The real bot in a simulated server, shown in a browser. It needs the `demo` extra."""
