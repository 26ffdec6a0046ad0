"""A table as one reader sees it: their language, their seat's view, and the names of people and cards."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache, lru_cache, partial
from operator import attrgetter, ne

from propcache.api import cached_property

from bot.engine.cards import WILD, Card, Cards, Colour, Face, Seat
from bot.engine.colours import Side
from bot.engine.house_rules import SEATS_A_BOX
from bot.engine.prompts import Penalty
from bot.engine.view import View
from bot.screens.names import seat_labels
from bot.screens.setup import joker_label
from bot.store.current_setups import LastMatch
from bot.tables.table import Table
from bot.ui import blocks
from bot.ui.art.symbols import DARK_WILD
from bot.ui.emojis import Emojis, stand_in
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, unbroken

_FEW = 3
_ACCENTS = {
    Colour.RED: 0xE02A3C,
    Colour.YELLOW: 0xFFBF1A,
    Colour.GREEN: 0x2BB862,
    Colour.BLUE: 0x2068E6,
    Colour.PINK: 0xF5419B,
    Colour.ORANGE: 0xFF7A14,
    Colour.TEAL: 0x14D0C6,
    Colour.PURPLE: 0x8443F5,
}


def link_to(table: Table) -> str:
    return f"{escape(table.place)} · <#{table.channel_id}>"


@cache
def face_of(card: Card, named: Colour | None = None, side: Side = Side.LIGHT) -> str:
    """The name of the card's picture. A wild has one for each colour that can be `named`."""
    if side is Side.DARK and card == WILD and not named:
        return DARK_WILD
    face = "J" if card.face is Face.JOKER else str(card)
    return f"{face}_{named}" if named and not card.colour else face


