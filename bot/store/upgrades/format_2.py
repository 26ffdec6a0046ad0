"""From format 1 to format 2. Each function edits a document's JSON in place.

A new field whose default is right for old data needs nothing here. Steps use no models, which move on.
"""

import json

from bot.store.upgrades.joker_origins import link_copies
from bot.store.upgrades.step import Json, Row, Upgrade


def _joker(joker: Json) -> None:
    """Every Joker: saved, or in a setup, a match or a draft."""


def _rules(rules: Json) -> None:
    """Every set of house rules: in a setup or a round."""


def _setup(setup: Json) -> None:
    """Every setup: a table's, a preset, a server's default, or in a draft."""
    _rules(setup["rules"])
    for joker in setup["jokers"]:
        _joker(joker)


def _round(round: Json) -> None:
    """The round of a table's match. Its shields and bans become lasting rules."""
    _rules(round["rules"])
    shields = [{"kind": "safe", "holder": seat, "until": "use"} for seat in round.pop("shields")]
    bans = [
        {"kind": "ban", "holder": ban["seat"], "until": "turns", "turns": ban["turns"], "what": ban["what"]}
        for ban in round.pop("bans")
    ]
    round["lasting"] = shields + bans


def _match(match: Json) -> None:
    for joker in match["jokers"]:
        _joker(joker)
    _round(match["round"])


def _table(table: Json) -> None:
    _setup(table["setup"])
    if table["match"]:
        _match(table["match"])


def _saved_joker(joker: Json, row: Row) -> None:
    """One without an author counts as an import, which format 1 did not carry over to its copies."""
    _joker(joker)
    row.connection.execute(
        "UPDATE jokers SET revision = 1, approved = ? WHERE id = ? AND author_id IS NULL",
        (json.dumps(joker), row.id),
    )


def _preset(setup: Json, row: Row) -> None:
    _setup(setup)


def _server(settings: Json, row: Row) -> None:
    _setup(settings["setup"])


def _person(settings: Json, row: Row) -> None:
    """A person's settings."""


def _draft(draft: Json, row: Row) -> None:
    if "joker" in draft:
        _joker(draft["joker"])
    else:
        _setup(draft["opened"])
        _setup(draft["setup"])


UPGRADE = Upgrade(
    database=link_copies,
    joker=_saved_joker,
    preset=_preset,
    server=_server,
    person=_person,
    draft=_draft,
    table=_table,
)
