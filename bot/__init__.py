"""A Discord bot that hosts Uno Classic."""

from bot import released

released.install()
