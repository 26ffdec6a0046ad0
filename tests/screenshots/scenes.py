"""Every screen. A scene plays up to each of its screens, and yields a name and the message."""

from bot.engine.jokers.gallery import GALLERY
from bot.tables.kinds import LIVE
from tests.e2e.editing import open_menus
from tests.screenshots.big_table_scenes import big_table
from tests.screenshots.clock_scenes import clocks
from tests.screenshots.deck_scenes import decks
from tests.screenshots.flip_scenes import flip
from tests.screenshots.history_scenes import history, tournament
from tests.screenshots.house_rule_scenes import house_rules, no_mercy
from tests.screenshots.joker_play_scenes import lasting_rules
from tests.screenshots.next_time_scenes import next_time
from tests.screenshots.party_scenes import moments
from tests.screenshots.practice_scenes import practice
from tests.screenshots.result_scenes import crowded_results, full_lobby, stories
from tests.screenshots.slow_scenes import slow_table

JOKERS = {joker.name.removeprefix("@gallery-"): joker for joker in GALLERY}
SEVEN = "R7 RS Y2 G5 G9 BR W4"
FORTY = (
    "R0 R1 R1 R3 R6 R9 RS RR RD Y1 Y2 Y4 Y4 Y5 Y7 Y9 YS YD G0 G2 G3 G5 G6 G8 G8 GR GD "
    "B1 B2 B3 B5 B6 B7 B9 BS BR W W W4 J1"
)
OTHERS = ("R2 Y3 G4 B8 W4", "R8 B2 B6", "R9 Y7 YS GD B0 B4 BD W", "G1 G7", "Y0 Y5 Y8 BS B9 R4")
NINE_HANDS = (*OTHERS, *OTHERS[:4])


async def lobbies(studio):
    world, me = studio.world, studio.me
    await studio.clear()
    yield "lobby-2", await world.lobby(me, studio.friends[0])
    rules = await me.slash("uno rules")
    await studio.tap(rules, "setup-switches", values=["jump_in"])
    await studio.tap(rules, "setup-choice", "sevens", values=["seven_zero"])
    yield "rules-editor", rules
    yield "rules-editor-ending", await studio.tap(rules, "setup-section", "ending")
    for tab in ("jokers", "presets"):
        yield f"rules-editor-{tab}", await studio.tap(rules, "setup-tab", tab)
    await studio.tap(rules, "setup-save")
    await world.wait(2)
    yield "lobby-approval", world.table
    await studio.clear()
    yield "lobby-no-mercy", await world.lobby(me, computers=1, deck="no_mercy")
    await studio.tap(world.table, "start")
    await world.wait(1)
    yield "hand-no-mercy", me.hand
    yield "table-rules", await studio.tap(me.hand, "table-rules")
    await studio.clear()
    yield "lobby-10", await world.lobby(me, *studio.crowd[:6], computers=3)


async def hands(studio):
    world, bo = studio.world, studio.friends[0]
    await studio.deal(bo)
    yield "table-2-dealt", world.table
    for name, cards in {"hand-1": "R7", "hand-7": SEVEN, "hand-40": FORTY}.items():
        await world.rig(cards, OTHERS[0])
        yield name, studio.hand
    await world.rig(SEVEN, OTHERS[0])
    yield "colour-picker", await studio.tap(studio.hand, "wild", "W4")
    await world.rig(SEVEN, OTHERS[0])
    await studio.move(studio.me, "play R7")
    yield "hand-not-my-turn", studio.hand
    await studio.move(bo, "play W4 G")
    yield "wild-4-prompt", studio.hand
    yield "table-2", world.table
    await world.rig("B1 B2 G3", OTHERS[0], draw="R3 Y1 Y2")
    await studio.move(studio.me, "draw")
    yield "hand-drawn", studio.hand
    await world.rig("R7 G3", OTHERS[0])
    await studio.move(studio.me, "play R7")
    yield "hand-uncalled", studio.hand
    await studio.me.slash("uno pause")
    await world.wait(2)
    yield "paused-table", world.table
    yield "paused-hand", studio.hand


