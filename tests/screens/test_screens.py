"""Every screen of random matches: within Discord's limits, complete, and giving nothing away."""

import logging
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from bot.engine.actions import CATCH, UNO, Verb
from bot.engine.cards import in_order
from bot.engine.house_rules import HouseRules
from bot.engine.jokers.effects.dares import LONGEST_DARE, Dare
from bot.engine.jokers.effects.hands import Reveal, Swap
from bot.engine.jokers.joker import LONGEST_NAME, Joker
from bot.engine.legal import legal_actions
from bot.engine.match import Match
from bot.engine.prompts import Turn
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.screens.results import score_sheet
from bot.store.setup import Setup
from bot.tables import gameplay
from bot.tables.player import Player, Presence
from bot.tables.table import Phase, Table
from bot.ui.art.deck import FACES
from bot.ui.emojis import Emojis
from bot.ui.localizer import languages, localizer_for
from bot.ui.message import MOST_TEXT, walk
from bot.ui.text import length
from tests.engine.strategies import for_any_match, jokers_in_hand, random_play
from tests.sizes import LONG

MOST_BLOCKS = 40
ART = Emojis()
ART.uploaded = {face: {"id": "1" * 19, "name": f"u{face}_abcd"} for face in FACES}
LONGEST = Joker(
    name="*" * LONGEST_NAME,
    emoji="👩‍🚀",
    effects=[Dare(who="everyone", text="🦁" * LONGEST_DARE, forfeit=20)] * 3,
)
BUSIEST = Joker(
    name="_" * LONGEST_NAME,
    effects=[
        Swap(who="everyone", other="everyone"),
        Reveal(who="everyone", to="table"),
        Reveal(who="others"),
    ],
)


@pytest.fixture(autouse=True)
def no_message_is_missing_a_variable(caplog):
    yield
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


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


def offered(message):
    """The actions that one tap or one menu can make, a wild's colour aside."""
    for block in walk(message.blocks):
        _, verb, *arguments = block.get("custom_id", ":").split(":")
        if verb == "move" and not block.get("disabled"):
            yield from arguments[-1].split(",")
        elif verb == "wild":
            yield from (f"play {arguments[-1]} {colour}" for colour in "RYGB")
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
            assert set(map(str, needed)) <= set(offered(message)) <= set(map(str, legal))
            assert bool(legal) == bool(set(offered(message)))


@for_any_match(25)
def test_every_screen_is_valid_and_a_hand_offers_exactly_the_legal_moves(match):
    for number, table in enumerate(tables(match, 60)):
        check_screens(table, languages()[number % len(languages())])


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("joker", [LONGEST, BUSIEST], ids=["longest", "busiest"])
def test_ten_players_and_three_of_the_largest_jokers_fit(language, joker):
    jokers = tuple(joker.model_copy(update={"name": joker.name[1:] + letter}) for letter in "abc")
    rules = HouseRules(stacking="mixed", seven_zero=True, jump_in=True, forced_play=True, hand_size=10)
    match = jokers_in_hand(Match.start(10, rules, jokers, "large")[0])
    lobby = replace(table_for(match).with_everyone(approved=False), phase=Phase.LOBBY, match=None)
    lobby = replace(lobby, setup=lobby.setup.with_rules(no_bluff=True, uno_call=False, scoring="lowest"))
    drawn = public(RenderContext(lobby, localizer_for(language), ART))
    assert_valid(drawn)
    assert not drawn.cut, "people approve only what they are shown"
    played = set()
    for table, whose_turn in zip(tables(match, 150), cycle(languages())):
        played.add(table.game.round.top)
        if LONG or whose_turn == language:
            check_screens(table, language)
    assert played & {"J1", "J2", "J3"}


@for_any_match(10)
def test_no_screen_changes_when_the_cards_hidden_from_its_reader_do(match):
    words, chance = localizer_for("en"), Random(0)
    for table in tables(match, 40):
        round = table.game.round
        if not isinstance(round.prompt, Turn):
            continue
        face_up = {rule.holder for rule in round.lasting if rule.kind == "face_up"}
        for reader in (None, round.order[0]):
            known = round.order if None in face_up else {reader, *face_up}
            hidden = [
                *round.draw,
                *(c for seat, cards in enumerate(round.hands) if seat not in known for c in cards),
            ]
            chance.shuffle(hidden)
            hands = tuple(
                cards if seat in known else in_order(hidden.pop() for _ in cards)
                for seat, cards in enumerate(round.hands)
            )
            other = replace(
                table, match=replace(table.game, round=replace(round, hands=hands, draw=tuple(hidden)))
            )
            one, two = (RenderContext(each, words, ART, reader) for each in (table, other))
            draw = public if reader is None else lambda scene: hand(scene, HandExtras())
            assert draw(one).blocks == draw(two).blocks
