"""A person who plays by what their hand shows, and knows nothing else."""

MOVES = ("uno:move:", "uno:wild:")
GREEN = 3


async def take_a_turn(person, rng):
    """Returns whether there was anything to do."""
    hand = person.hand
    live = [button for button in hand.blocks(2) if not button.get("disabled")]
    moves = [button for button in live if button["custom_id"].startswith(MOVES)]
    menus = [menu for menu in hand.menus if menu["custom_id"].startswith("uno:pick:")]
    calls = [button for button in live if button["custom_id"].endswith(":uno") and button["style"] == GREEN]
    cards = [button for button in moves if "emoji" in button]
    if calls:
        await person.tap(hand, calls[0]["custom_id"])
    elif menus:
        await person.choose(hand, menus[0]["options"][0]["label"])
    elif moves:
        await person.press(hand, rng.choice(cards or moves)["label"])
    return bool(calls or menus or moves)


async def play_round(world, people, rng, after_each=None):
    for _ in range(5000):
        if world.state is None or world.state.game.round.over:
            return await world.wait(3)
        moved = [await take_a_turn(person, rng) for person in people]
        await world.wait(0 if any(moved) else 1)
        if after_each:
            await after_each()
    raise AssertionError(f"The round is stuck at:\n{world.table.text}")


async def play_match(world, people, rng):
    while world.state:
        await play_round(world, people, rng)
        for person in people if world.state else ():
            await person.press(person.hand, person.label(person.hand, "next"))
