"""The parts of the store, on one database."""

from pathlib import Path

from bot.store.db.daily_copies import DailyCopies
from bot.store.db.database import Database
from bot.store.drafts import Drafts
from bot.store.messages import Messages
from bot.store.preferences import PersonSettings, Preferences, ServerSettings
from bot.store.quotas import Quotas
from bot.store.results.corrections import Corrections
from bot.store.results.history import History
from bot.store.results.practice import PracticeRecords
from bot.store.results.seasons import Seasons, Titles
from bot.store.results.standings import Standings
from bot.store.sanctions import Sanctions
from bot.store.saved_tables import SAVING, SavedTables
from bot.store.setups.jokers import Jokers
from bot.store.setups.presets import Presets


class Store:
    """Nothing is read or written until `database.open` has been awaited."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path, temporary=SAVING)
        self.daily_copies = DailyCopies(path)
        self.tables = SavedTables(self.database)
        self.messages = Messages(self.database)
        self.standings = Standings(self.database)
        self.history = History(self.database)
        self.seasons = Seasons(self.database)
        self.corrections = Corrections(self.database)
        self.titles = Titles(self.database)
        self.sanctions = Sanctions(self.database)
        self.quotas = Quotas(self.database)
        self.practice = PracticeRecords(self.database)
        self.jokers = Jokers(self.database)
        self.presets = Presets(self.database)
        self.drafts = Drafts(self.database)
        self.people = Preferences(self.database, "people", PersonSettings())
        self.servers = Preferences(self.database, "servers", ServerSettings())
