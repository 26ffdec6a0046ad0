"""Ready-made Jokers.

Their names and dares are `@` and the id of a message, so that each reader sees them in their own language.
"""

from bot.engine.bans import Banned
from bot.engine.jokers import effects as e
from bot.engine.jokers.answering import JokerAnswer
from bot.engine.jokers.branches import Chance, Choice, If
from bot.engine.jokers.joker import Joker, Step
from bot.engine.jokers.who import Who
from bot.engine.which import CardKind


def _ready(key: str, emoji: str, *effects: Step, answer: JokerAnswer | None = None) -> Joker:
    return Joker(name=f"@gallery-{key}", emoji=emoji, effects=effects, answer=answer)


BLANK = _ready("blank", "")
DEFAULT_JOKERS = (
    _ready("swap", "🔀", e.Swap(who=Who.ME, other=Who.CHOSEN)),
    _ready("rain", "☔", e.Draw(who=Who.OTHERS, amount=2)),
    _ready("encore", "🎬", e.Skip(who=Who.OTHERS)),
)
CLASSICS = (
    *DEFAULT_JOKERS,
    _ready("fishing", "🎣", e.Draw(who=Who.NEXT, amount="named_colour")),
    _ready("tax", "💰", e.Draw(who=Who.FEWEST, amount=3)),
    _ready("gift", "🎁", e.Give(who=Who.CHOSEN, amount=2)),
    _ready("magpie", "🐦", e.Take(who=Who.CHOSEN, amount=1)),
    _ready("sweep", "🧹", e.Discard(who=Who.ME, amount="named_colour")),
    _ready("carousel", "🎠", e.Pass(direction="right"), e.Reverse()),
    _ready("spy", "🔍", e.Reveal(who=Who.CHOSEN, to="me")),
    _ready("shield", "🐢", e.Shield()),
    _ready("parrot", "🦜", e.Copy()),
    _ready("chairs", "🪑", e.Reseat()),
    _ready("truce", "🤝", e.Ban(who=Who.EVERYONE, what=Banned.ACTIONS)),
    _ready("karaoke", "🎤", e.Dare(who=Who.NEXT, text="@gallery-karaoke-dare", forfeit=2)),
    BLANK,
)
GALLERY_GROUPS = {
    "classics": CLASSICS,
    "attack": (
        _ready("nap", "😴", e.Skip(turns=2)),
        _ready("square-one", "🧨", e.Discard(who=Who.NEXT, amount="all"), e.Draw(who=Who.SAME, amount=7)),
        _ready("poppy", "🌷", e.Draw(who=Who.LEADER, amount=5)),
        _ready("sevens", "🚨", e.Draw(who=Who.HOLDERS, holding=(7,), amount=2)),
        _ready(
            "dress-code",
            "👔",
            If(
                who=Who.OTHERS,
                test="lacks",
                ways=((e.Draw(who=Who.SAME, amount=3),), (e.Draw(who=Who.ME, amount=3),)),
            ),
        ),
        _ready("digging", "⛏️", e.Draw(who=Who.CHOSEN, amount="until", cards=(1, 2, 3, 4))),
        _ready(
            "customs",
            "🛃",
            If(
                who=Who.CHOSEN,
                cards=CardKind.DRAWS,
                ways=((e.Take(who=Who.SAME, amount="all", cards=CardKind.DRAWS),), (e.Draw(who=Who.SAME),)),
            ),
        ),
        _ready(
            "toll",
            "🚧",
            Choice(
                who=Who.NEXT, ways=((e.Draw(who=Who.SAME, amount=4),), (e.Reveal(who=Who.SAME, to="table"),))
            ),
        ),
    ),
    "hands": (
        _ready("laundry", "🧺", e.Discard(amount="all"), e.Draw(who=Who.ME, amount="same")),
        _ready("parcel", "📦", e.Pass(part=1)),
        _ready("level", "📏", e.Discard(who=Who.EVERYONE, amount="smallest_hand")),
        _ready("shopping", "🛒", e.Take(picker="receiver"), e.Give(who=Who.SAME)),
        _ready("lost-found", "🧲", e.Recall()),
        _ready("helping", "🍰", e.Again(cards=CardKind.NAMED_COLOUR)),
        _ready("roll-call", "🔢", e.Discard(who=Who.EVERYONE, cards=CardKind.NAMED_NUMBER)),
        _ready(
            "wishes",
            "🧞",
            Choice(ways=((e.Discard(amount=2),), (e.Draw(amount=3),), (e.Skip(who=Who.OTHERS),))),
        ),
    ),
    "luck": (
        _ready("coin", "🪙", Chance(ways=((e.Discard(amount=2),), (e.Draw(who=Who.ME),)))),
        _ready("die", "🎲", e.Draw(amount="die")),
        _ready("fortune", "🔮", e.Draw(amount="turned_card")),
        _ready(
            "wheel",
            "🎡",
            Chance(
                ways=(
                    (e.Draw(amount=4),),
                    (e.Draw(who=Who.ME),),
                    (e.Discard(amount=2),),
                    (e.Pass(),),
                    (e.Skip(who=Who.OTHERS),),
                    (e.Redeal(),),
                )
            ),
        ),
        _ready("lightning", "⚡", e.Draw(who=Who.RANDOM, amount=4)),
        _ready("gust", "🍃", e.Discard(who=Who.EVERYONE, picker="chance")),
        _ready("stakes", "💎", e.Multiply()),
    ),
    "lasting": (
        _ready("glass", "🪟", e.FaceUp()),
        _ready("paint", "🎨", e.OnlyColour()),
        _ready("sunshine", "🌞", e.WildColour(colour="yellow")),
        _ready("tandem", "🚲", e.Linked()),
        _ready("banana", "🍌", e.ExtraDraws(amount=3)),
        _ready("angel", "😇", e.Safe(who=Who.ME, lasts="wild")),
        _ready("credit", "💳", e.Discard(amount=3), e.Debt()),
        _ready("library", "🤫", e.Written(text="@gallery-library-rule")),
    ),
    "answers": (
        _ready("nope", "🙅", answer=JokerAnswer(does="cancel")),
        _ready("boomerang", "🪃", e.Reverse(), answer=JokerAnswer(does="return", adds="double")),
        _ready("potato", "🥔", e.Draw(who=Who.CHOSEN), answer=JokerAnswer(does="send", adds=2)),
        _ready("sidestep", "💃", e.Skip(), answer=JokerAnswer(does="pass")),
    ),
}
"""Each fits one menu, and has the message `gallery-group-<key>`."""
GALLERY = tuple(joker for group in GALLERY_GROUPS.values() for joker in group)
