"""What must hold after any fault: screens match the saved table, no move is lost, nothing counts twice."""

import re
from collections import Counter
from dataclasses import replace

from bot.engine.actions import Action
from bot.screens.hand import HandExtras, hand
from bot.screens.public import public
from bot.screens.render_context import RenderContext
from bot.screens.results import race
from bot.tables.moments import computers_reactions
from bot.tables.table import Phase
from bot.ui.emojis import Emojis
from bot.ui.localizer import localizer_for
from tests.faults.player import WARNING
from tests.loopback import components

NOT_TAPPED_AS_MOVES = re.compile(r"\d+ (join|start|uno|catch|ready|refresh|stop)$")


def stale_screens(party, with_public=True):
    """Each as (what it shows, what it should)."""
    table, words = party.saved, localizer_for("en-US")
    chart = b"chart" if table.phase is Phase.OVER and race(table) else None

    def due_hand(player):
        """A computer's reaction lapses with time, so the hand may show it or not."""
        seat, extras = table.seat_of(player.user.id), _aside(player.hand)
        contexts = (
            RenderContext(table, words, Emojis(), seat, reactions=each)
            for each in (computers_reactions(table), {})
        )
        reacting, plain = (hand(ctx, extras, chart) for ctx in contexts)
        shows_it = player.hand and gist(player.hand.components) == gist(reacting.payload()["components"])
        return reacting if shows_it else plain

    screens = [(player.hand, due_hand(player)) for player in party.players if table.match]
    if with_public:
        due = public(RenderContext(table, words, Emojis()), chart=chart)
        screens.append((party.table if party.tables else None, due))
    pairs = ((shown and gist(shown.components), gist(due.payload()["components"])) for shown, due in screens)
    return [(shown, due) for shown, due in pairs if shown != due]


def is_signpost(message):
    """It shows nothing of the game, and its one button opens the hand."""
    verbs = [button.custom_id.split(":")[1] for button in message.buttons]
    return verbs == ["hand"] and bool(message.viewer or message.channel.recipient)


def _aside(shown):
    """What is not in the snapshot: an open colour picker, and the tip and warnings that use up words."""
    if not shown:
        return HandExtras()
    lines, ids = shown.text.splitlines(), [button.custom_id or "" for button in shown.buttons]
    warnings = [line for line in lines if line.startswith(WARNING) and "This is a bluff" not in line]
    extras = HandExtras(
        notes=tuple(line.removeprefix(WARNING).strip() for line in warnings),
        advice=next((line for line in lines if line.startswith("💡")), ""),
    )
    if not any(custom_id.endswith(":cancel") for custom_id in ids):
        return extras
    play = next(custom_id for custom_id in ids if ":play " in custom_id)
    return replace(extras, wild=Action.parse(play.split(":")[-1].split(",")[0]).card)


def gist(blocks):
    """Less what is not in the snapshot: warnings, tips, and a deadline that a restart has put off."""
    lines = "\n".join(components.texts(blocks)).splitlines()
    kept = [line for line in lines if not line.startswith((WARNING, "-# No DM", "💡"))]
    return re.sub(r"<t:\d+", "", "\n".join(kept)), [button.custom_id for button in components.buttons(blocks)]


def check_books(party):
    check_moves(party)
    if party.saved.match:
        check_rounds(party)
        check_standings(party)


def check_moves(party):
    """Every move shown as made is in the log, in order, and none is there more often than it was tapped."""
    rows = party.club.sql("SELECT id, what FROM moves WHERE table_id = ? ORDER BY id", party.table_id)
    log = [(id, what) for id, what in rows if not NOT_TAPPED_AS_MOVES.match(what)]
    for seat, player in enumerate(party.players):
        logged = [(id, what.removeprefix(f"{seat} ")) for id, what in log if what.startswith(f"{seat} ")]
        remaining = iter(logged)
        for move in (move for move in player.moves if move.made):
            found = any(id > move.after and what == move.notation for id, what in remaining)
            assert found, ("an answered move was lost", move, move.answer, logged)
        tapped = Counter(move.notation for move in player.moves)
        assert Counter(what for _, what in logged) <= tapped, ("made twice", player.moves, logged)


def check_rounds(party):
    table, query = party.saved, "SELECT number, points FROM rounds WHERE table_id = ? AND won ORDER BY number"
    results = table.game.results
    assert party.club.sql(query, table.id) == [(n, result.points) for n, result in enumerate(results, 1)]
    assert sum(table.game.totals) == sum(result.points for result in results)


def check_standings(party):
    """For people who have played no other match."""
    table = party.saved
    counts = table.phase is Phase.OVER and bool(table.game.results or table.game.winners)
    for seat, player in enumerate(party.players):
        standing = party.club.sql(
            "SELECT matches, points FROM standings WHERE user_id = ? AND period = 'all'", player.user.id
        )
        assert standing == ([(1, table.game.totals[seat])] if counts else [])
