"""Whether a hand's cards, top card, question and buttons fit on a phone together, and a whole table does.

`python -m tests.screenshots.fit` measures the tallest, then the decisions of a seeded game of five. It needs
Chromium.
"""

import asyncio
from copy import copy
from random import Random

from bot.tables.kinds import LIVE
from tests.e2e.player import take_a_turn
from tests.e2e.seen import Seen
from tests.screenshots.scenes import NINE_HANDS, OTHERS
from tests.screenshots.studio import open_studio

SCREEN = 720
MOST_CARDS = 25
_DECISIONS = 40
_ELEVEN = "RS YR YS GR GS BR BS YD W W4 J1"
_THIRTEEN = "R0 R1 R2 R3 R4 R6 R7 R8 R9 RD Y5 G5 B5"


async def measure(studio, hand):
    """In pixels: from the top card's name to the end of the last button, and the room that a phone has.

    Where the last move names the top card, its picture follows that line.
    """
    named = "On top" if "On top" in hand.text else hand.blocks(11)[0]["description"].replace(" ", "\u00a0")
    return await studio.camera.span(hand, named, SCREEN)


async def tallest(studio):
    """`measure` for each question with 12 and 25 cards, most of them playable, and tables of 3 to 10."""
    world, spans = studio.world, {}
    for size in (3, 4, 5, 6, 7):
        others = [*studio.friends, *(studio.crowd[each] for each in (6, 8, 0))][: size - 1]
        await studio.deal(*others)
        spans[f"{size}, dealt"] = await studio.camera.span(world.table, "", SCREEN)
        await world.rig("R7 G2 G3", *NINE_HANDS[: size - 1], totals=(100,) * size)
        await studio.move(studio.me, "play R7")
        await studio.move(others[0], "play R2")
        spans[f"{size}, two moves"] = await studio.camera.span(world.table, "", SCREEN)
    await studio.deal(*studio.friends, studio.crowd[0])
    for size, cards in ((12, _ELEVEN), (MOST_CARDS, f"{_ELEVEN} {_THIRTEEN}")):
        await world.rig(f"RR {cards}", *OTHERS[:4])
        spans[f"turn, {size}"] = await measure(studio, studio.hand)
        spans[f"bluff, {size}"] = await measure(studio, await studio.tap(studio.hand, "wild", "W4"))
        await world.rig(cards, *OTHERS[:4], draw="RR Y1")
        await studio.move(studio.me, "draw")
        spans[f"drawn, {size}"] = await measure(studio, studio.hand)
        await world.rig(f"RR {cards}", *OTHERS[1:4], OTHERS[0], turn=4)
        await studio.move(studio.crowd[0], "play W4 G")
        spans[f"challenge, {size}"] = await measure(studio, studio.hand)
    spans["five"] = await studio.camera.span(world.table, "", SCREEN)
    await studio.move(studio.me, "challenge")
    spans["five, a verdict"] = await studio.camera.span(world.table, "", SCREEN)
    await studio.deal(*studio.friends, *studio.crowd[:3], *studio.crowd[5:8])
    spans["ten, dealt"] = await studio.camera.span(world.table, "", SCREEN)
    await world.rig("R7 G2", *NINE_HANDS, totals=tuple(range(100, 400, 30)))
    await studio.tap(studio.hand, "call", "uno")
    await world.wait(5)
    spans["ten, a call"] = await studio.camera.span(world.table, "", SCREEN)
    return spans


def _in_view(studio, hand):
    """The camera sees only what `me` does, so another's hand is shown in the place of theirs."""
    raw = copy(studio.hand.raw)
    raw.components = hand.raw.components
    return Seen(raw)


async def main():
    async with open_studio("en-US", art=True, scale=1) as studio:
        for name, (needed, room) in (await tallest(studio)).items():
            print(f"{name}: {needed:.0f} of {room:.0f} px", flush=True)
        world, random, heights = studio.world, Random(1), []
        people = [studio.me, *studio.friends, studio.crowd[0]]
        await studio.deal(*people[1:])
        while len(heights) < _DECISIONS:
            round = world.state.game.round
            if round.over:
                await world.wait(LIVE.result_seconds)
                continue
            seat = round.awaited[0]
            if len(round.hands[seat]) <= MOST_CARDS:
                needed, room = await measure(studio, _in_view(studio, people[seat].hand))
                heights.append(needed)
            await take_a_turn(people[seat], random)
            await world.wait(5)
    fitting = sum(height <= room for height in heights)
    print(f"{fitting} of {len(heights)} fit in {room:.0f} px. The tallest needs {max(heights):.0f} px.")


if __name__ == "__main__":
    asyncio.run(main())
