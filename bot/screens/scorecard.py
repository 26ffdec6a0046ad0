"""What a hand and a result at a tournament's table say of the night."""

from bot.screens.render_context import RenderContext
from bot.screens.watchers import medal
from bot.tables.scorecard import Score, Scorecard, Sequel
from bot.tables.table import Ending
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.text import escape, lines

_GOES_ON = (Sequel.NEXT_GAME, Sequel.FINAL)


def on_hand(ctx: RenderContext) -> str | None:
    """Which game this is, and where the reader stood when it was dealt."""
    card = ctx.table.scorecard
    if card is None or card.sequel:
        return None
    own = card.of(ctx.seat) if card.game > 1 else None
    return f"-# {_game(ctx, card)}" + (f" · {_standing(ctx, card, own)}" if own else "")


def heading(ctx: RenderContext, card: Scorecard) -> str:
    table, words = ctx.table, ctx.words
    if table.ending is Ending.WON and any(s.dropped for s in card.scores if s.seat in table.game.winners):
        return f"## {_game(ctx, card)}"  # a computer played their cards, and first place is another's
    if table.ending is Ending.WON:  # one round of the night, in the wording that names no points
        title = f"🏆 {ctx.sentence('won-round-lowest', table.game.winners)}"
    else:
        title = words("event-game-moved" if card.sequel is Sequel.NEW_THREAD else "event-game-cut-short")
    return lines(f"## {title}", f"-# {_game(ctx, card)}")


def places(ctx: RenderContext, card: Scorecard) -> str:
    """Each person's place in the game, what it earned, and where that leaves them."""

    def line(score: Score) -> str:
        earned = "" if card.is_final else f" **+{score.earned}**"
        parts = [f"{medal(score.place) if score.place else '·'} {ctx.name(score.seat)}{earned}"]
        parts.append(_standing(ctx, card, score))
        parts += rating_change(ctx, score.seat)
        return " · ".join([*parts, ctx.words("event-gone")] if score.dropped else parts)

    if card.sequel in (Sequel.NEW_THREAD, Sequel.CALLED_OFF):
        return ""
    return lines(*map(line, sorted(card.scores, key=lambda score: (not score.place, score.place))))


def rating_change(ctx: RenderContext, seat: int) -> list[str]:
    """Empty for someone who was not rated, and for a newcomer, whose rating still swings widely."""
    player = ctx.table.players[seat]
    if player.newcomer or not player.rating:
        return []
    before, after = player.rating
    return [ctx.words("rating-change", rating=str(after), change=f"{after - before:+}")]


def what_next(ctx: RenderContext, card: Scorecard) -> list[Block]:
    table, words, own = ctx.table, ctx.words, card.of(ctx.seat)
    if card.champion is not None:
        return [blocks.text(f"### {words('event-champion', champion=escape(ctx.label(card.champion)))}")]
    if own is None and ctx.seat is not None and card.sequel in (*_GOES_ON, Sequel.NEW_THREAD):
        return [blocks.text(words("refused-event-removed"))]
    if own and own.dropped and card.sequel in _GOES_ON:
        back = ctx.button("event-here", "event-back", style=Style.GO)
        return [blocks.text(lines(words("event-you-sit-out"), words("event-way-back"))), *blocks.rows([back])]
    waiting = words("event-others-playing") if card.others_playing and card.sequel in _GOES_ON else None
    sequel = words(f"event-then-{card.sequel}", game=card.game + 1, channel=f"<#{table.parent_id}>")
    return [blocks.text(lines(waiting, sequel))]


def _game(ctx: RenderContext, card: Scorecard) -> str:
    words = ctx.words
    return words("event-final") if card.is_final else words("event-game", game=card.game, games=card.games)


def _standing(ctx: RenderContext, card: Scorecard, score: Score) -> str:
    return ctx.words("event-standing", points=score.points, rank=score.rank, entrants=card.entrants)
