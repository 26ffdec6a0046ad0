"""The one table from released names to today's."""

# The key is the name as it was released. A row takes one of these forms:
#
#   "old.module": "new.module"                    a module that moved, with all that it holds
#   "module:old": "new"                           a name that changed
#   "module:old": "other.module:new"              a name that moved to another module
#   "module:Class.old": "new"                     a method, an attribute or an enum member
#   "module:Class.old": "other.module:function"   a method that became a function of the instance
#   "module:callable(old)": "new"                 a parameter; it wraps the callable, so keep it off hot paths
#
# A dataclass field takes two rows: one as an attribute and one as a parameter.
RENAMED: dict[str, str] = {
    # bot.ai
    "bot.ai.counting:ANY": "bot.ai.card_kinds:ANY",
    "bot.ai.counting:Kinds": "bot.ai.card_kinds:Kinds",
    "bot.ai.counting:SUITS": "bot.ai.card_kinds:SUITS",
    "bot.ai.counting:followers": "bot.ai.card_kinds:followers",
    "bot.ai.merits:Merit": "bot.ai.merit:Merit",
    "bot.ai.merits:worth": "bot.released.retired:worth",
    "bot.ai.rivals:effects_of": "bot.released.retired:effects_of",
    # bot.cli
    "bot.cli.local_checks:MEGABYTE": "bot.host.disk:MEGABYTE",
    "bot.cli.local_checks:SPARE_BYTES": "bot.host.disk:SPARE_BYTES",
    "bot.cli.plainly": "bot.cli.as_failure",
    "bot.cli.plainly:plainly": "as_failure",
    "bot.cli.run:GC_THRESHOLDS": "bot.cli.tuning:GC_THRESHOLDS",
    # bot.engine
    "bot.engine.bans:Ban": "bot.released.retired:Ban",
    "bot.engine.events:Did": "EventKind",
    "bot.engine.jokers.casting:cast": "bot.released.retired:cast",
    "bot.engine.jokers.casting:resume": "bot.released.retired:resume",
    "bot.engine.jokers.effect": "bot.engine.jokers.base_effect",
    "bot.engine.jokers.effect:Count": "bot.engine.jokers.amounts:Count",
    "bot.engine.jokers.effect:MOST_CARDS": "bot.engine.jokers.amounts:MOST_CARDS",
    "bot.engine.jokers.picking:settle": "move_picked_cards",
    "bot.engine.jokers.voting:settle": "give_verdicts",
    "bot.engine.legal:NAMES_COLOUR": "bot.released.retired:NAMES_COLOUR",
    "bot.engine.mat": "bot.engine.mutable_round",
    "bot.engine.mat:Mat": "MutableRound",
    "bot.engine.moves:CAUGHT_DRAWS": "bot.released.retired:CAUGHT_DRAWS",
    "bot.engine.plays": "bot.engine.resolution",
    "bot.engine.reading": "bot.reading",
    # bot.store
    "bot.store.results:Placing": "bot.store.counting:Placing",
    "bot.store.results:Tally": "bot.store.counting:Tally",
    # bot.tables
    "bot.tables.computers:butt_in": "act_out_of_turn",
    "bot.tables.deadlines:Due.BUTT_IN": "OUT_OF_TURN",
    "bot.tables.hall": "bot.tables.open_tables",
    "bot.tables.hall:Hall": "OpenTables",
    "bot.tables.hall:Hall(ledger)": "repository",
    "bot.tables.ledger": "bot.tables.repository",
    "bot.tables.ledger:Ledger": "TableRepository",
    "bot.tables.play": "bot.tables.gameplay",
    "bot.tables.seats:settle": "pass_host_or_pause",
    # bot.ui
    "bot.ui.allowance": "bot.ui.api.rate_limit",
    "bot.ui.allowance:Allowance": "GlobalRateLimit",
    "bot.ui.commands": "bot.ui.interactions.commands",
    "bot.ui.emoji_upload:EmojiUpload(wire)": "api",
    "bot.ui.router": "bot.ui.interactions.router",
    "bot.ui.services:Services(hall)": "open_tables",
    "bot.ui.services:Services(wire)": "api",
    "bot.ui.services:Services.hall": "open_tables",
    "bot.ui.services:Services.wire": "api",
    "bot.ui.tap": "bot.ui.interactions.tap",
    "bot.ui.wire": "bot.ui.api.discord_api",
    "bot.ui.wire:Wire": "DiscordApi",
    "bot.ui.wire:Wire(allowance)": "rate_limit",
    "bot.ui.words": "bot.ui.localizer",
    "bot.ui.words:Words": "Localizer",
    "bot.ui.words:words_for": "localizer_for",
    # bot.ui.editors
    "bot.ui.editors.desk": "bot.ui.editors.draft_session",
    "bot.ui.editors.desk:Desk": "DraftSession",
    "bot.ui.editors.desk:Value": "bot.ui.interactions.menus:Value",
    "bot.ui.editors.desk:page_turners": "bot.ui.screens.paging:page_turners",
    "bot.ui.editors.desk:picked": "bot.ui.interactions.menus:picked",
    "bot.ui.editors.desk:require_manager": "bot.ui.interactions.in_server:require_manager",
    "bot.ui.editors.desk:server_of": "bot.ui.interactions.in_server:server_of",
    "bot.ui.editors.joker_screen:form": "bot.ui.editors.joker_form:form",
    "bot.ui.editors.joker_screen:gallery_on_offer": "bot.ui.editors.jokers_on_offer:gallery_on_offer",
    "bot.ui.editors.joker_screen:joker_option": "bot.ui.editors.joker_labels:joker_option",
    "bot.ui.editors.joker_screen:kinds_on_offer": "bot.ui.editors.joker_menus:kinds_on_offer",
    "bot.ui.editors.rules_draft:RulesDraft.with_switches": "bot.released.retired:with_switches",
    "bot.ui.editors.rules_screen:jokers_tab": "bot.ui.editors.jokers_tab:jokers_tab",
    "bot.ui.editors.rules_screen:menus_for": "bot.ui.editors.rule_menus:menus_for",
    "bot.ui.editors.rules_screen:rules_tab": "bot.ui.editors.rules_tab:rules_tab",
    # bot.ui.publishing
    "bot.ui.publishing.board": "bot.ui.publishing.table_messages",
    "bot.ui.publishing.board:Board": "TableMessages",
    "bot.ui.publishing.board:Screen": "TrackedMessage",
    "bot.ui.publishing.board:Screen(barred)": "undeliverable",
    "bot.ui.publishing.board:Screen(need)": "priority",
    "bot.ui.publishing.board:Screen.barred": "undeliverable",
    "bot.ui.publishing.board:Screen.need": "priority",
    "bot.ui.publishing.courier": "bot.ui.publishing.sender",
    "bot.ui.publishing.courier:Courier": "Sender",
    "bot.ui.publishing.courier:Courier(wire)": "api",
    "bot.ui.publishing.courier:Courier.way": "choose_delivery",
    "bot.ui.publishing.courier:Way": "Delivery",
    "bot.ui.publishing.needs": "bot.ui.publishing.priority",
    "bot.ui.publishing.needs:Need": "Priority",
    "bot.ui.publishing.needs:need_of": "priority_of",
    "bot.ui.publishing.needs:need_of_table": "priority_of_table",
    "bot.ui.publishing.painter": "bot.ui.publishing.renderer",
    "bot.ui.publishing.painter:Painter": "Renderer",
    "bot.ui.publishing.painter:Painter.paint": "render",
    "bot.ui.publishing.publisher:Publisher(hall)": "open_tables",
    "bot.ui.publishing.publisher:Publisher(wire)": "api",
    "bot.ui.publishing.reminders:AT_ONCE_SECONDS": "bot.ui.publishing.waits:AT_ONCE_SECONDS",
    "bot.ui.publishing.reminders:CROWD": "bot.ui.publishing.waits:CROWD",
    "bot.ui.publishing.reminders:CROWD_SECONDS": "bot.ui.publishing.waits:CROWD_SECONDS",
    "bot.ui.publishing.reminders:Reminders(courier)": "sender",
    "bot.ui.publishing.reminders:Reminders(painter)": "renderer",
    "bot.ui.publishing.reminders:Reminders(wire)": "api",
    "bot.ui.publishing.reminders:USUAL_SECONDS": "bot.ui.publishing.waits:USUAL_SECONDS",
    "bot.ui.publishing.scheduler:Scheduler(courier)": "sender",
    "bot.ui.publishing.scheduler:Scheduler(painter)": "renderer",
    "bot.ui.publishing.scheduler:usual_need": "usual_priority",
    # bot.ui.screens
    "bot.ui.screens.felt": "bot.ui.screens.round_status",
    "bot.ui.screens.results:medal": "bot.ui.screens.watchers:medal",
    "bot.ui.screens.scene": "bot.ui.screens.render_context",
    "bot.ui.screens.scene:Scene": "RenderContext",
    "bot.ui.screens.scene:player_label": "bot.ui.screens.names:player_label",
    "bot.ui.screens.setup:describe_effect": "bot.ui.screens.descriptions:describe_effect",
    "bot.ui.screens.setup:describe_joker": "bot.ui.screens.descriptions:describe_joker",
    # bot.ui.taps
    "bot.ui.taps.moves": "bot.ui.taps.move_buttons",
}


def current(path: str) -> str:
    """Today's spelling of a released `module`, `module:name` or `module:Class.member`."""
    module, _, name = path.partition(":")
    if not name:
        return RENAMED.get(path, path)
    owner, _, last = name.rpartition(".")
    new = RENAMED.get(path, last)
    if ":" in new:
        return new
    return f"{current(f'{module}:{owner}')}.{new}" if owner else f"{current(module)}:{new}"
