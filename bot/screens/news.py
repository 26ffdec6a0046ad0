"""What a hand says has happened since its reader's last move: cards gained or lost, results and pauses."""

from bot.engine.events import EventKind
from bot.engine.prompts import Drawn
from bot.screens import abridged, log
from bot.screens.once import once
from bot.screens.render_context import RenderContext
from bot.tables.news import News
from bot.tables.table import LOGGED_MOVES, Happenings, Note, Noted, Phase
from bot.ui.text import lines

_RESULTS_SHOWN = 3


def of_reader(ctx: RenderContext) -> tuple[News, ...]:
    """The reader's news. A move clears it, so for someone who is out of the round it expires with the log."""
    news = () if ctx.seat is None else ctx.table.players[ctx.seat].news
    if ctx.seat in ctx.view.order:
        return news
    return tuple(each for each in news if each.events in ctx.table.log[-LOGGED_MOVES:])


def around(ctx: RenderContext, moves: int) -> tuple[list[str], list[str]]:
    """The lines of the last few moves: those that came before the reader's news, and those after it."""
    last, news = log.last_places(ctx, moves), of_reader(ctx)
    if not news:
        return log.told(ctx, last), []
    places = [place for place in last if _is_news(ctx, news, ctx.table.log[place])]
    if not in_full(ctx):
        return log.told(ctx, [place for place in last if place not in places]), []
    if not places:
        return [], log.told(ctx, last)
    before = range(last.start, places[0]) if len(places) >= len(news) else ()
    return log.told(ctx, before, latest=False), log.told(ctx, range(places[-1] + 1, last.stop))


def _is_news(ctx: RenderContext, news: tuple[News, ...], move: Happenings) -> bool:
    first = move[0]
    if isinstance(first, Note) and first.noted in (Noted.TIMED_OUT, Noted.AWAY) and ctx.seat is not None:
        return first.is_about(ctx.table.players[ctx.seat]) and any(not each.events for each in news)
    return move in [each.events for each in news]


def at_least(ctx: RenderContext) -> str:
    """The cards that the latest news moved, for a hand with no room to say why."""
    moved = _cards_moved(ctx, news[-1]) if (news := of_reader(ctx)) else None
    return f"❗ {' '.join(moved)}" if moved else ""


def told(ctx: RenderContext, budget: abridged.Budget, reserved: str) -> list[str]:
    """A marked entry for each move, oldest first.

    `reserved` is the `at_least` line, which the budget has already counted. It stands in if no entry fits.
    """
    budget.give_back(reserved)
    if not (entries := in_full(ctx)):
        return []
    return budget.latest(entries) or budget.latest([reserved])


def _cards_moved(ctx: RenderContext, news: News) -> list[str]:
    moved = (("news-gained", news.gained), ("news-lost", news.lost))
    return [ctx.words(message, cards=ctx.cards(cards)) for message, cards in moved if cards]


@once
def in_full(ctx: RenderContext) -> list[str]:
    return [entry for news in of_reader(ctx) if (entry := _entry(ctx, news))]


def _entry(ctx: RenderContext, news: News) -> str:
    words = ctx.words
    if not news.events:
        return f"❗ **{words('noted-timed_out-you')}**"
    if news.fits is not None:
        return _drawn(ctx, news)
    foretold = ctx.seat in ctx.view.skips  # a turn that has since been missed has an entry of its own
    move = log.move(ctx, tuple(e for e in news.events if foretold or e.did is not EventKind.WILL_SKIP))
    cards = _cards_moved(ctx, news)
    whose = None if news.hand_from is None else words("news-hand-from", name=ctx.name(news.hand_from))
    said = " ".join(filter(None, ["\n".join(map(_bold, move.splitlines())), whose, *cards]))
    return f"❗ {said}" if said else ""


def _drawn(ctx: RenderContext, news: News) -> str:
    """What the reader drew. It is empty while the question itself names that card."""
    prompt, single = ctx.view.prompt, len(news.gained) == 1
    asked = isinstance(prompt, Drawn) and news is of_reader(ctx)[-1] and not ctx.table.paused
    if single and asked:
        return ""
    if news.timed_out:
        cards = ctx.card(news.gained[0]) if single else ctx.cards(news.gained)
        return f"❗ {ctx.words('news-drawn-for-you', cards=cards)}"
    if not single:
        message = "news-drew-several" if news.fits else "news-drew-several-misfits"
        return f"❗ {ctx.words(message, cards=ctx.cards(news.gained))}"
    message = "news-drew-fit" if news.fits else "news-drew-misfit"
    return f"❗ {ctx.words(message, card=ctx.card(news.gained[0]))}"


def _bold(line: str) -> str:
    """Make a line bold, unless it has formatting of its own."""
    return line if "**" in line or line.startswith("-# ") else f"**{line}**"


def while_away(ctx: RenderContext) -> str:
    """The results that the reader has not seen, and why the match is paused."""
    table = ctx.table
    said = lines(*_unseen_results(ctx), _why_paused(ctx))
    return said if said and ctx.seat in table.present and table.phase is not Phase.OVER else ""


def _why_paused(ctx: RenderContext) -> str | None:
    table = ctx.table
    return ctx.words(f"paused-{table.pause_reason}") if table.pause_reason and table.paused else None


def _unseen_results(ctx: RenderContext) -> list[str]:
    first = None if ctx.seat is None else ctx.table.players[ctx.seat].unseen_from
    if first is None:
        return []
    unseen = list(enumerate(ctx.table.game.results, 1))[first - 1 :]
    said = []
    for number, result in unseen[-_RESULTS_SHOWN:]:
        totals = ctx.totals(result.totals, range(len(result.totals)))
        said.append(ctx.words("unseen-result", number=number, name=ctx.name(result.winner), totals=totals))
    return said