async def a_full_table(studio):
    world, me = studio.world, studio.me
    await studio.deal(*studio.crowd)
    await world.rig(SEVEN, *NINE_HANDS, turn=1, totals=tuple(range(12, 400, 40)))
    for person, card in zip(studio.crowd, ("R2", "R8", "R9"), strict=False):
        await studio.move(person, f"play {card}")
    yield "table-10", world.table
    yield "hand-10-players", studio.hand
    await world.rig(f"{SEVEN} J1", *NINE_HANDS, jokers=[JOKERS["swap"]])
    await studio.move(me, "play J1")
    yield "choose-player-10", studio.hand
    await world.rig("R7", *NINE_HANDS, totals=(0,) * 10, rules={"target": 1000})
    await studio.move(me, "play R7")
    yield "round-end-10", world.table
    await world.rig("R7", *NINE_HANDS, rules={"target": 500})
    await studio.move(me, "play R7")
    yield "match-end-10", world.table


async def special_jokers(studio):
    world, me, (bo, cy, _) = studio.world, studio.me, studio.friends
    await studio.deal(bo, cy)
    for name, cards in {"picks": f"{SEVEN} J1", "picks-40": FORTY}.items():
        await world.rig(cards, *OTHERS[:2], jokers=[JOKERS["gift"]])
        await studio.move(me, "play J1")
        if name == "picks":
            yield "choose-player", studio.hand
        await studio.tap(studio.hand, "move")
        yield name, studio.hand
    await world.rig(SEVEN, OTHERS[0], "J1 B2 B6", jokers=[JOKERS["karaoke"]], turn=2)
    await studio.move(cy, "play J1")
    yield "dare", studio.hand
    yield "dare-table", world.table
    await world.rig(f"{SEVEN} J1", *OTHERS[:2], jokers=[JOKERS["karaoke"]])
    await studio.move(me, "play J1")
    yield "dare-vote", studio.hand


async def a_whole_match(studio):
    world, me, (bo, cy, di) = studio.world, studio.me, studio.friends
    await studio.deal(bo, cy, di)
    for winner in (1, 0, 2):
        await _round_won_by(studio, winner)
    yield "round-end", world.table
    yield "round-end-hand", studio.hand
    yield "scores", await me.slash("uno scores")
    await world.wait(LIVE.result_seconds)
    await world.rig(SEVEN, *OTHERS[:3], turn=1)
    for person, card in ((bo, "R2"), (cy, "R8"), (di, "R9")):
        await studio.move(person, f"play {card}")
    yield "table-4", world.table
    yield "hand-4-players", studio.hand
    for winner in (1, 3, 0, 2, 0):
        await _round_won_by(studio, winner)
    assert not world.state, "the match should be over"
    yield "match-end", world.table
    yield "leaderboard", await me.slash("uno leaderboard")
    yield "stats", await me.slash("uno stats")


async def _round_won_by(studio, seat):
    world = studio.world
    await world.wait(LIVE.result_seconds)
    losers = [OTHERS[(world.state.game.round_number - 1 + each) % len(OTHERS)] for each in range(3)]
    await world.rig(*losers[:seat], "R7", *losers[seat:], turn=seat)
    await studio.move([studio.me, *studio.friends][seat], "play R7")


async def personal(studio):
    me = studio.me
    pages = await me.slash("uno help")
    yield "help", pages
    for page in ("playing", "cards", "no_mercy", "commands"):
        yield f"help-{page}", await studio.tap(pages, "help", page)
    yield "settings", await me.slash("uno settings")
    yield "forget", await me.slash("uno forget")
    yield "server-settings", await me.slash("uno-admin server")


async def joker_editor(studio):
    for name, rule in (
        ("joker-readings", "everyone with a red card picks up 2"),
        ("joker-no-reading", "I win"),
    ):
        yield name, await studio.me.submit(await studio.me.slash("uno joker create"), rule=rule)
    editor = await open_menus(studio.me)
    yield "joker-editor-new", editor
    await studio.tap(editor, "joker-kind", values=["draw"])
    await studio.tap(editor, "joker-tab", ":1")
    await studio.tap(editor, "joker-kind", values=["skip"])
    form = await studio.tap(editor, "joker-write")
    await studio.me.submit(form, name="Thunderstorm", emoji="⚡")
    yield "joker-editor", editor
    yield "joker-saved", await studio.tap(editor, "joker-save")
    yield "joker-list", await studio.me.slash("uno joker list")


SCENES = (
    lobbies,
    next_time,
    hands,
    a_full_table,
    moments,
    house_rules,
    no_mercy,
    flip,
    big_table,
    special_jokers,
    lasting_rules,
    decks,
    clocks,
    slow_table,
    a_whole_match,
    full_lobby,
    stories,
    crowded_results,
    history,
    personal,
    joker_editor,
    practice,
    tournament,
)
