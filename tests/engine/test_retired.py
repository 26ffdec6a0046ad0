"""Released names that the bot no longer uses still do what they did. Nothing else would notice if not."""

from bot.ai.merit import Merit
from bot.ai.weights import weights_for
from bot.engine.cards import Card, Colour
from bot.engine.jokers.effects import Draw, Reverse
from bot.engine.mutable_round import MutableRound
from bot.engine.prompts import NameColour
from bot.released import retired
from tests.engine.scene import Scene, joker


def test_a_cast_joker_stops_for_its_colour_and_resumes():
    card, mat = joker(Draw(amount="named_colour")), MutableRound(Scene("R1 R2", "B3", draw="Y1 G2 R3").round)
    mat.colour = None
    retired.cast(mat, card)
    assert (mat.prompt, mat.hands[1]) == (NameColour(), ("B3",))
    mat.colour = Colour.GREEN
    retired.resume(mat, card)
    assert (mat.turn, mat.hands[1]) == (1, ("Y1", "G2", "B3"))


def test_a_cards_effects_and_the_worth_of_merits_are_read_from_a_view():
    view = Scene("R1 R2", "B3").view(0)
    assert retired.effects_of(view, Card.parse("RR")) == (Reverse(),)
    assert retired.worth(view, [(Merit.WILD, 2)]) == 2 * weights_for(view)[Merit.WILD] != 0
