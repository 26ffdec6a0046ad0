"""Taking an offensive Joker's words out of a table, in its lobby or in the middle of a match."""

from collections.abc import Collection
from dataclasses import fields, is_dataclass, replace
from typing import Any

from bot.engine.cards import Face
from bot.engine.jokers.gallery import BLANK
from bot.engine.jokers.joker import Joker
from bot.engine.lasting import Lasting
from bot.engine.match import Match
from bot.engine.prompts import Ballot
from bot.store.setup import Place, Setup
from bot.tables.table import Table

_NAME, _TEXT = "@gallery-blanked", "@gallery-blanked-text"


def blanked_setup(setup: Setup, offensive: Collection[Joker]) -> Setup:
    return setup.with_places(
        Place(BLANK) if (place.origin.withheld or place.joker) in offensive else place
        for place in setup.places
    )


def blank(table: Table, now: float, offensive: Collection[Joker]) -> Table:
    """Make each copy a plain wild, and lift the written rules that it has set.

    A copy that is being carried out must finish, so it loses only its words until `finished` is called.
    """
    after = replace(table, setup=blanked_setup(table.setup, offensive))
    for seat, player in enumerate(table.players):
        if player.brought in offensive:
            after = after.with_player(seat, brought=None)
    if (match := table.match) and (slots := [n for n, each in enumerate(match.jokers) if each in offensive]):
        round, jokers = match.round, list(match.jokers)
        texts = {text for slot in slots for text in _texts(jokers[slot])}
        for slot in slots:
            under_way = round.casting and round.top.face is Face.JOKER and round.top.slot == slot
            jokers[slot] = _wordless(jokers[slot]) if under_way else BLANK
        round = replace(round, lasting=tuple(rule for rule in round.lasting if rule.text not in texts))
        waiting = table.held and table.held.action.card
        if waiting and waiting.face is Face.JOKER and waiting.slot in slots:
            after = replace(after, held=None)
        after = _without(texts, replace(after, match=replace(match, jokers=tuple(jokers), round=round)))
    return table if after == table else after


def finished(match: Match) -> Match:
    """Make a plain wild of a copy that was blanked while it was being carried out, once it has been."""
    if match.round.casting or not any(joker.name == _NAME for joker in match.jokers):
        return match
    lasting = tuple(rule for rule in match.round.lasting if rule.text != _TEXT)
    jokers = tuple(BLANK if joker.name == _NAME else joker for joker in match.jokers)
    return replace(match, jokers=jokers, round=replace(match.round, lasting=lasting))


def _texts(joker: Joker) -> list[str]:
    return [text for effect in joker.every_effect if (text := getattr(effect, "text", ""))]


def _wordless(joker: Joker) -> Joker:
    def reworded(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: _TEXT if key == "text" else reworded(value) for key, value in part.items()}
        return [reworded(each) for each in part] if isinstance(part, list) else part

    return Joker.model_validate(reworded(joker.model_dump(mode="json")) | {"name": _NAME, "emoji": ""})


def _without(texts: set[str], part: Any) -> Any:
    """Any part of a table, with these words replaced in a vote and in the events that quote them."""
    if isinstance(part, Lasting):
        return replace(part, text=_TEXT) if part.text in texts else part
    if isinstance(part, Ballot):
        return replace(part, dare=_TEXT) if part.dare in texts else part
    if type(part) is tuple:
        items = tuple(_without(texts, each) for each in part)
        return part if all(new is old for new, old in zip(items, part, strict=True)) else items
    if is_dataclass(part) and not isinstance(part, type):
        old = {field.name: getattr(part, field.name) for field in fields(part)}
        changes = {name: new for name, value in old.items() if (new := _without(texts, value)) is not value}
        return replace(part, **changes) if changes else part
    return part
