"""The slash commands. Each passes its options on to a handler in `bot.ui`."""

import bot  # noqa: F401 (it installs the released names, which cover this package too)
