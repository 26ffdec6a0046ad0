"""Ready-made Jokers.

Their names and dares are `@` and the id of a message, so that each reader sees them in their own language.
"""

from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import Chance, Choice, If
from bot.engine.jokers.effects import lasting_rules
from bot.engine.jokers.effects.cards import Discard, Draw, Give, Recall, Take
from bot.engine.jokers.effects.dares import Dare, Written
from bot.engine.jokers.effects.hands import Pass, Redeal, Reveal, Swap
from bot.engine.jokers.effects.turns import Again, Copy, Reseat, Reverse, Skip
from bot.engine.jokers.joker import Joker, Step
from bot.engine.jokers.who import Who
from bot.engine.which import Banned, CardKind


def _ready(key: str, emoji: str, *effects: Step, answer: JokerAnswer | None = None) -> Joker:
    return Joker(name=f"@gallery-{key}", emoji=emoji, effects=effects, answer=answer)


BLANK = _ready("blank", "")
DEFAULT_JOKERS = (
    _ready("swap", "🔀", Swap(who=Who.ME, other=Who.CHOSEN)),
    _ready("rain", "☔", Draw(who=Who.OTHERS, amount=2)),
    _ready("encore", "🎬", Skip(who=Who.OTHERS)),
)
CLASSICS = (
    *DEFAULT_JOKERS,
    _ready("fishing", "🎣", Draw(who=Who.NEXT, amount="named_colour")),
    _ready("tax", "💰", Draw(who=Who.FEWEST, amount=3)),
    _ready("gift", "🎁", Give(who=Who.CHOSEN, amount=2)),
    _ready("magpie", "🐦", Take(who=Who.CHOSEN, amount=1)),
    _ready("sweep", "🧹", Discard(who=Who.ME, amount="named_colour")),
    _ready("carousel", "🎠", Pass(direction="right"), Reverse()),
    _ready("spy", "🔍", Reveal(who=Who.CHOSEN, to="me")),
    _ready("shield", "🐢", lasting_rules.Shield()),
    _ready("parrot", "🦜", Copy()),
    _ready("chairs", "🪑", Reseat()),
    _ready("truce", "🤝", lasting_rules.Ban(who=Who.EVERYONE, what=Banned.ACTIONS)),
    _ready("karaoke", "🎤", Dare(who=Who.NEXT, text="@gallery-karaoke-dare", forfeit=2)),
    BLANK,
)
GALLERY_GROUPS = {
    "classics": CLASSICS,
    "attack": (
        _ready("nap", "😴", Skip(turns=2)),
        _ready("square-one", "🧨", Discard(who=Who.NEXT, amount="all"), Draw(who=Who.SAME, amount=7)),
        _ready("poppy", "🌷", Draw(who=Who.LEADER, amount=5)),
        _ready("sevens", "🚨", Draw(who=Who.HOLDERS, holding=(7,), amount=2)),
        _ready(
            "dress-code",
            "👔",
            If(
                who=Who.OTHERS,
                test="lacks",
                ways=((Draw(who=Who.SAME, amount=3),), (Draw(who=Who.ME, amount=3),)),
            ),
        ),
        _ready("digging", "⛏️", Draw(who=Who.CHOSEN, amount="until", cards=(1, 2, 3, 4))),
        _ready(
            "customs",
            "🛃",
            If(
                who=Who.CHOSEN,
                cards=CardKind.DRAWS,
                ways=((Take(who=Who.SAME, amount="all", cards=CardKind.DRAWS),), (Draw(who=Who.SAME),)),
            ),
        ),
        _ready(
            "toll",
            "🚧",
            Choice(who=Who.NEXT, ways=((Draw(who=Who.SAME, amount=4),), (Reveal(who=Who.SAME, to="table"),))),
        ),
    ),
    "hands": (
        _ready("laundry", "🧺", Discard(amount="all"), Draw(who=Who.ME, amount="same")),
        _ready("parcel", "📦", Pass(part=1)),
        _ready("level", "📏", Discard(who=Who.EVERYONE, amount="smallest_hand")),
        _ready("shopping", "🛒", Take(picker="receiver"), Give(who=Who.SAME)),
        _ready("lost-found", "🧲", Recall()),
        _ready("helping", "🍰", Again(cards=CardKind.NAMED_COLOUR)),
        _ready("roll-call", "🔢", Discard(who=Who.EVERYONE, cards=CardKind.NAMED_NUMBER)),
        _ready(
            "wishes",
            "🧞",
            Choice(ways=((Discard(amount=2),), (Draw(amount=3),), (Skip(who=Who.OTHERS),))),
        ),
    ),
    "luck": (
        _ready("coin", "🪙", Chance(ways=((Discard(amount=2),), (Draw(who=Who.ME),)))),
        _ready("die", "🎲", Draw(amount="die")),
        _ready("fortune", "🔮", Draw(amount="turned_card")),
        _ready(
            "wheel",
            "🎡",
            Chance(
                ways=(
                    (Draw(amount=4),),
                    (Draw(who=Who.ME),),
                    (Discard(amount=2),),
                    (Pass(),),
                    (Skip(who=Who.OTHERS),),
                    (Redeal(),),
                )
            ),
        ),
        _ready("lightning", "⚡", Draw(who=Who.RANDOM, amount=4)),
        _ready("gust", "🍃", Discard(who=Who.EVERYONE, picker="chance")),
        _ready("stakes", "💎", lasting_rules.Multiply()),
    ),
    "lasting": (
        _ready("glass", "🪟", lasting_rules.FaceUp()),
        _ready("paint", "🎨", lasting_rules.OnlyColour()),
        _ready("sunshine", "🌞", lasting_rules.WildColour(colour="yellow")),
        _ready("tandem", "🚲", lasting_rules.Linked()),
        _ready("banana", "🍌", lasting_rules.ExtraDraws(amount=3)),
        _ready("angel", "😇", lasting_rules.Safe(who=Who.ME, lasts="wild")),
        _ready("credit", "💳", Discard(amount=3), lasting_rules.Debt()),
        _ready("library", "🤫", Written(text="@gallery-library-rule")),
    ),
    "answers": (
        _ready("nope", "🙅", answer=JokerAnswer(does="cancel")),
        _ready("boomerang", "🪃", Reverse(), answer=JokerAnswer(does="return", adds="double")),
        _ready("potato", "🥔", Draw(who=Who.CHOSEN), answer=JokerAnswer(does="send", adds=2)),
        _ready("sidestep", "💃", Skip(), answer=JokerAnswer(does="pass")),
    ),
}
"""Each fits one menu, and has the message `gallery-group-<key>`."""
GALLERY = tuple(joker for group in GALLERY_GROUPS.values() for joker in group)
_BY_NAME = {joker.name: joker for joker in GALLERY}


def is_ready_made(joker: Joker) -> bool:
    return _BY_NAME.get(joker.name) == joker
