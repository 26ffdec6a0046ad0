"""Ready-made Jokers.

Their names and dares are `@` and the id of a message, so that each reader sees them in their own language.
"""

from bot.engine.bans import Banned
from bot.engine.jokers import effects as e
from bot.engine.jokers.joker import Joker
from bot.engine.jokers.who import Who


def _ready(key: str, emoji: str, *effects: e.Effect) -> Joker:
    return Joker(name=f"@gallery-{key}", emoji=emoji, effects=effects)


BLANK = _ready("blank", "")
DEFAULT_JOKERS = (
    _ready("swap", "🔀", e.Swap(who=Who.ME, other=Who.CHOSEN)),
    _ready("rain", "☔", e.Draw(who=Who.OTHERS, amount=2)),
    _ready("encore", "🎬", e.Skip(who=Who.OTHERS)),
)
GALLERY = (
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