@dataclass(eq=False)
class RenderContext:
    """What a screen is drawn from, called `ctx` wherever it is passed.

    Until the round ends, cards may come only from `view`, the log and the reader's `shown`.
    It remembers what it has worked out, so do not assign to it: make another with `replace` or `seen_from`.
    """

    table: Table
    words: Localizer
    emojis: Emojis
    seat: Seat | None = None
    """The reader's seat, or `None` for the public."""
    brief: bool = False
    """Whether to leave card pictures out of the text, for a screen that would be too long with them."""
    abridging: int = 0
    """How hard long parts are abridged, from 0 to 2, for a screen that is too long even when brief."""
    in_words: bool = False
    """Whether the reader wants every card written out, as for a screen reader."""
    last_setup: LastMatch | None = None
    """For a lobby: how its host last played."""
    reactions: Mapping[Seat, str] | None = None
    """What each seat is reacting with, or `None` where reactions are turned off."""
    authors: Mapping[Card, int] | None = None
    """Who wrote the Joker that has just been played, if anyone is known to have."""
    parts: dict[Hashable, object] = field(default_factory=dict, init=False, repr=False)
    """What `once.py` remembers."""

    def seen_from(self, seat: Seat | None) -> "RenderContext":
        """This onlooker's table as a seat sees it. The two share the parts that are the same for both."""
        assert self.seat is None
        if seat is None:
            return self
        ctx = RenderContext(*_FIELDS(self))
        ctx.seat, ctx.onlooker = seat, self
        return ctx

    @cached_property
    def onlooker(self) -> "RenderContext":
        return replace(self, seat=None)

    def fitted(self, draw: Callable[["RenderContext"], Message]) -> Message:
        """Draw a screen, and draw it again more briefly until its text fits Discord's limit."""
        message = draw(self)
        for abridging in range(3):
            if message.cut:
                message = draw(replace(self, brief=True, abridging=abridging))
        return message

    @cached_property
    def crowded(self) -> bool:
        """Whether long parts are abridged, as they always are with many Jokers or long ones."""
        jokers = self.table.game.jokers
        return bool(self.abridging) or len(jokers) > _FEW or any(len(j.every_effect) > _FEW for j in jokers)

    @cached_property
    def view(self) -> View:
        return View.of(self.table.game, self.seat)

    @property
    def owed(self) -> int:
        """How many cards the awaited player must draw unless they answer the draw card."""
        return self.view.prompt.amount if isinstance(self.view.prompt, Penalty) else 0

    @property
    def owed_colour(self) -> Colour | None:
        """The colour that the awaited player must draw to, in place of a number of cards."""
        return self.view.prompt.until if isinstance(self.view.prompt, Penalty) else None

    @cached_property
    def side(self) -> Side:
        return self.table.match.round.side if self.table.match else Side.LIGHT

    @property
    def accent(self) -> int:
        return _ACCENTS[self.view.colour] if self.view.colour else blocks.NEUTRAL

    def button(
        self, label: str, verb: str, *arguments: object, style: blocks.Style = blocks.Style.PLAIN
    ) -> blocks.Block:
        return blocks.button(
            self.words(f"label-{label}"), blocks.route(verb, self.table.id, *arguments), style
        )

    def resume_button(self) -> blocks.Block:
        return self.button("resume", "resume", style=blocks.Style.GO)

    @cached_property
    def labels(self) -> list[str]:
        """What each seat is called at the table. No two are alike."""
        return seat_labels(self.words, self.table.players) if self.seat is None else self.onlooker.labels

    def label(self, seat: Seat) -> str:
        return self.labels[seat]

    def name(self, seat: Seat) -> str:
        """A seat's name for message text, or "You" for the reader. For a whole sentence, use `sentence`."""
        return self.words("you") if seat == self.seat else escape(self.labels[seat])

    def names(self, seats: Iterable[Seat]) -> str:
        """The reader comes first. Of more than ten, a few are named and the rest counted."""
        names = list(map(self.name, sorted(seats, key=partial(ne, self.seat))))
        if len(names) <= SEATS_A_BOX:
            return self.words.listed(names)
        return f"{', '.join(names[:_FEW])} {self.words('result-others', count=len(names) - _FEW)}"

    def totals(self, totals: Sequence[int], seats: Iterable[Seat]) -> str:
        """The totals of these seats on a line, leaving out those who have left."""
        present = self.table.present
        return " · ".join(unbroken(f"{self.name(seat)} {totals[seat]}") for seat in seats if seat in present)

    def sentence(
        self, message: str, seats: Iterable[Seat], target: Seat | None = None, /, **facts: str | int
    ) -> str:
        """A message about these seats, in the second person where it is about the reader."""
        words, seats = self.words, list(seats)
        others = [seat for seat in seats if seat != self.seat]
        facts["name"], facts["people"] = self.names(others), len(others)
        if target is not None:
            facts["target"] = self.name(target)
            if target == self.seat and words.has(f"{message}-at-you"):
                return words(f"{message}-at-you", **facts)
        if others == seats:
            return words(message, **facts)
        if not words.has(f"{message}-you"):
            facts |= {"name": self.names(seats), "people": len(seats)}
            return words(message, **facts)
        if not others:
            return words(f"{message}-you", **facts)
        if words.has(f"{message}-you-and"):
            return words(f"{message}-you-and", everyone=self.names(seats), **facts)
        return f"{words(f'{message}-you', **facts)} {words(message, **facts)}"

    def colour_label(self, colour: Colour) -> str:
        return _colour_label(self.words, colour)

    def colour(self, colour: Colour) -> str:
        return f"{self.picture(colour)} {self.colour_label(colour)}".lstrip()

    def picture(self, face: str) -> str:
        if self.in_words:
            return ""
        return stand_in(face) if self.brief else self.emojis.in_text(face)

    def card_label(self, card: Card) -> str:
        return _printed_label(self.words, card) or joker_label(self.words, self.table.game.jokers[card.slot])

    def card(self, card: Card, named: Colour | None = None) -> str:
        return unbroken(f"{self.picture(face_of(card, named, self.side))} {self._card_text(card)}".lstrip())

    def has_pictures(self, cards: Cards) -> bool:
        return not (self.brief or self.in_words) and self.emojis.uploaded.keys() >= {*map(face_of, cards)}

    def cards(self, cards: Cards, side: Side | None = None) -> str:
        """A whole hand on a line. `side` is the one that the cards show, if not the one in play."""
        if self.in_words:
            return ", ".join(with_count(self.card(card), count) for card, count in Counter(cards).items())
        if self.has_pictures(cards):
            return "".join([self.emojis.in_text(face_of(card, None, side or self.side)) for card in cards])
        return "  ".join(with_count(self._short(card), count) for card, count in Counter(cards).items())

    def _short(self, card: Card) -> str:
        name = _rank(self.words, card) if card.colour else self._card_text(card)
        return f"{stand_in(face_of(card))}\u2060{name}"  # no line break between the two

    def _card_text(self, card: Card) -> str:
        """The card's name for message text. People name Jokers, so those names are escaped."""
        return _printed_label(self.words, card) or escape(self.card_label(card))


_FIELDS = attrgetter(*(each.name for each in fields(RenderContext) if each.init))


@lru_cache(maxsize=256)
def _colour_label(words: Localizer, colour: Colour) -> str:
    return words(f"colour-{colour.name.lower()}")


@lru_cache(maxsize=1024)
def _printed_label(words: Localizer, card: Card) -> str | None:
    """The name of a card that is the same at every table, or `None` for a Special Joker."""
    if card.face is Face.JOKER:
        return None
    rank = _rank(words, card)
    return (
        words("card-coloured", colour=_colour_label(words, card.colour), rank=rank) if card.colour else rank
    )


def _rank(words: Localizer, card: Card) -> str:
    return card.symbol if card.face is Face.NUMBER else words(f"card-{card.face}")


def side_mark(seat: Seat) -> str:
    """An emoji that partners have in common."""
    return "🔸🔹"[seat % 2]


def with_count(label: str, count: int) -> str:
    return label if count == 1 else f"{label} ×{count}"
