"""`/uno practice`, the buttons that deal a practice round, its `Hint` button, and the DM that offers one."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord.app_commands import Range

from bot.ai.hints import Hint, hint
from bot.ai.level import Level
from bot.engine.actions import Action, Verb
from bot.engine.decks import DECKS
from bot.engine.events import seen_by
from bot.engine.house_rules import MOST_COMPUTERS
from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.engine.view import View
from bot.interactions.answers import table_of, unchanged, with_hand
from bot.interactions.commands import command
from bot.interactions.in_server import server_of
from bot.interactions.router import handles, lock_for
from bot.interactions.tap import Tap
from bot.screens import practice as screens
from bot.screens.render_context import RenderContext
from bot.screens.setup import in_deck
from bot.store.quotas import Quota
from bot.store.setup import Place, Setup
from bot.store.setups.styles import STYLES, with_style
from bot.tables import practice
from bot.tables.table import Ending, Phase, Table
from bot.transport.discord_api import Failed
from bot.ui import blocks
from bot.ui.blocks import route
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from bot.ui.text import escape
from cogs.base import UnoCog
from cogs.jokers.changes import permitted_draft
from cogs.practice import choosing
from cogs.rules.draft import RulesDraft

ROUNDS = Quota("practice-too-fast", 60)
_NO_JOKER = -1


@command(
    "uno practice",
    anywhere=True,
    choices={"level": ("level", Level), "style": ("style", STYLES), "deck": ("label-deck", DECKS)},
    autocomplete={"preset": choosing.preset_names, "joker": choosing.joker_names},
)
async def deal_as_asked(
    tap: Tap,
    level: str | None = None,
    computers: Range[int, 1, MOST_COMPUTERS] | None = None,
    style: str | None = None,
    deck: str | None = None,
    preset: str | None = None,
    joker: str | None = None,
) -> None:
    if not any((level, computers, style, deck, preset, joker)):
        await resume_or_deal(tap)
        return
    setup = await choosing.chosen(tap, style, deck, preset)
    place = await choosing.joker_named(tap, joker) if joker else None
    setup = practice.with_joker(setup, place) if place else setup
    await _deal_or_ask(tap, setup, Level(level) if level else None, computers, place.joker if place else None)


@handles("practice")
async def resume_or_deal(tap: Tap) -> None:
    async with lock_for("resume", tap.caller.id):  # so that the second of two taps finds the first's round
        if unfinished := practice.open_for(tap.app.open_tables, tap.caller.id):
            await with_hand(tap, await table_of(tap, unfinished.id), "hand", unchanged)
        else:
            await _deal_or_ask(tap, await choosing.usual(tap))


@handles("practice-again")
async def again(tap: Tap, table_id: int, level: Level) -> None:
    table = await _played(tap, table_id)
    await _deal_or_ask(tap, await choosing.carried_over(tap, table), level, len(table.players) - 1)


@handles("practice-style")
async def again_in_style(tap: Tap, table_id: int) -> None:
    table, style = await _played(tap, table_id), tap.picked(STYLES)
    setup = with_style(await choosing.carried_over(tap, table), style, await choosing.usual(tap))
    await _deal_or_ask(tap, setup, screens.level_of(table), len(table.players) - 1)


@handles("practice-joker")
async def with_draft(tap: Tap, draft_id: int) -> None:
    """Deal the Joker that is open in the editor, saved or not."""
    draft = await permitted_draft(tap, draft_id)
    await _deal_holding(tap, Place(draft.joker))


@handles("practice-saved")
async def with_saved(tap: Tap, joker_id: int) -> None:
    """Deal one of the server's Jokers, as it stands now."""
    await _deal_holding(tap, (await tap.app.store.jokers.get(tap.guild_id, joker_id)).place)


async def _deal_holding(tap: Tap, place: Place) -> None:
    if place.joker.has_dare and not (await server_of(tap)).dares:
        raise Refused("dares-off")
    setup = practice.with_joker(await choosing.usual(tap), place)
    tap.keeps_tapped = True  # the editor stays open, and a trial's figures may yet be added to it
    await _deal_or_ask(tap, setup, holding=place.joker)


@handles("practice-anew")
async def give_up_and_deal(
    tap: Tap, unfinished_id: int, draft_id: int, level: Level, computers: int, slot: int
) -> None:
    """Only the round that the question named is given up."""
    if not 0 < computers <= MOST_COMPUTERS:
        raise Refused("unknown-button")
    tap.app.store.quotas.require_room(ROUNDS, tap.caller.id, tap.app.clock.wall())
    drafts, owner = tap.app.store.drafts, _owner(tap)
    try:
        setup = (await drafts.get(owner, draft_id, RulesDraft)).setup
    except Refused:
        raise Refused("practice-question-gone") from None
    unfinished = practice.open_for(tap.app.open_tables, tap.caller.id)
    if unfinished and unfinished.id == unfinished_id:
        await tap.app.open_tables.end(unfinished.id, Ending.STOPPED)
    await _deal_or_ask(tap, setup, level, computers, dict(enumerate(setup.jokers)).get(slot))
    with suppress(Refused):  # or else it expires
        await drafts.close(owner, draft_id)


