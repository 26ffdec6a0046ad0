"""The Joker editor's `Try it`: the Joker played once in a made-up round, and the figures of its trial.

It answers in a message of its own, so that the editor stays open.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from bot.ai.joker_trial import HOLDER, PLAYERS, Compared, Trial
from bot.ai.level import Level
from bot.ai.player import decide, thinks_long
from bot.engine.actions import ASIDES, Action, Verb
from bot.engine.cards import JOKER_CARDS, Card, Colour, deck, without
from bot.engine.events import Events, seen_by
from bot.engine.jokers.joker import Joker
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.prompts import NameColour
from bot.engine.refusal import Refused
from bot.engine.replay import Position
from bot.engine.round import Dice
from bot.engine.view import View
from bot.interactions.router import handles, why
from bot.interactions.tap import Tap
from bot.screens.log import recent
from bot.screens.render_context import RenderContext
from bot.screens.setup import joker_title
from bot.store.setup import Setup
from bot.tables.lobby import new_seed
from bot.tables.player import Player
from bot.tables.table import Phase, Table
from bot.transport.discord_api import Failed
from bot.ui import blocks
from bot.ui.emojis import Emojis
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines
from cogs.jokers.changes import permitted_draft, require_creator
from cogs.jokers.saved_card import require_allowed
from cogs.jokers.trials import Trials

log = logging.getLogger(__name__)
_HANDS = ("J1 R2 R7 Y4 G1 B3 B8", "R3 Y7 G4 GD B5 W", "Y1 Y9 G7 B6", "RD R1 Y3 G2 G8 B1 B9 W4")
"""Varied enough for most effects to find something to act on."""
_DISCARDS = "R5 RS GS G6"
_SCORES = [40, 10, 120, 70]


@handles("joker-try")
async def try_it(tap: Tap, draft_id: int) -> None:
    await _try(tap, (await permitted_draft(tap, draft_id)).joker, blocks.route("practice-joker", draft_id))


@handles("joker-try-saved")
async def try_saved(tap: Tap, joker_id: int) -> None:
    await require_creator(tap)
    joker = (await tap.app.store.jokers.get(tap.guild_id, joker_id)).joker
    await require_allowed(tap, joker)
    await _try(tap, joker, blocks.route("practice-saved", joker_id))


async def _try(tap: Tap, joker: Joker, practise: str) -> None:
    app, words = tap.app, tap.words
    trials = app.own(Trials)
    told = await played_once(words, app.emojis, joker, new_seed())
    showing = partial(screen, words, joker, told, practise=practise)
    try:
        trials.admit(tap.caller.id, app.clock.wall())
    except Refused as refusal:
        await tap.reply(showing(why(words, refusal)))
        return
    try:
        await app.store.quotas.save()
        token, _ = await tap.reply(showing(words("try-waiting")))
    except BaseException:
        trials.leave(tap.caller.id)
        raise

    async def report() -> None:
        try:
            said = figures(words, await trials.run(joker))
        except Refused as refusal:
            said = why(words, refusal)
        except (OSError, RuntimeError):
            log.exception("A Joker's trial failed")
            said = words("try-failed")
        finally:
            trials.leave(tap.caller.id)
        with suppress(Failed):
            await app.api.edit_through(token, showing(said))

    app.clock.start(report())


def _made_up(joker: Joker, seed: str, turn: int) -> Match:
    position = Position.model_validate(
        {"hands": _HANDS, "discard": _DISCARDS, "scores": _SCORES, "jokers": (joker,), "turn": turn}
    )
    match = position.match()
    used = [card for pile in (*position.hands, position.discard) for card in pile]
    draw, dice = Dice(seed).shuffle(without(deck(1), used))
    return replace(match, round=replace(match.round, draw=draw, dice=dice, last_action=position.discard[1]))


def _played(match: Match, seed: str) -> tuple[Match, Events]:
    """The holder plays the Joker. Its questions get easy answers, since thinking would take too long."""
    plays = [
        a for a in legal_actions(match.round, HOLDER) if a.verb is Verb.PLAY and a.card == JOKER_CARDS[0]
    ]
    match, events = match.apply(HOLDER, next((a for a in plays if a.colour is Colour.RED), plays[0]))
    rng = Random(seed)
    while not match.round.over and (match.round.casting or isinstance(match.round.prompt, NameColour)):
        view = View.of(match, seat := match.round.awaited[0])
        action = None if thinks_long(Level.EASY, view) else decide(Level.EASY, view, (), rng)
        action = action or rng.choice([each for each in view.actions if each.verb not in ASIDES])
        match, told = match.apply(seat, action)
        events += told
    return match, events


async def played_once(words: Localizer, emojis: Emojis, joker: Joker, seed: str) -> list[str]:
    """The log of the reader playing the Joker on their turn and, if it is an answer, on a Draw Two."""
    scenes = await asyncio.to_thread(_scenes, joker, seed)  # some Jokers take hundreds of moves to answer
    return [_told(words, emojis, title, *scene) for title, scene in scenes.items()]


def _scenes(joker: Joker, seed: str) -> dict[str, tuple[Match, Match, Events]]:
    """By the message that is its title: the match before and after, and what happened."""
    start = _made_up(joker, seed, HOLDER)
    scenes = {"try-turn": (start, *_played(start, seed))}
    if joker.answer:
        start = _made_up(joker, seed, PLAYERS - 1)
        attacked, attack = start.apply(PLAYERS - 1, Action(Verb.PLAY, Card.parse("RD")))
        match, events = _played(attacked, seed)
        scenes["try-answer"] = start, match, attack + events
    return scenes


def _told(words: Localizer, emojis: Emojis, title: str, start: Match, end: Match, events: Events) -> str:
    computers = (Player(None, str(number), level=Level.NORMAL) for number in range(1, PLAYERS))
    table = Table(
        id=0,
        guild_id=0,
        channel_id=0,
        place="",
        host_id=None,
        setup=Setup(jokers=end.jokers),
        players=(Player(None, ""), *computers),
        phase=Phase.PLAYING,
        match=end,
        log=(seen_by(events, HOLDER),),
        active_at=0,
        asked_at=0,
    )
    ctx = RenderContext(table, words, emojis, HOLDER, brief=True)
    sizes = (
        words("labelled", label=f"-# {ctx.name(seat)}", text=f"{len(before)} → {len(after)}")
        for seat, (before, after) in enumerate(zip(start.round.hands, end.round.hands, strict=True))
    )
    return lines(f"**{words(title)}**", recent(ctx, 1), f"-# {words('try-hands')}", *sizes)


def figures(words: Localizer, trial: Trial) -> str:
    """The verdict in one sentence, over the figures. A gap within its margin of error is called unclear."""

    def verdict(result: Compared) -> str:
        return ("more" if result.gap > 0 else "less") if result.clear else "unclear"

    def compare(message: str, result: Compared, scale: int) -> str:
        return words(
            message,
            verdict=verdict(result),
            joker=round(scale * result.joker),
            blank=round(scale * result.blank),
            margin=max(1, round(scale * result.margin)),
        )

    return lines(
        f"### {words('try-verdict', wins=verdict(trial.wins), turns=verdict(trial.turns))}",
        f"-# **{words('try-rounds', rounds=2 * trial.deals)}**",
        f"-# {compare('try-wins', trial.wins, 100)}",
        f"-# {compare('try-turns', trial.turns, 1)}",
        f"-# {words('try-method', deals=trial.deals)}",
    )


def screen(words: Localizer, joker: Joker, told: list[str], report: str, practise: str) -> Message:
    title = f"## {words('try-title', joker=joker_title(words, joker))}"
    card = blocks.card(*map(blocks.text, [title, *told]), blocks.separator(), blocks.text(report))
    play = blocks.button(words("label-practice-joker"), practise)
    return Message(card, *blocks.rows([play]))
