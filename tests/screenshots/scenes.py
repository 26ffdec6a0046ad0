"""Every screen. A scene plays up to each of its screens, and yields a name and the message."""

from bot.engine.jokers.gallery import GALLERY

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
    await studio.tap(rules, "setup-switches", values=["seven_zero", "jump_in"])
    yield "rules-editor", rules
    for tab in ("jokers", "presets"):
        yield f"rules-editor-{tab}", await studio.tap(rules, "setup-tab", tab)
    await studio.tap(rules, "setup-save")
    await world.wait(2)
    yield "lobby-approval", world.table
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


async def four_at_a_table(studio):
    world, (bo, cy, di) = studio.world, studio.friends
    await studio.deal(bo, cy, di)
    await world.rig(SEVEN, *OTHERS[:3], turn=1, totals=(212, 148, 305, 96))
    await studio.move(bo, "play R2")
    await studio.tap(cy.hand, "call", "uno", by=cy)
    await studio.move(cy, "play R8")
    await studio.move(di, "play R9")
    yield "table-4", world.table
    yield "hand-4-players", studio.hand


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
    world, players = studio.world, [studio.me, *studio.friends]
    await studio.deal(*studio.friends)
    for number, winner in enumerate((1, 0, 2, 1, 3, 0, 2, 0)):
        losers = [OTHERS[(number + each) % len(OTHERS)] for each in range(3)]
        await world.rig(*losers[:winner], "R7", *losers[winner:], turn=winner)
        await studio.move(players[winner], "play R7")
        if not world.state:
            break
        if number == 2:
            yield "round-end", world.table
            yield "round-end-hand", studio.hand
            yield "scores", await studio.me.slash("uno scores")
        await world.wait(20)
    while world.state:
        await world.rig("R7", *OTHERS[:3])
        await studio.move(studio.me, "play R7")
        await world.wait(20)
    yield "match-end", world.table
    yield "leaderboard", await studio.me.slash("uno leaderboard")
    yield "stats", await studio.me.slash("uno stats")


async def personal(studio):
    me = studio.me
    pages = await me.slash("uno help")
    for page in ("playing", "cards", "commands"):
        yield f"help-{page}", await studio.tap(pages, "help", page)
    yield "settings", await me.slash("uno settings")
    yield "forget", await me.slash("uno forget")
    yield "server-settings", await me.slash("uno server")


async def joker_editor(studio):
    editor = await studio.me.slash("uno joker create")
    yield "joker-editor-new", editor
    await studio.tap(editor, "joker-kind", values=["draw"])
    form = await studio.tap(editor, "joker-write")
    await studio.me.submit(form, name="Thunderstorm", emoji="⚡")
    yield "joker-editor", editor
    await studio.tap(editor, "joker-save")
    yield "joker-list", await studio.me.slash("uno joker list")


SCENES = (
    lobbies,
    hands,
    four_at_a_table,
    a_full_table,
    special_jokers,
    a_whole_match,
    personal,
    joker_editor,
)