@handles("practice-record")
async def show_record(tap: Tap) -> None:
    await tap.reply(screens.record(tap.words, await tap.app.store.practice.of(tap.caller.id)))


async def _played(tap: Tap, table_id: int) -> Table:
    table = await tap.app.open_tables.find(table_id)
    if not (table and table.kind.personal and table.host_id == tap.caller.id):
        raise Refused("practice-gone")
    return table


async def _deal_or_ask(
    tap: Tap,
    setup: Setup,
    level: Level | None = None,
    computers: int | None = None,
    holding: Joker | None = None,
) -> None:
    """Deal a round. If one is unfinished, keep the setup as a draft and ask whether to give that up."""
    app, (guild_id, user_id) = tap.app, _owner(tap)
    app.store.quotas.require_room(ROUNDS, user_id, app.clock.wall())
    level = level or practice.usual_level(await app.store.practice.of(user_id))
    setup = (await app.store.servers.get(guild_id)).allowing(setup)
    deal = partial(
        practice.dealt, app.clock.now(), tap.caller, guild_id, tap.channel_id, setup, level, computers
    )
    table = await asyncio.to_thread(deal, holding) if holding else deal()  # that can take hundreds of deals
    table = replace(table, guest=tap.place.guest)
    async with lock_for("practice", user_id):  # so that a second tap finds the round that the first deals
        unfinished = practice.open_for(app.open_tables, user_id)
        if (
            unfinished
            and tap.on_private
            and not holding
            and _setup_and_levels(unfinished) == _setup_and_levels(table)
        ):
            await resume_or_deal(tap)  # a double tap: a question would cover the hand just dealt
            return
        if unfinished:
            draft = RulesDraft(table_id=table.id, opened=setup, setup=setup)
            draft_id = await app.store.drafts.open(_owner(tap), draft, app.clock.wall())
            slot = setup.jokers.index(holding) if holding in setup.jokers else _NO_JOKER
            anew = route("practice-anew", unfinished.id, draft_id, level, len(table.players) - 1, slot)
            await tap.show(screens.give_up_question(tap.words, unfinished, anew))
            return
        app.open_tables.check_room_for(table)
        await app.store.quotas.take(ROUNDS, user_id, app.clock.wall())
        with app.publisher.holding(table, user_id):
            await app.open_tables.open(table)
            await with_hand(tap, table, "hand", unchanged)


def _setup_and_levels(table: Table) -> tuple[Setup, list[Level | None]]:
    return table.setup, [player.level for player in table.players]


def _owner(tap: Tap) -> tuple[int, int]:
    return tap.place.id, tap.caller.id


@handles("hint")
async def show_hint(tap: Tap, table_id: int) -> None:
    """The hint is worked out from the seat's own view. If the game moves on meanwhile, it is dropped."""
    table, advice = await table_of(tap, table_id), ""
    if not table.kind.hints:
        raise Refused("unknown-button")
    if table.phase is Phase.PLAYING and not table.held:
        seat = table.require_seat(tap.caller)
        found = await asyncio.to_thread(hint, View.of(table.game, seat), seen_by(table.history, seat))
        asked, table = table, await table_of(tap, table_id)
        if table.match == asked.match:
            advice = f"💡 {_hint_in_words(RenderContext(table, tap.words, tap.app.emojis, seat), found)}"
    await with_hand(tap, table, "hint", unchanged, advice=advice)


def _hint_in_words(ctx: RenderContext, hint: Hint | None) -> str:
    words = ctx.words
    if hint is None:
        return words("hint-none")
    kept = hint.instead_of and hint.instead_of.card
    why = words(
        in_deck(words, f"hint-why-{hint.why}", ctx.view.rules.deck),
        name="" if hint.player is None else ctx.name(hint.player),
        colour=ctx.colour_label(hint.colour) if hint.colour else "",
        kept=escape(ctx.card_label(kept)) if kept else "",
    )
    said = words("hint", move=_move_in_words(ctx, hint.action), why=why)
    return f"{said} {words('hint-bluff')}" if hint.bluff else said


def _move_in_words(ctx: RenderContext, action: Action) -> str:
    naming = "-naming" if action.verb is Verb.PLAY and action.colour else ""
    return ctx.words(
        f"hint-move-{action.verb}{naming}",
        card=ctx.card(action.card) if action.card else "",
        colour=ctx.colour_label(action.colour) if action.colour else "",
        name="" if action.seat is None else ctx.name(action.seat),
        number=(action.number or 0) + (action.verb is Verb.WAY),
    )


class Practice(UnoCog):
    @UnoCog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Point someone who writes to the bot to practice, once. What they wrote is not read."""
        if message.author.bot or not isinstance(message.channel, discord.DMChannel):
            return
        app, user_id = self.bot.app, message.author.id
        async with lock_for("pointer", user_id):
            settings = await app.store.people.get(user_id)
            if settings.pointed_to_practice:
                return
            words = localizer_for(settings.language)
            play = blocks.button(words("label-practice"), blocks.route("practice"), blocks.Style.GO)
            pointer = Message(blocks.text(words("dm-pointer")), *blocks.rows([play]))
            with suppress(Refused, Failed):  # it is recorded first, so a refused send is not repeated
                await app.store.people.update(user_id, pointed_to_practice=True)
                await app.api.send(message.channel.id, pointer, str(message.id))
