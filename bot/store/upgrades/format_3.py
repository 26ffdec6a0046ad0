"""From format 2 to format 3. A new field whose default is right for old data needs nothing here."""

from bot.store.upgrades.step import Upgrade

UPGRADE = Upgrade()
