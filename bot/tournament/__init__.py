"""Tournament nights. People call one an event; here it is a `Night`, since the engine has an `Event`."""
