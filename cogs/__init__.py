"""One package for each feature, with its commands, button handlers, screens and chores."""
