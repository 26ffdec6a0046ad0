"""A Flip makes backs of the faces that were in play, so screens must stop naming those that people hold."""

from dataclasses import replace

from bot.engine.events import Event, EventKind
from bot.tables.table import Note, Table


def without_old_faces(table: Table) -> Table:
    """The table without the held cards that its log, news and shown hands name."""
    for seat, player in enumerate(table.players):
        news = (
            replace(item, events=tuple(filter(_safe, item.events)), gained=(), lost=())
            for item in player.news
            if item.fits is None and (item.timed_out or any(map(_safe, item.events)))
        )
        table = table.with_player(seat, news=tuple(news), shown=())
    moves = (tuple(filter(_safe, move)) for move in table.log)
    return replace(table, log=tuple(filter(None, moves)))


def _safe(happening: Event | Note) -> bool:
    return isinstance(happening, Note) or not (happening.cards or happening.did is EventKind.RECALLED)
