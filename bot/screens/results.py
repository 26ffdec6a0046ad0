"""The end of a round, the end of a match, and the score sheet."""

from bot.engine.cards import Seat, points
from bot.engine.events import Event, EventKind
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.prompts import Over
from bot.engine.round import Exit
from bot.engine.scoring import KNOCKED_OUT_POINTS
from bot.screens import clocks, last_round, log, rated, round_status, scorecard, watchers
from bot.screens.render_context import RenderContext
from bot.screens.score_table import score_table
from bot.screens.watchers import medal
from bot.tables.deadlines import deadline
from bot.tables.placings import earnings, places
from bot.tables.player import Presence
from bot.tables.scorecard import Scorecard
from bot.tables.table import Ending, Phase, Table
from bot.tables.watching import eliminated, only_watchers
from bot.ui import blocks
from bot.ui.blocks import Block, Style
from bot.ui.message import Message
from bot.ui.text import countdown, length, lines, unbroken

GOLD = 0xF1C40F
CHART = "race.png"
_CALLS = (EventKind.OUT_OF_TIME, EventKind.OUT_OF_MOVES)
_BAR = 5
_SHEET_ROOM = 3000
"""Leaves room for the key, and for a shelved match's title."""


def round_over(scene: RenderContext) -> list[Block]:
    table, words = scene.table, scene.words
    when = countdown(deadline(table) or 0)
    ready = [seat for seat, player in table.present.items() if player.ready]
    next_deal = "next-deal-slow" if table.setup.slow else "next-deal"
    status = lines(
        words("kept-until" if table.paused else next_deal, when=when),
        words("ready", name=scene.names(ready)) if ready and not table.paused else None,
        round_status.joining(scene),
        *(f"-# {left}" for left in clocks.time_left(words, table)),
        last_round.status(scene),
    )
    return [
        blocks.text(lines(f"## {_who_won(scene)}", log.recent(scene, 1), _why_it_ended(scene))),
        blocks.text(lines(_leftovers(scene), _just_eliminated(scene))),
        blocks.separator(),
        blocks.text(
            lines(f"**{round_status.progress(scene)}**", *(_total(scene, seat) for seat in _by_total(table)))
        ),
        blocks.text(f"**{words('paused')}** · {status}" if table.paused else status),
    ]


def next_round_button(scene: RenderContext) -> Block:
    return scene.button("next-round", "next", scene.table.game.round_number, style=Style.GO)


def match_over(scene: RenderContext, *, chart: bool = False) -> list[Block]:
    table = scene.table
    if table.scorecard:
        return _game_over(scene, table.scorecard)
    winners = table.match.winners if table.match else ()
    title = scene.sentence(f"ended-{table.ending}", winners)
    if not (table.scored or any(player.rating for player in table.players)):
        return [blocks.text(lines(f"### {title}", rated.in_result(scene)))]
    standings = (_standing(scene, seat, place) for seat, place in places(table).items())
    cut_short = table.game.last_round and winners and only_watchers(table)
    among_computers = scene.words("ended-among-computers") if cut_short else None
    head = lines(f"## {title}", last_round.why_it_ended(scene) or among_computers, _tie(scene))
    parts = [blocks.text(head), blocks.text(lines(*standings, rated.in_result(scene)))]
    if chart:
        parts += [blocks.picture(CHART, _chart_in_words(scene)), blocks.text(_chart_key(scene))]
    if table.ending is Ending.WON:
        parts += [blocks.separator(), blocks.text(how_it_ended(scene))]
    return parts


def _game_over(scene: RenderContext, card: Scorecard) -> list[Block]:
    """An event's game, which is one round of its night and no match of its own."""
    placed = scorecard.places(scene, card)
    parts = [blocks.text(scorecard.heading(scene, card))]
    if placed:
        parts.append(blocks.text(lines(placed, rated.in_result(scene))))
    if scene.table.ending is Ending.WON:
        parts += [blocks.separator(), blocks.text(how_it_ended(scene))]
    return parts


def how_it_ended(scene: RenderContext) -> str:
    """Who won the last round, with what move, and the cards that were left."""
    return lines(f"**{_who_won(scene)}**", log.recent(scene, 1), _why_it_ended(scene), _leftovers(scene))


def rematch_row(scene: RenderContext) -> list[Block]:
    if scene.table.event_id:
        return scorecard.what_next(scene, scene.table.scorecard) if scene.table.scorecard else []
    if scene.table.match is None or scene.table.ending in (Ending.CHANNEL_GONE, Ending.BOT_REMOVED):
        return []
    return blocks.rows([scene.button("rematch", "rematch", style=Style.GO)])


def race(table: Table) -> list[list[int]]:
    """Each player's total after each round, in the order of the standings. Empty if there was no race."""
    if not table.match or not table.match.results or table.setup.rules.target == SINGLE_ROUND:
        return []
    return [[_total_after(result.totals, seat) for result in table.match.results] for seat in places(table)]


def score_sheet(scene: RenderContext, which: str | None = None) -> Message:
    """`which` names a match that is no longer on show."""
    table, seats = scene.table, list(places(scene.table))
    head = f"### {round_status.progress(scene)}"
    if table.phase is Phase.OVER:
        ending = scene.sentence(f"ended-{table.ending}", table.game.winners)
        ending = scorecard.heading(scene, table.scorecard) if table.scorecard else ending
        head = lines(f"### {scene.words('sheet-final')}", ending, last_round.why_it_ended(scene), _tie(scene))
    totals = lines(which and f"-# {which}", head, *(_total(scene, seat) for seat in seats))
    rounds = score_table(scene, seats, _SHEET_ROOM - length(totals))
    return Message(blocks.card(blocks.text(totals), blocks.separator(), blocks.text(rounds)))


