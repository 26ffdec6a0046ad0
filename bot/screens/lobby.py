"""The public message before the first deal."""

from bot.ai.level import Level
from bot.engine.decks import DECKS
from bot.engine.house_rules import MOST_PLAYERS, SEATS_A_BOX, SINGLE_ROUND
from bot.screens import amendments, deck_jokers, rated, story
from bot.screens.names import computer_name
from bot.screens.render_context import RenderContext, side_mark
from bot.screens.setup import (
    describe_clocks,
    describe_length,
    describe_match_clock,
    describe_rules,
    describe_timer,
    style_options,
)
from bot.store.setup import Setup
from bot.store.setups.styles import style_of
from bot.tables.deadlines import deadline
from bot.tables.durations import likely_seconds, seats_to_fill
from bot.tables.lobby import awaiting_approval, repeat_would_change, with_match_clock
from bot.tables.player import Player
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.blocks import Block, Style, option
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import countdown, lines, unbroken

REMOVE = "remove"
ALL = "all"
_NO_STYLE = "custom"
CLOCKS = {f"{minutes}m": minutes for minutes in (15, 30, 60)}
"""The minutes of each timed match on offer, by its value in the menu."""
_TARGETS = (SINGLE_ROUND, 200, 500)
_MOST_WORDS = 45
_FEW_WORDS = 4
_MOST_CHANGES = 3
_COMPUTERS_IN_MENU = 5
"""A menu has room for the choices of this many computers. It offers the newest."""
_ROOMY = 6
"""Up to this many players, a phone has room for another line of buttons."""
_USUAL_TIMER = Setup().turn_seconds


def lobby(ctx: RenderContext) -> Message:
    table, words = ctx.table, ctx.words
    title = f"### {ctx.picture('BACK')} {_title(ctx)}"
    head, players = (
        lines(title, _rules(ctx), f"-# {rated.in_lobby(words, table)}"),
        lines(_seated(ctx), story.tally(ctx) if not awaiting_approval(table) else None),
    )
    consent = words("lobby-consent-guest" if table.guest else "lobby-consent")
    foot = f"-# {consent} {words('lobby-closes', when=countdown(deadline(table) or 0))}"
    if awaiting_approval(table):
        foot = _to_approve(ctx, _MOST_WORDS - _word_count(lines(head, players)))
    return Message(
        blocks.card(blocks.text(head), blocks.text(lines(players, foot))),
        *_buttons(ctx),
        _style_and_length_menu(ctx),
        *_computers_menu(ctx),
    )


def _title(ctx: RenderContext) -> str:
    table, words = ctx.table, ctx.words
    if table.challenge:
        host, rival = (f"<@{user_id}>" for user_id in table.expected)
        return words("lobby-challenge", host=host, rival=rival)
    # Only a Join or an Approve starts a rematch. If nobody is left to tap either, the host does.
    waits = table.expected and (awaiting_approval(table) or not table.people.keys() >= {*table.expected})
    return words("lobby-rematch" if waits else "lobby-title")


def _word_count(text: str) -> int:
    return sum(any(map(str.isalpha, word)) for word in text.split() if not word.startswith("<"))


def _seated(ctx: RenderContext) -> str:
    """The players in one run, so that a full table is hardly taller than an empty one."""
    table, words = ctx.table, ctx.words

    def named(seat: int, player: Player) -> str:
        name = f"{side_mark(seat) if table.setup.rules.partners else ''}{ctx.name(seat)}"
        hosts = player.user_id is not None and player.user_id == table.host_id
        return name + (f" ({words('mark-host')})" if hosts else "") + ("" if player.approved else " ⏳")

    seated, waiting = table.players[:MOST_PLAYERS], len(table.players[MOST_PLAYERS:])
    most = MOST_PLAYERS if table.big else SEATS_A_BOX
    if table.challenge:
        most = len(seated) + len(set(table.expected) - set(table.people))
    heading = words("lobby-players", count=len(seated), most=most)
    names = ", ".join(unbroken(named(*each)) for each in enumerate(seated))
    if not table.big:
        return lines(f"**{heading}**", names)
    queue = f"-# {words('waiting-for-seats', count=waiting)}" if waiting else None
    return lines(f"**{heading}**", f"-# {names}", queue, words("lobby-big"))


def _rules(ctx: RenderContext) -> str:
    """The one line of rules. A timer or a clock is named only if it is not the usual one."""
    words, setup, jokers = ctx.words, ctx.table.setup, len(ctx.table.jokers)
    parts = (
        f"**{_style(words, setup)}**",
        words("length-briefly", target=setup.rules.target),
        *describe_clocks(words, setup),
        describe_timer(words, setup.turn_seconds) if setup.turn_seconds != _USUAL_TIMER else "",
        words("lobby-jokers", count=jokers) if jokers else "",
    )
    return " · ".join(map(unbroken, filter(None, parts)))


def _style(words: Localizer, setup: Setup) -> str:
    """The style's name. Rules that are no style are named themselves, if they take only a few words."""
    style, own = style_of(setup.rules), ", ".join(describe_rules(words, setup, brief=True))
    return own if not style and 0 < _word_count(own) <= _FEW_WORDS else words(f"style-{style or _NO_STYLE}")


def _to_approve(ctx: RenderContext, room: int) -> str:
    """Names the latest changes, as many as fit in `room` words, and hints at the rest."""
    words = ctx.words
    titles = [each.title for each in amendments.changes(words, ctx.table)] or [words("lobby-these-rules")]

    def naming(count: int) -> str:
        more = ["…"] if len(titles) > count else []
        return words("lobby-changed", changes=" · ".join([*titles[:count], *more]))

    longest_first = map(naming, range(_MOST_CHANGES, 0, -1))
    return next((text for text in longest_first if _word_count(text) <= room), naming(0))


