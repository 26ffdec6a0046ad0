"""The screens that bring a group back: the last rules, an invitation and a member's own presets."""


async def next_time(studio):
    world, me, (bo, cy, _) = studio.world, studio.me, studio.friends
    await studio.deal(bo, target=200)
    await studio.clear()
    lobby = await me.slash("uno start", invite=f"<@{bo.id}> <@{cy.id}>")
    await world.wait(1)
    yield "lobby-last-time", lobby
    yield "invitation", world.public[-1]
    editor = await studio.tap(await studio.tap(lobby, "rules"), "setup-tab", "presets")
    yield "own-presets", await me.submit(await studio.tap(editor, "own-name"), name="Friday")
