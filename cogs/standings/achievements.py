"""A person's achievements: a line in `/uno stats`, and the whole list behind its button."""

from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.results import GOLD
from bot.store.results.achievements import earned_by
from bot.tables.achievements import ACHIEVEMENTS
from bot.ui import blocks
from bot.ui.blocks import Block
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import lines


async def summary(tap: Tap, words: Localizer) -> list[Block]:
    """The tapper's own."""
    earned = await earned_by(tap.app.store.database, tap.caller.id)
    titles = " · ".join(words(f"achievement-{name}") for name in ACHIEVEMENTS if name in earned)
    count = words("achievements-count", count=len(earned), most=len(ACHIEVEMENTS))
    button = blocks.button(words("label-achievements"), blocks.route("achievements"))
    return [blocks.text(lines(f"**{count}**", titles)), *blocks.rows([button])]


@handles("achievements")
async def show(tap: Tap) -> None:
    words, earned = tap.words, await earned_by(tap.app.store.database, tap.caller.id)

    def line(name: str) -> str:
        title, how = words(f"achievement-{name}"), words(f"achievement-{name}-how")
        if name in earned:
            return f"🏅 {words('labelled', label=f'**{title}**', text=how)}"
        return f"-# 🔒 {words('labelled', label=title, text=how)}"

    listed = map(line, sorted(ACHIEVEMENTS, key=lambda name: name not in earned))
    count = words("achievements-count", count=len(earned), most=len(ACHIEVEMENTS))
    await tap.reply(Message(blocks.card(blocks.text(lines(f"## {count}", *listed)), accent=GOLD)))
