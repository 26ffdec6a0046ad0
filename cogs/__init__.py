"""The slash commands. Each passes its options on to a handler in `bot.ui`."""
