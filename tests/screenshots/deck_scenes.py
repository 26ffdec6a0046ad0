"""The screens that fill a deck with Jokers."""


async def decks(studio):
    world, bo = studio.world, studio.friends[0]
    await studio.clear()
    lobby = await world.lobby(studio.me, bo)
    rules = await studio.tap(await studio.tap(lobby, "rules"), "setup-tab", "jokers")
    yield "deck-editor", await studio.tap(rules, "deck-open")
    await studio.tap(rules, "deck-bring")
    await studio.tap(rules, "setup-save")
    await world.wait(2)
    await studio.tap(await studio.tap(lobby, "bring", by=bo), "bring-ready", by=bo, values=["@gallery-spy"])
    await world.wait(2)
    yield "lobby-brought", lobby
    yield "bring", (bringing := await studio.tap(lobby, "bring"))
    yield "gallery-group", await studio.tap(bringing, "bring-ready", values=["luck"])
