"""The long-lived parts of the bot, which every tap's handler is given."""

from dataclasses import dataclass, field

from bot.interactions.answer_times import AnswerTimes
from bot.interactions.recent_access import RecentAccess
from bot.interactions.thread_tables import ThreadTables
from bot.interactions.trials import Trials
from bot.publishing.publisher import Publisher
from bot.store.store import Store
from bot.tables.clock import Clock
from bot.tables.open_tables import OpenTables
from bot.tournament.nights import Nights
from bot.transport.discord_api import DiscordApi
from bot.ui.emojis import Emojis
from cogs.events.director import Director


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    clock: Clock
    open_tables: OpenTables
    api: DiscordApi
    emojis: Emojis
    publisher: Publisher
    contact: str
    """Where the host wants problems reported, if anywhere."""
    access: RecentAccess = field(init=False)
    trials: Trials = field(init=False)
    thread_tables: ThreadTables = field(default_factory=ThreadTables)
    events: Director = field(init=False)
    answer_times: AnswerTimes = field(default_factory=AnswerTimes)

    def __post_init__(self) -> None:
        nights = Nights(self.store.database, self.clock)
        director = Director(self.api, self.store, self.clock, self.open_tables, self.publisher, nights)
        object.__setattr__(self, "events", director)
        object.__setattr__(self, "access", RecentAccess(self.store.database))
        object.__setattr__(self, "trials", Trials(self.store.quotas))
