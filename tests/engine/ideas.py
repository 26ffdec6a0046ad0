"""What people write on the blank cards, each as the Joker that carries it out."""

from bot.engine.jokers import effects as e
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who
from bot.engine.which import Banned

_WRITTEN = {
    "The next player draws 10": [e.Draw(who=Who.NEXT, amount=10)],
    "The next player draws 2": [e.Draw(who=Who.NEXT, amount=2)],
    "Everyone else draws 2": [e.Draw(who=Who.OTHERS, amount=2)],
    "Everyone else draws 1 and I go again": [e.Draw(who=Who.OTHERS, amount=1), e.Skip(who=Who.OTHERS)],
    "The next player draws until the named colour": [e.Draw(who=Who.NEXT, amount="named_colour")],
    "Skip the next player": [e.Skip(who=Who.NEXT)],
    "Skip everyone": [e.Skip(who=Who.EVERYONE)],
    "Reverse": [e.Reverse()],
    "I swap hands with anyone": [e.Swap(who=Who.ME, other=Who.CHOSEN)],
    "The next player swaps with someone I choose": [e.Swap(who=Who.NEXT, other=Who.CHOSEN)],
    "The smallest and largest other hands swap": [e.Swap(who=Who.FEWEST, other=Who.MOST)],
    "Pool all hands and deal them evenly": [e.Redeal(sizes="even")],
    "Pool them and deal back the same sizes": [e.Redeal(sizes="same")],
    "Pass all hands right, then reverse": [e.Pass(direction="right", part="whole"), e.Reverse()],
    "Everyone passes half a hand on": [e.Pass(direction="left", part="half")],
    "I give two cards away": [e.Give(who=Who.CHOSEN, amount=2)],
    "I steal a card": [e.Take(who=Who.CHOSEN, amount=1)],
    "I take two from the largest hand": [e.Take(who=Who.MOST, amount=2)],
    "Everyone else discards their wilds": [e.Discard(who=Who.OTHERS, amount="wilds")],
    "Everyone discards their wilds": [e.Discard(who=Who.EVERYONE, amount="wilds")],
    "A player I choose shows me their hand": [e.Reveal(who=Who.CHOSEN, to="me")],
    "The next player shows the table their hand": [e.Reveal(who=Who.NEXT, to="table")],
    "The next player sings or draws 2": [e.Dare(who=Who.NEXT, text="Sing a song", forfeit=2)],
    "The next player tells a joke": [e.Dare(who=Who.NEXT, text="Tell a joke", forfeit=0)],
    "Everyone roars like a lion": [e.Dare(who=Who.EVERYONE, text="Roar like a lion", forfeit=1)],
    "I am safe from the next draw card": [e.Shield()],
    "The next player may play no action card": [e.Ban(who=Who.NEXT, what=Banned.ACTIONS)],
    "The next player may play no Joker": [e.Ban(who=Who.NEXT, what=Banned.JOKERS)],
    "No red for a lap": [e.Ban(who=Who.EVERYONE, what=Banned.RED)],
    "Change seats": [e.Reseat()],
    "Copy the last action card": [e.Copy()],
    "The smallest hand draws 3": [e.Draw(who=Who.FEWEST, amount=3)],
    "The largest hand discards half": [e.Discard(who=Who.MOST, amount="half")],
    "The next player draws up to the largest hand": [e.Draw(who=Who.NEXT, amount="largest_hand")],
    "I discard all my cards of the named colour": [e.Discard(who=Who.ME, amount="named_colour")],
}

IDEAS: dict[str, Joker] = {
    idea: Joker(name=f"Idea {number}", effects=effects)
    for number, (idea, effects) in enumerate(_WRITTEN.items(), start=1)
}
