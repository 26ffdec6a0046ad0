"""The playing screens with Jokers that branch or leave rules in force."""

from bot.engine.jokers import effects as e
from bot.engine.jokers.branches import Choice
from bot.engine.jokers.joker import Joker

HANDS = ("R2 Y3 G4 B8 W4", "J1 R8 B2 B6", "R9 Y7 YS GD")
LAWS = (e.Written(text="No talking"), e.FaceUp(who="me"), e.Linked(who="next", other="previous"))
OFFER = Choice(who="previous", ways=[[e.Draw(who="same", amount=4)], [e.Reveal(who="same", to="table")]])


async def lasting_rules(studio):
    world, (bo, cy, _) = studio.world, studio.friends
    await studio.deal(bo, cy)
    await world.rig(*HANDS, turn=1, jokers=[Joker(name="Offer", effects=[OFFER])])
    await studio.move(bo, "play J1")
    yield "hand-way", studio.hand
    await world.rig(*HANDS, turn=1, jokers=[Joker(name="Lawgiver", effects=(*LAWS, e.Debt(), e.Multiply()))])
    await studio.move(bo, "play J1")
    await studio.move(bo, "colour R")
    await studio.move(cy, "play R9")
    yield "hand-lasting-rules", studio.hand
