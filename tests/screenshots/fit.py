"""Whether a hand's top card, question and buttons fit on a phone together. It needs Chromium.

`python -m tests.screenshots.fit` measures the tallest hands, then the decisions of a seeded game of five.
"""

import asyncio
from copy import copy
from random import Random

from bot.tables.kinds import LIVE
from bot.ui.localizer import localizer_for
from tests.e2e.player import take_a_turn
from tests.e2e.seen import Seen
from tests.screenshots.scenes import OTHERS
from tests.screenshots.studio import open_studio

SCREEN = 720
MOST_CARDS = 12
_DECISIONS = 40
_ELEVEN = "RS YR YS GR GS BR BS YD W W4 J1"


async def measure(studio, hand):
    """In pixels: from the top card's line to the end of the last button, and the room that a phone has."""
    on_top = localizer_for(studio.world.locales[studio.me.id])("on-top", card="").partition(" **")[0]
    return await studio.camera.span(hand, on_top, SCREEN)


async def tallest(studio):
    """`measure` for each question, with twelve cards whose labels are the longest."""
    world, spans = studio.world, {}
    await studio.deal(*studio.friends, studio.crowd[0])
    await world.rig(f"RR {_ELEVEN}", *OTHERS[:4])
    spans["turn"] = await measure(studio, studio.hand)
    spans["bluff"] = await measure(studio, await studio.tap(studio.hand, "wild", "W4"))
    await world.rig(_ELEVEN, *OTHERS[:4], draw="RR Y1")
    await studio.move(studio.me, "draw")
    spans["drawn"] = await measure(studio, studio.hand)
    await world.rig(f"RR {_ELEVEN}", *OTHERS[1:4], OTHERS[0], turn=4)
    await studio.move(studio.crowd[0], "play W4 G")
    spans["challenge"] = await measure(studio, studio.hand)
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