def _buttons(ctx: RenderContext) -> list[Block]:
    """The first row never changes. The second is for approving while anyone has to, and else for the host."""
    table, waiting = ctx.table, bool(awaiting_approval(ctx.table))
    usual = [
        ctx.button("join", "join", table.edition, style=Style.GO),
        ctx.button("start", "start", 0, style=Style.PRIMARY) | ({"disabled": True} if waiting else {}),
        ctx.button("call-off" if table.challenge else "leave", "leave"),
        ctx.button("rules", "rules"),
    ]
    approval = [
        ctx.button("approve", "approve", table.edition, style=Style.GO),
        ctx.button("what-changed", "changes", 0),
    ]
    if any(player.user_id != table.host_id for player in awaiting_approval(table)):
        approval.append(ctx.button("start-without", "start", 1))
    hosting = [_length_button(ctx), ctx.button("add-computer", "computer")]
    if ctx.last_setup and repeat_would_change(table, ctx.last_setup):
        hosting.append(ctx.button("last-time", "last-time"))
    return blocks.rows(usual) + blocks.rows([*(approval if waiting else hosting), *_joker_buttons(ctx)])


def _joker_buttons(ctx: RenderContext) -> list[Block]:
    """In a crowded lobby that has a screen for players' Jokers, only that screen has `Write a Joker`."""
    table, roomy = ctx.table, len(ctx.table.players) <= _ROOMY
    entries = deck_jokers.of_table(ctx.words, table)
    read = deck_jokers.read_button(ctx.words, entries, blocks.route("deck-read", table.id))
    write = ctx.button("write-joker", "joker-create")
    if not (table.setup.bring_one or any(player.brought for player in table.players)):
        return [write, *read]
    label = "bring" if table.setup.bring_one else "take-out-joker" if roomy else "tab-jokers"
    return [*([write] if roomy else []), *read, ctx.button(label, "bring")]


def _length_button(ctx: RenderContext) -> Block:
    """One tap to a single round, and one back to the deck's usual length."""
    rules = ctx.table.setup.rules
    target = DECKS[rules.deck].usual_target if rules.target == SINGLE_ROUND else SINGLE_ROUND
    return blocks.button(describe_length(ctx.words, target), blocks.route("target", ctx.table.id, target))


def _style_and_length_menu(ctx: RenderContext) -> Block:
    """One menu holds both, which keeps the lobby short. Closed, it shows what is chosen of each."""
    words, table = ctx.words, ctx.table
    style = words(f"style-{style_of(table.setup.rules) or _NO_STYLE}")
    return blocks.select(
        blocks.route("length", table.id),
        [*style_options(words), *_length_options(words, table), *rated.options(words, table)],
        f"{style} · {_chosen_length(words, table)}",
    )


def _computers_menu(ctx: RenderContext) -> list[Block]:
    words = ctx.words
    computers = [player for player in ctx.table.players if player.level]

    def levels(label: str, name: str) -> list[Block]:
        return [
            option(f"{label} · {words(f'level-{level}')}", f"{name} {level}", words(f"level-{level}-means"))
            for level in Level
        ]

    options = levels(words("label-all-computers"), ALL) if len(computers) > 1 else []
    for computer in computers[-_COMPUTERS_IN_MENU:]:
        label = computer_name(computer.name)
        remove = option(words("label-remove-computer", name=label), f"{computer.name} {REMOVE}")
        options += [*levels(label, computer.name), remove]
    to = blocks.route("computers", ctx.table.id)
    return [blocks.select(to, options, words("lobby-computers"))] if computers else []


def _length_options(words: Localizer, table: Table) -> list[Block]:
    setup, offered = table.setup, []
    players = seats_to_fill(setup.rules, len(table.players))
    for target in sorted({*_TARGETS, DECKS[setup.rules.deck].usual_target, setup.rules.target}):
        untimed = setup.with_rules(target=target).model_copy(update={"match_minutes": None})
        duration = _duration(words, table, untimed)
        takes = duration and words("length-takes", duration=duration, count=players)
        offered.append(option(describe_length(words, target), target, takes))
    for value, minutes in () if setup.slow else CLOCKS.items():
        timed = with_match_clock(setup, minutes)
        said = (_duration(words, table, timed), words("match-clock-means", target=timed.rules.target))
        offered.append(option(describe_match_clock(words, minutes), value, " · ".join(filter(None, said))))
    return offered


def _chosen_length(words: Localizer, table: Table) -> str:
    """The chosen length, for the closed menu, of which a phone shows about 32 characters."""
    setup = table.setup
    if setup.match_seconds:
        return describe_match_clock(words, setup.match_minutes)
    length = words("length-briefly", target=setup.rules.target)
    return " · ".join(filter(None, (length, _duration(words, table, setup))))


def _duration(words: Localizer, table: Table, setup: Setup) -> str:
    """About how long the match will take, or nothing if there is no estimate."""
    computers = sum(player.level is not None for player in table.players)
    if not (seconds := likely_seconds(setup, len(table.players) - computers, computers)):
        return ""
    minutes = seconds / 60
    if minutes >= 105:
        return words("about-hours", count=round(minutes / 60))
    step = 1 if minutes < 10 else 5 if minutes < 60 else 15
    return words("about-minutes", count=max(1, round(minutes / step) * step))
