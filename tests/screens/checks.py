"""Tables for any match, and the checks that every screen of one must pass."""

from bot.engine.actions import CATCH, UNO, Verb
from bot.engine.legal import legal_actions
from bot.engine.view import View
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.screens.results import score_sheet
from bot.store.setup import Setup
from bot.tables import gameplay
from bot.tables.player import Player, Presence
from bot.tables.table import Phase, Table
from bot.ui.art.deck import FACES
from bot.ui.emojis import Emojis, spoken
from bot.ui.localizer import localizer_for
from bot.ui.message import MOST_TEXT, walk
from bot.ui.text import length
from tests.engine.strategies import random_play

MOST_BLOCKS = 40
ART = Emojis()
ART.uploaded = {face: {"id": "1" * 19, "name": f"{spoken(face)}_abcd"} for face in FACES}


def table_for(match):
    return Table(
        id=2**52 - 1,
        guild_id=1,
        channel_id=10**18,
        place="*" * 20 + " #" + "_" * 20,
        host_id=1,
        setup=Setup(rules=match.round.rules, jokers=match.jokers),
        players=tuple(Player(seat + 1, f"{seat}" + "*" * 31) for seat in range(len(match.totals))),
        phase=Phase.PLAYING,
        match=match,
        active_at=2e9,
        asked_at=2e9,
    )


def tables(match, moves):
    table = table_for(match)
    for move in random_play(match, moves):
        for seat in range(len(table.players)):
            seated = seat in move.after.round.seated or seat in move.after.eliminated
            table = table.with_player(seat, presence=Presence.SEATED if seated else Presence.LEFT)
        table = gameplay.advance(table, 2e9, move.after, move.events)
        yield table


def assert_valid(message):
    blocks = list(walk(message.blocks))
    ids = [block["custom_id"] for block in blocks if "custom_id" in block]
    texts = [block["content"] for block in blocks if "content" in block]
    assert len(blocks) <= MOST_BLOCKS
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    assert all(texts)
    assert sum(map(length, texts)) <= MOST_TEXT
    assert all(1 <= len(block["options"]) <= 25 for block in blocks if "options" in block)
    assert all(1 <= length(block["label"]) <= 80 for block in blocks if "label" in block)


def offered(message, colours="RYGB"):
    """The actions that one tap or one menu can make, a wild's colour aside."""
    for block in walk(message.blocks):
        _, verb, *arguments = block.get("custom_id", ":").split(":")
        if verb == "move" and not block.get("disabled"):
            yield from arguments[-1].split(",")
        elif verb == "wild":
            yield from (f"play {arguments[-1]} {colour}" for colour in colours)
        elif verb in ("pick", "call-out"):
            yield from (option["value"] for option in block["options"])


def check_screens(table, language):
    words, round = localizer_for(language), table.game.round
    assert_valid(public(RenderContext(table, words, ART)))
    assert_valid(score_sheet(RenderContext(table, words, ART)))
    for seat in {*round.awaited[:2], round.order[-1], *(out.seat for out in round.out[-1:])}:
        message = hand(RenderContext(table, words, ART, seat), HandExtras(notes=(words("dms-closed"),)))
        assert_valid(message)
        if table.phase is Phase.PLAYING:
            legal = {action for action in legal_actions(round, seat) if action not in (UNO, CATCH)}
            needed = {action for action in legal if action.verb not in (Verb.VOTE, Verb.ABSTAIN)}
            texts = {rule.number: rule.text for rule in round.lasting if rule.text}
            # Of two written rules with the same words, one call-out is enough.
            call_outs = [a for a in legal_actions(round, seat) if a.verb is Verb.CALL_OUT]
            needed -= set(call_outs) - set({(a.seat, texts[a.number]): a for a in call_outs}.values())
            found = set(offered(message, View.of(table.game, seat).palette))
            assert set(map(str, needed)) <= found <= set(map(str, legal))
            assert bool(legal) == bool(found)
