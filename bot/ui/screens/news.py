"""What was done to the reader since their last move, as their hand says it."""

from bot.engine.events import EventKind
from bot.engine.prompts import Drawn
from bot.tables.news import News
from bot.ui.screens import abridged, log
from bot.ui.screens.render_context import RenderContext


def of_reader(scene: RenderContext) -> tuple[News, ...]:
    return () if scene.seat is None else scene.table.players[scene.seat].news


def told(scene: RenderContext) -> list[str]:
    """A marked entry for each move, oldest first. The oldest give way on a crowded hand."""
    entries = [entry for news in reversed(of_reader(scene)) if (entry := _entry(scene, news))]
    kept = abridged.or_else(scene, entries[1:], "news", always=True)
    return [*reversed(kept), *entries[:1]]


def in_full(scene: RenderContext) -> list[str]:
    return [entry for news in of_reader(scene) if (entry := _entry(scene, news))]


def _entry(scene: RenderContext, news: News) -> str:
    words = scene.words
    if news.fits is not None:
        return _drawn(scene, news)
    foretold = scene.seat in scene.view.skips  # a turn that has since been missed has an entry of its own
    move = log.move(scene, tuple(e for e in news.events if foretold or e.did is not EventKind.WILL_SKIP))
    cards = [
        words(message, cards=scene.cards(cards))
        for message, cards in (("news-gained", news.gained), ("news-lost", news.lost))
        if cards
    ]
    said = " ".join(filter(None, ["\n".join(map(_bold, move.splitlines())), *cards]))
    return f"❗ {said}" if said else ""


def _drawn(scene: RenderContext, news: News) -> str:
    """Nothing while the question itself names the card."""
    prompt, single = scene.view.prompt, len(news.gained) == 1
    asked = isinstance(prompt, Drawn) and news is of_reader(scene)[-1] and not scene.table.paused
    if single and asked:
        return ""
    if not single:
        message = "news-drew-several" if news.fits else "news-drew-several-misfits"
        return f"❗ {scene.words(message, cards=scene.cards(news.gained))}"
    message = "news-drew-fit" if news.fits else "news-drew-misfit"
    return f"❗ {scene.words(message, card=scene.card(news.gained[0]))}"


def _bold(line: str) -> str:
    """A line that has formatting of its own is left as it is."""
    return line if "**" in line or line.startswith("-# ") else f"**{line}**"
