"""From format 1 to format 2. A step edits JSON in place, and uses no model, since the models change."""

import json

from bot.store.upgrades.joker_origins import link_copies
from bot.store.upgrades.step import Json, Row, Upgrade


def _approve_import(joker: Json, row: Row) -> None:
    """A Joker without an author counts as an import, which format 1 did not carry over to its copies."""
    row.connection.execute(
        "UPDATE jokers SET revision = 1, approved = ? WHERE id = ? AND author_id IS NULL",
        (json.dumps(joker), row.id),
    )


def _make_lasting(table: Json) -> None:
    """The shields and bans of the round in play become lasting rules."""
    if not table["match"]:
        return
    round = table["match"]["round"]
    shields = [{"kind": "safe", "holder": seat, "until": "use"} for seat in round.pop("shields")]
    bans = [
        {"kind": "ban", "holder": ban["seat"], "until": "turns", "turns": ban["turns"], "what": ban["what"]}
        for ban in round.pop("bans")
    ]
    round["lasting"] = shields + bans


UPGRADE = Upgrade(database=link_copies, joker=_approve_import, table=_make_lasting)
