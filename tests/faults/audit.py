"""What must hold after any fault: screens match the saved table, no move is lost, nothing counts twice."""

import re
from collections import Counter

from bot.tables.table import Phase
from bot.ui.emojis import Emojis
from bot.ui.localizer import localizer_for
from bot.ui.screens.hand import Aside, hand
from bot.ui.screens.public import public
from bot.ui.screens.render_context import RenderContext
from bot.ui.screens.results import race
from tests.faults.player import WARNING
from tests.loopback import components

NOT_TAPPED_AS_MOVES = re.compile(r"\d+ (join|start|uno|catch|ready|refresh|stop)$")


def stale_screens(party, with_public=True):
    """Each as (what it shows, what it should)."""
    table, words = party.saved, localizer_for("en-US")
    chart = b"chart" if table.phase is Phase.OVER and race(table) else None
    screens = [
        (
            player.hand,
            hand(RenderContext(table, words, Emojis(), table.seat_of(player.user.id)), Aside(), chart),
        )
        for player in party.players
        if table.match
    ]
    if with_public:
        due = public(RenderContext(table, words, Emojis()), chart=chart)
        screens.append((party.table if party.tables else None, due))
    pairs = (
        (shown and _gist(shown.components), _gist(due.payload()["components"])) for shown, due in screens
    )
    return [(shown, due) for shown, due in pairs if shown != due]


def _gist(blocks):
    """Less what is not in the snapshot: warnings, tips, and a deadline that a restart has put off."""
    lines = "\n".join(components.texts(blocks)).splitlines()
    kept = [line for line in lines if not line.startswith((WARNING, "-# No DM", "💡"))]
    return re.sub(r"<t:\d+", "", "\n".join(kept)), [button.custom_id for button in components.buttons(blocks)]


def check_books(party):
    _check_moves(party)
    if party.saved.match:
        _check_scores(party)


def _check_moves(party):
    """Every move shown as made is in the log, in order, and none is there more often than it was tapped."""
    log = [what for what in party.log if not NOT_TAPPED_AS_MOVES.match(what)]
    for seat, player in enumerate(party.players):
        logged = [what.removeprefix(f"{seat} ") for what in log if what.startswith(f"{seat} ")]
        remaining = iter(logged)
        assert all(move.notation in remaining for move in player.moves if move.made), (player.moves, logged)
        assert Counter(logged) <= Counter(move.notation for move in player.moves), (player.moves, logged)


def _check_scores(party):
    table, sql = party.saved, party.club.sql
    results = table.game.results
    rounds = sql("SELECT number, points FROM rounds WHERE table_id = ? AND won ORDER BY number", table.id)
    assert rounds == [(number, result.points) for number, result in enumerate(results, 1)]
    assert sum(table.game.totals) == sum(result.points for result in results)
    counts = table.phase is Phase.OVER and bool(results or table.game.winners)
    for seat, player in enumerate(party.players):
        standing = sql(
            "SELECT matches, points FROM standings WHERE user_id = ? AND period = 'all'", player.user.id
        )
        assert standing == ([(1, table.game.totals[seat])] if counts else [])