def _total_after(totals: tuple[int, ...], seat: Seat) -> int:
    return totals[seat] if seat < len(totals) else 0


def _who_won(scene: RenderContext) -> str:
    result = scene.table.game.results[-1]
    message = "won-round-lowest" if scene.view.ruleset.losers_tally else "won-round"
    return scene.sentence(message, [result.winner], points=result.points)


def _why_it_ended(scene: RenderContext) -> str | None:
    """For a round that no last card ended, unless the last move in the log says so."""
    prompt, last_moves = scene.view.prompt, scene.table.log[-1:]
    told = any(isinstance(each, Event) and each.did in _CALLS for move in last_moves for each in move)
    reason = prompt.reason if isinstance(prompt, Over) and not told else None
    return lines(scene.words(f"round-ended-{reason}") if reason else None, _tie_in_round(scene)) or None


def _tie_in_round(scene: RenderContext) -> str | None:
    """How a round that was called went to one of two hands of equal worth."""
    round, winner = scene.table.game.round, scene.table.game.results[-1].winner
    own, rivals = round.hands[winner], set(round.order) - set(round.rules.side(winner))
    level = [len(round.hands[seat]) for seat in rivals if own and points(round.hands[seat]) == points(own)]
    return scene.words("tie-by-turn" if len(own) in level else "tie-by-cards") if level else None


def _tie(scene: RenderContext) -> str | None:
    """How a match went to one of two equal totals."""
    match = scene.table.game
    if scene.table.ending is not Ending.WON or match.round.rules.target == SINGLE_ROUND:
        return None
    rivals = (seat for seat in match.in_match if seat not in match.winners)
    level = any(match.totals[seat] == match.totals[match.winners[0]] for seat in rivals)
    return scene.words("tie-in-match") if level else None


def _just_eliminated(scene: RenderContext) -> str | None:
    match = scene.table.game
    seats = [seat for seat, number in match.eliminated.items() if number == len(match.results)]
    return scene.sentence("eliminated", seats, points=match.round.rules.target) if seats else None


def _leftovers(scene: RenderContext) -> str:
    round = scene.table.game.round
    assert isinstance(round.prompt, Over), "hands are secret until the round is over"
    ruleset, earned = scene.view.ruleset, earnings(scene.table.game)
    return lines(
        *(
            f"{medal(place)} {scene.name(seat)}"
            + ("" if ruleset.losers_tally else f" **+{earned.get(seat, 0)}**")
            for seat, place in watchers.finishers(scene).items()
        ),
        *(
            scene.words("left-holding", name=scene.name(seat), cards=scene.cards(hand), points=points(hand))
            for seat in round.seated
            if (hand := round.hands[seat])
        ),
        *(
            scene.words(
                "left-at-the-limit",
                name=scene.name(out.seat),
                limit=ruleset.hand_limit,
                points=KNOCKED_OUT_POINTS,
            )
            for out in reversed(round.out)
            if out.how is Exit.KNOCKED_OUT
        ),
    ) or scene.words("nothing-left")


def _by_total(table: Table) -> list[Seat]:
    return [seat for seat in places(table) if table.players[seat].presence is not Presence.LEFT]


def _total(scene: RenderContext, seat: Seat) -> str:
    total, target = scene.table.game.totals[seat], scene.table.setup.rules.target
    filled = min(_BAR, total * _BAR // target) if target else 0
    bar = f"{'▰' * filled}{'▱' * (_BAR - filled)} " if target else ""
    mark = f" {watchers.ELIMINATED}" if seat in eliminated(scene.table) else ""
    if not mark and scene.table.players[seat].presence is Presence.LEFT:
        mark = f" · {scene.words('mark-left')}"
    return f"{bar}**{total}** {scene.name(seat)}{mark}"


def _standing(scene: RenderContext, seat: Seat, place: int) -> str:
    player, words = scene.table.players[seat], scene.words
    line = words("standing", name=scene.name(seat), total=scene.table.game.totals[seat])
    if player.rating:
        before, after = player.rating
        line += f" · {words('rating-change', rating=str(after), change=f'{after - before:+}')}"
    if number := eliminated(scene.table).get(seat):
        line += f" · {words('eliminated-in', number=number)}"
    elif player.presence is Presence.LEFT:
        line += f" · {words('mark-left')}"
    return f"{medal(place)} {line}"


def _chart_key(scene: RenderContext) -> str:
    """Says "line" each time, since a bare number beside a name reads as a place or a count of cards."""
    named = (
        unbroken(scene.words("chart-line", number=line, name=scene.name(seat)))
        for line, seat in enumerate(places(scene.table), 1)
    )
    return lines(f"-# {scene.words('chart-axes')}", f"-# {' · '.join(named)}")


def _chart_in_words(scene: RenderContext) -> str:
    match = scene.table.game
    key = (
        scene.words("labelled", label=str(line), text=f"{scene.label(seat)} ({match.totals[seat]})")
        for line, seat in enumerate(places(scene.table), 1)
    )
    return scene.words(
        "chart-alt", target=match.round.rules.target, count=len(match.results), key="; ".join(key)
    )
