"""A practice round's result, the record against the computers, and the ways into a round."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from bot.ai.level import Level
from bot.screens import party, results, story
from bot.screens.render_context import RenderContext
from bot.screens.setup import style_options
from bot.store.results.practice import Record
from bot.store.setups.styles import style_of
from bot.tables.practice import OWN_SEAT, next_level, solo, won_last_round
from bot.tables.table import Ending, Table
from bot.ui import blocks
from bot.ui.blocks import Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines

Records = Mapping[str, Record]


def level_of(table: Table) -> Level:
    return next(player.level for player in table.players if player.level)


def title(words: Localizer, table: Table) -> str:
    style = style_of(table.setup.rules) or "custom"
    return words("practice-title", level=words(f"level-{level_of(table)}"), style=words(f"style-{style}"))


def record_line(words: Localizer, records: Records, level: Level) -> str:
    if level not in records:
        return words("practice-record-none", level=words(f"level-{level}"))
    return words("practice-record", level=words(f"level-{level}"), **asdict(records[level]))


def record(words: Localizer, records: Records) -> Message:
    said = (
        [record_line(words, records, level) for level in Level] if records else [words("practice-no-record")]
    )
    text = lines(f"## {words('practice-record-title')}", *said, f"-# {words('practice-record-apart')}")
    play = blocks.button(words("label-practice"), route("practice"), Style.GO)
    return Message(blocks.card(blocks.text(text), accent=results.GOLD), *blocks.rows([play]))


def result(ctx: RenderContext, records: Records, notes: Sequence[str] = ()) -> Message:
    """The end of a practice round. `notes` say why a tap that came too late changed nothing."""
    table, words, level = ctx.table, ctx.words, level_of(ctx.table)
    head = lines(f"-# {title(words, table)}", *(f"⚠️ {note}" for note in notes))
    if table.ending is not Ending.WON or not solo(table):
        return Message(blocks.card(blocks.text(lines(head, words("practice-unfinished")))))
    won = won_last_round(table, OWN_SEAT)
    harder = next_level(records, level) if won else None
    buttons = [ctx.button("practice-again", "practice-again", level, style=Style.GO)]
    if harder:
        label = words("label-practice-harder", level=words(f"level-{harder}"))
        buttons.append(blocks.button(label, route("practice-again", table.id, harder), Style.PRIMARY))
    if table.guild_id:
        buttons.append(blocks.button(words("label-write-joker"), route("practice-write-joker")))
    standing = lines(
        record_line(words, records, level),
        words("practice-move-up", level=words(f"level-{harder}")) if harder else None,
        f"-# {words('practice-not-rated')}",
    )
    verdict = lines(head, f"## {words('practice-won' if won else 'practice-lost')}")
    outcome = blocks.beside(verdict, party.portrait(ctx, table.game.results[-1].winner))
    told = lines(results.how_it_ended(ctx), story.award_lines(ctx), story.unlocked(ctx))
    return Message(
        blocks.card(
            outcome, blocks.text(told), blocks.separator(), blocks.text(standing), accent=results.GOLD
        ),
        *blocks.rows(buttons),
        blocks.select(route("practice-style", table.id), style_options(words), words("practice-style-menu")),
    )


def welcome(words: Localizer) -> Message:
    """The first message in the demo's channel. Each button answers only whoever taps it."""
    buttons = [
        blocks.button(words("label-practice"), route("practice"), Style.PRIMARY),
        blocks.button(words("label-write-joker"), route("practice-write-joker")),
        blocks.button(words("label-my-record"), route("practice-record")),
    ]
    return Message(blocks.text(words("demo-welcome")), *blocks.rows(buttons))


def give_up_question(words: Localizer, table: Table, anew: str) -> Message:
    text = words("practice-give-up", title=title(words, table), count=len(table.game.round.hands[OWN_SEAT]))
    buttons = [
        blocks.button(words("label-practice-go-on"), route("hand", table.id), Style.GO),
        blocks.button(words("label-practice-anew"), anew, Style.DANGER),
    ]
    return Message(blocks.text(text), *blocks.rows(buttons))
