"""The public message before the first deal."""

from bot.ai.level import Level
from bot.engine.decks import DECKS
from bot.engine.house_rules import MOST_PLAYERS, SINGLE_ROUND
from bot.screens import deck_jokers, rated
from bot.screens.names import player_label
from bot.screens.render_context import RenderContext, side_mark
from bot.screens.setup import (
    describe_length,
    describe_match_clock,
    describe_pace,
    describe_rules,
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
from bot.ui.text import countdown, lines

REMOVE = "remove"
_NO_STYLE = "custom"
CLOCKS = {f"{minutes}m": minutes for minutes in (15, 30, 60)}
"""The minutes of each timed match on offer, by its value in the menu."""
_TARGETS = (SINGLE_ROUND, 200, 500)


def lobby(ctx: RenderContext) -> Message:
    table, words = ctx.table, ctx.words
    terms = describe_pace(words, table.setup)
    if not rated.will_be(table):
        terms += f" · {rated.in_lobby(words, table)}"
    title = lines(f"## {words('lobby-title')}", f"-# {terms}")
    back = ctx.emojis.url("BACK")
    picture = blocks.thumbnail(back, words("deck-alt")) if back else None
    return Message(
        blocks.card(
            blocks.beside(lines(title, _seated(ctx)), picture),
            blocks.separator(),
            blocks.text(_rules(ctx)),
            blocks.text(_jokers(ctx)),
            blocks.separator(),
            blocks.text(_status(ctx)),
        ),
        *_buttons(ctx),
        _style_and_length_menu(ctx),
        *(_level_menu(ctx, player) for player in table.players if player.level),
    )


def _seated(ctx: RenderContext) -> str:
    table, words = ctx.table, ctx.words

    def line(seat: int, player: Player) -> str:
        marks = {
            words("mark-host"): player.user_id is not None and player.user_id == table.host_id,
            words(f"level-{player.level or Level.NORMAL}"): player.level,
            words("mark-to-approve"): not player.approved,
        }
        bullet = side_mark(seat) if table.setup.rules.partners else "▫️"
        return " · ".join([f"{bullet} {ctx.name(seat)}", *(mark for mark, shown in marks.items() if shown)])

    heading = words("lobby-players", count=len(table.players), most=MOST_PLAYERS)
    # A phone has room for this here, and would wrap it under the title.
    rating = f" · {rated.in_lobby(words, table)}" if rated.will_be(table) else ""
    return lines(f"**{heading}**{rating}", *(line(seat, player) for seat, player in enumerate(table.players)))


def _rules(ctx: RenderContext) -> str:
    changed = describe_rules(ctx.words, ctx.table.setup, brief=ctx.brief)
    changed += deck_jokers.house_rules(ctx.words, ctx.table.setup, brief=ctx.brief)
    title = ctx.words("lobby-house-rules" if changed else "lobby-official-rules")
    return lines(f"**{title}**", *(f"- {rule}" for rule in changed)) if changed else title


def _jokers(ctx: RenderContext) -> str:
    words, entries = ctx.words, deck_jokers.of_table(ctx.words, ctx.table)
    return lines(f"**{words('lobby-jokers', count=len(entries))}**", deck_jokers.listed(words, entries))


def _status(ctx: RenderContext) -> str:
    table, words = ctx.table, ctx.words
    return lines(
        words("lobby-rules-changed") if awaiting_approval(table) else None,
        rated.to_approve(words, table),
        words("lobby-rematch") if table.expected else None,
        f"-# {words('lobby-consent')} {words('lobby-closes', when=countdown(deadline(table) or 0))}",
    )


def _buttons(ctx: RenderContext) -> list[Block]:
    table, waiting = ctx.table, bool(awaiting_approval(ctx.table))
    start = ctx.button("start", "start", 0, style=Style.PRIMARY) | ({"disabled": True} if waiting else {})
    usual = [
        ctx.button("join", "join", table.edition, style=Style.GO),
        ctx.button("leave", "leave"),
        start,
        ctx.button("add-computer", "computer"),
        ctx.button("rules", "rules"),
    ]
    approval = [
        ctx.button("approve", "approve", table.edition, style=Style.GO),
        ctx.button("start-without", "start", 1),
    ]
    entries = deck_jokers.of_table(ctx.words, table)
    jokers = deck_jokers.read_button(ctx.words, entries, blocks.route("deck-read", table.id))
    if table.setup.bring_one:
        jokers.append(ctx.button("bring", "bring"))
    last = ctx.last_setup
    differs = last and repeat_would_change(table, last)
    again = [ctx.button("last-time", "last-time")] if differs else []
    return blocks.rows([*(approval if waiting else again), *jokers]) + blocks.rows(usual)


def _style_and_length_menu(ctx: RenderContext) -> Block:
    """One menu holds both, which keeps the lobby short. Closed, it shows what is chosen of each."""
    words, table = ctx.words, ctx.table
    style = words(f"style-{style_of(table.setup.rules) or _NO_STYLE}")
    return blocks.select(
        blocks.route("length", table.id),
        [*style_options(words), *_length_options(words, table), *rated.options(words, table)],
        f"{style} · {_chosen_length(words, table)}",
    )


def _level_menu(ctx: RenderContext, computer: Player) -> Block:
    words, name = ctx.words, player_label(ctx.words, computer)
    levels = (
        blocks.option(
            f"{name} · {words(f'level-{level}')}",
            level,
            words(f"level-{level}-means"),
            chosen=level is computer.level,
        )
        for level in Level
    )
    remove = blocks.option(words("label-remove-computer"), REMOVE)
    return blocks.select(blocks.route("level", ctx.table.id, computer.name), [*levels, remove])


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
