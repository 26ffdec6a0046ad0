"""The end of a round, the end of a match, and the score sheet.

A phone shows the end of a tall message, so a result puts its figures first and its winner near the buttons.
"""

from collections.abc import Mapping, Sequence

from bot.engine.cards import Seat, faces, points
from bot.engine.events import Event, EventKind
from bot.engine.house_rules import SINGLE_ROUND
from bot.engine.prompts import Over
from bot.engine.round import Exit
from bot.engine.scoring import KNOCKED_OUT_POINTS
from bot.screens import last_round, log, party, rated, round_status, scorecard, story, watchers
from bot.screens.names import crowd_labels, seat_labels
from bot.screens.render_context import RenderContext
from bot.screens.watchers import medal
from bot.tables.deadlines import deadline
from bot.tables.placings import earnings, places
from bot.tables.player import Presence
from bot.tables.table import Ending, Phase, Table
from bot.ui import blocks
from bot.ui.art.chart import MOST_LINES, Line
from bot.ui.blocks import Block, Style
from bot.ui.localizer import localizer_for
from bot.ui.message import Message
from bot.ui.text import countdown, length, lines, verbatim

GOLD = 0xF1C40F
CHART = "race.png"
_CUT_SHORT = (EventKind.OUT_OF_TIME, EventKind.OUT_OF_MOVES)
_BAR_SEGMENTS = 5
_SHEET_ROOM = 3000
"""Leaves room for the key, and for a shelved match's title."""
_ROUNDS_A_PART = 3
_COLUMN = 5


def round_over(ctx: RenderContext) -> list[Block]:
    table, words = ctx.table, ctx.words
    when = countdown(deadline(table) or 0)
    ready = [seat for seat, player in table.present.items() if player.ready]
    totals = {seat: _total(ctx, seat) for seat in places(table) if seat in table.present}
    next_deal = "next-deal" if table.pace.live else "next-deal-slow"
    status = lines(
        words("kept-until" if table.paused else next_deal, when=when),
        words("ready", name=ctx.names(ready)) if ready and not table.paused else None,
        round_status.joining(ctx),
        *(f"-# {left}" for left in round_status.clocks_left(words, table)),
        last_round.status(ctx),
    )
    head = lines(f"## {_who_won(ctx)}", log.recent(ctx, 1), _why_it_ended(ctx), party.moment_line(ctx))
    status = f"**{words('paused')}** · {status}" if table.paused else status
    scores = lines(f"**{round_status.progress(ctx)}**", _first(ctx, totals, MOST_LINES))
    return [
        blocks.text(scores),
        blocks.separator(),
        blocks.beside(_leftovers(ctx, MOST_LINES), _details_button(ctx) if _leaves_out(ctx) else None),
        blocks.separator(),
        blocks.beside(head, party.portrait(ctx, table.game.results[-1].winner)),
        blocks.text(lines(_just_eliminated(ctx), story.unlocked(ctx), status)),
    ]


def _first(ctx: RenderContext, rows: Mapping[Seat, str], most: int | None) -> str:
    """The first rows and the reader's own, and a count of the rest."""
    shown = [
        row
        for place, (seat, row) in enumerate(rows.items())
        if place < (most or len(rows)) or seat == ctx.seat
    ]
    rest = len(rows) - len(shown)
    return lines(*shown, f"-# {ctx.words('result-others', count=rest)}" if rest else None)


def _leaves_out(ctx: RenderContext) -> bool:
    players = ctx.table.players
    return len(players) > MOST_LINES or sum(bool(player.unlocked) for player in players) > 1


def _details_button(ctx: RenderContext) -> Block:
    return ctx.button("result", "result", len(ctx.table.game.results))


def in_full(ctx: RenderContext) -> Message:
    """A round's or a match's result with every player, every hand and every new achievement."""
    table, over = ctx.table, ctx.table.phase is Phase.OVER
    rows = (
        _standing(ctx, seat, place) if over else _total(ctx, seat) for seat, place in places(table).items()
    )
    texts = (
        lines(*rows),
        how_it_ended(ctx) if table.ending in (None, Ending.WON) else "",
        story.unlocked(ctx, in_full=True),
    )
    return Message(blocks.card(*(blocks.text(text) for text in texts if text), accent=GOLD))


def next_round_button(ctx: RenderContext) -> Block:
    return ctx.button("next-round", "next", ctx.table.game.round_number, style=Style.GO)


def match_over(ctx: RenderContext, chart: bytes | None, *above: Block) -> Message:
    """The whole screen of a finished match. A hand puts its own lines `above` the result."""
    card = blocks.card(*above, *_match_result(ctx, chart=bool(chart)), accent=GOLD)
    return Message(card, *_rematch_row(ctx), files={CHART: chart} if chart else None)


def _match_result(ctx: RenderContext, *, chart: bool) -> list[Block]:
    table = ctx.table
    if card := table.scorecard:  # one game of a tournament night has places, but no winner of a match
        placed = scorecard.places(ctx, card)
        rows = [blocks.text(lines(placed, rated.in_result(ctx)))] if placed else []
        heading = blocks.beside(scorecard.heading(ctx, card), _winner(ctx))
        return [*_last_round(ctx), *rows, heading, *_story(ctx)]
    winners = table.match.winners if table.match else ()
    title = ctx.words("challenge-off") if table.called_off else ctx.sentence(f"ended-{table.ending}", winners)
    if not (table.scored or any(player.rating for player in table.players)):
        return [blocks.text(lines(f"### {title}", rated.in_result(ctx)))]
    standings = {seat: _standing(ctx, seat, place) for seat, place in places(table).items()}
    cut_short = table.game.last_round and winners and table.only_watchers
    among_computers = ctx.words("ended-among-computers") if cut_short else None
    head = lines(f"## {title}", last_round.why_it_ended(ctx) or among_computers, _tie(ctx))
    head = lines(head, party.moment_line(ctx) if chart and winners else None)
    listed = None if _hands_say_it_all(ctx) else _first(ctx, standings, MOST_LINES)
    ranking = lines(listed, story.tally(ctx), rated.in_result(ctx))
    how = [blocks.picture(CHART, _chart_in_words(ctx))] if chart else _last_round(ctx)
    figures = [*how, blocks.text(ranking)] if ranking else how
    return [*figures, blocks.separator(), blocks.beside(head, _winner(ctx)), *_story(ctx)]


def _hands_say_it_all(ctx: RenderContext) -> bool:
    """After a match of one round, standings would only repeat its points, unless they show a rating."""
    table = ctx.table
    one_round = table.ending is Ending.WON and table.setup.rules.target == SINGLE_ROUND
    return one_round and not any(scorecard.rating_change(ctx, seat) for seat in range(len(table.players)))


def _winner(ctx: RenderContext) -> Block | None:
    winners = ctx.table.match.winners if ctx.table.match else ()
    return party.portrait(ctx, winners[0]) if winners else None


def _story(ctx: RenderContext) -> list[Block]:
    told = lines(story.award_lines(ctx), story.unlocked(ctx))
    return [blocks.text(told)] if told else []


def _last_round(ctx: RenderContext) -> list[Block]:
    return [blocks.text(how_it_ended(ctx, MOST_LINES))] if ctx.table.ending is Ending.WON else []


def how_it_ended(ctx: RenderContext, most_hands: int | None = None) -> str:
    """Who won the last round, with what move, and the cards that were left.

    A night's game leaves the winner to its heading, since the round's points do not count there.
    """
    winner = None if ctx.table.scorecard else f"**{_who_won(ctx)}**"
    how = lines(winner, log.recent(ctx, 1), _why_it_ended(ctx))
    return lines(party.moment_line(ctx), how, _leftovers(ctx, most_hands))


def _rematch_row(ctx: RenderContext) -> list[Block]:
    if not ctx.table.kind.rematch:
        sequel = scorecard.what_next(ctx, ctx.table.scorecard) if ctx.table.scorecard else []
        more = ctx.table.ending is Ending.WON and _leaves_out(ctx)
        return sequel + blocks.rows([_details_button(ctx)] if more else [])
    if ctx.table.match is None or ctx.table.ending in (Ending.CHANNEL_GONE, Ending.BOT_REMOVED):
        return []
    more = ctx.table.scored and (bool(race(ctx.table)) or _leaves_out(ctx))
    return blocks.rows(
        [ctx.button("rematch", "rematch", style=Style.GO), *([_details_button(ctx)] if more else [])]
    )


def race(table: Table) -> list[Line]:
    """The chart's lines, which are the first rows of the standings. Empty if there was no race."""
    if not table.match or not table.match.results or table.setup.rules.target == SINGLE_ROUND:
        return []
    names = seat_labels(localizer_for(), table.players)  # one picture serves every language
    return [
        Line(place, names[seat], [_total_after(result.totals, seat) for result in table.match.results])
        for seat, place in list(places(table).items())[:MOST_LINES]
    ]


def score_sheet(ctx: RenderContext, which: str | None = None) -> Message:
    """The totals, and the points of each round. `which` is a line that names a shelved match."""
    table, seats = ctx.table, list(places(ctx.table))
    head = f"### {round_status.progress(ctx)}"
    if table.phase is Phase.OVER:
        ending = ctx.sentence(f"ended-{table.ending}", table.game.winners)
        ending = scorecard.heading(ctx, table.scorecard) if table.scorecard else ending
        head = lines(f"### {ctx.words('sheet-final')}", ending, last_round.why_it_ended(ctx), _tie(ctx))
    totals = lines(which and f"-# {which}", head, *(_total(ctx, seat) for seat in seats))
    rounds = _score_table(ctx, seats, _SHEET_ROOM - length(totals))
    return Message(blocks.card(blocks.text(totals), blocks.separator(), blocks.text(rounds)))


def _total_after(totals: tuple[int, ...], seat: Seat) -> int:
    return totals[seat] if seat < len(totals) else 0


def _who_won(ctx: RenderContext) -> str:
    result = ctx.table.game.results[-1]
    message = "won-round-lowest" if ctx.view.ruleset.losers_tally else "won-round"
    return ctx.sentence(message, [result.winner], points=result.points)


def _why_it_ended(ctx: RenderContext) -> str | None:
    """Why the round ended without a last card being played, unless the last move in the log says so."""
    prompt, last_moves = ctx.view.prompt, ctx.table.log[-1:]
    told = any(isinstance(each, Event) and each.did in _CUT_SHORT for move in last_moves for each in move)
    reason = prompt.reason if isinstance(prompt, Over) and not told else None
    return lines(ctx.words(f"round-ended-{reason}") if reason else None, _tie_in_round(ctx)) or None


def _tie_in_round(ctx: RenderContext) -> str | None:
    """The tie-break, if a round that was cut short went to one of two hands of equal worth."""
    round, winner = ctx.table.game.round, ctx.table.game.results[-1].winner
    own, rivals = round.hands[winner], set(round.order) - set(round.rules.side(winner))
    level = [len(round.hands[seat]) for seat in rivals if own and points(round.hands[seat]) == points(own)]
    return ctx.words("tie-by-turn" if len(own) in level else "tie-by-cards") if level else None


def _tie(ctx: RenderContext) -> str | None:
    """The tie-break, if the match went to one of two equal totals."""
    match = ctx.table.game
    if ctx.table.ending is not Ending.WON or match.round.rules.target == SINGLE_ROUND:
        return None
    rivals = (seat for seat in match.in_match if seat not in match.winners)
    level = any(match.totals[seat] == match.totals[match.winners[0]] for seat in rivals)
    return ctx.words("tie-in-match") if level else None


def _just_eliminated(ctx: RenderContext) -> str | None:
    match = ctx.table.game
    seats = [seat for seat, number in match.eliminated.items() if number == len(match.results)]
    return ctx.sentence("eliminated", seats, points=match.round.rules.target) if seats else None


def _leftovers(ctx: RenderContext, most: int | None) -> str:
    assert isinstance(ctx.table.game.round.prompt, Over), "hands are secret until the round is over"
    return _first(ctx, _held(ctx), most) or ctx.words("nothing-left")


def _held(ctx: RenderContext) -> dict[Seat, str]:
    """How each player ended the round: the finishers, those knocked out, and then the dearest hands."""
    round = ctx.table.game.round
    if not (round.over and ctx.table.game.results):
        return {}
    ruleset, earned, words = ctx.view.ruleset, earnings(ctx.table.game), ctx.words
    rows = {
        seat: f"{medal(place)} {ctx.name(seat)}"
        + ("" if ruleset.losers_tally else f" **+{earned.get(seat, 0)}**")
        for seat, place in watchers.finishers(ctx).items()
    }
    for out in reversed(round.out):
        if out.how is Exit.KNOCKED_OUT:
            name, limit = ctx.name(out.seat), ruleset.hand_limit
            rows[out.seat] = words(
                "left-put-out" if out.by_joker else "left-at-the-limit",
                name=name,
                limit=limit,
                points=KNOCKED_OUT_POINTS,
            )
    for seat in sorted(round.seated, key=lambda seat: -points(round.hands[seat])):
        if hand := round.hands[seat]:
            rows[seat] = words(
                "left-holding", name=ctx.name(seat), cards=ctx.cards(faces(hand)), points=points(hand)
            )
    return rows


def _total(ctx: RenderContext, seat: Seat) -> str:
    total, target = ctx.table.game.totals[seat], ctx.table.setup.rules.target
    filled = min(_BAR_SEGMENTS, total * _BAR_SEGMENTS // target) if target else 0
    bar = f"{'▰' * filled}{'▱' * (_BAR_SEGMENTS - filled)} " if target else ""
    mark = f" {watchers.ELIMINATED}" if seat in ctx.table.eliminated else ""
    if not mark and ctx.table.players[seat].presence is Presence.LEFT:
        mark = f" · {ctx.words('mark-left')}"
    return f"{bar}**{total}** {ctx.name(seat)}{mark}"


def _standing(ctx: RenderContext, seat: Seat, place: int) -> str:
    player, words = ctx.table.players[seat], ctx.words
    line = words("standing", name=ctx.name(seat), total=ctx.table.game.totals[seat])
    line = " · ".join([line, *scorecard.rating_change(ctx, seat)])
    if number := ctx.table.eliminated.get(seat):
        line += f" · {words('eliminated-in', number=number)}"
    elif player.presence is Presence.LEFT:
        line += f" · {words('mark-left')}"
    shared = place > 1 and list(places(ctx.table).values()).count(place) > 1
    return f"`{place}` {line}" if shared else f"{medal(place)} {line}"


def _chart_in_words(ctx: RenderContext) -> str:
    match = ctx.table.game
    key = (f"{ctx.label(seat)} ({match.totals[seat]})" for seat in list(places(ctx.table))[:MOST_LINES])
    return ctx.words(
        "chart-alt", target=match.round.rules.target, count=len(match.results), key="; ".join(key)
    )


def _score_table(ctx: RenderContext, seats: Sequence[Seat], room: int) -> str:
    """A row for each seat and a column for each round. The earliest rounds give way to fit `room`."""
    words, rounds = ctx.words, range(len(ctx.table.game.results))
    if not rounds:
        return f"-# {words('sheet-empty')}"
    parts = [_score_part(ctx, seats, rounds[n : n + _ROUNDS_A_PART]) for n in rounds[::_ROUNDS_A_PART]]
    dropped = 0
    while len(parts) > 1 and sum(map(length, parts)) > room:
        del parts[0]
        dropped += _ROUNDS_A_PART
    missing = f"-# {words('sheet-left-out', count=dropped)}" if dropped else None
    return lines(f"-# {words('sheet-key')}", missing, *parts)


def _score_part(ctx: RenderContext, seats: Sequence[Seat], rounds: range) -> str:
    """A few rounds, narrow enough for a phone. Names come last, where they cannot push a column aside."""
    words, labels = ctx.words, crowd_labels(ctx.table.players, ctx.labels)
    rows = [([f"{words('sheet-round', number=n + 1)} " for n in rounds], words("sheet-player"))]
    rows += [
        ([_cell(ctx, seat, n) for n in rounds], words("you") if seat == ctx.seat else labels[seat])
        for seat in seats
    ]
    width = max(_COLUMN, *(len(cell) + 1 for cells, _ in rows[1:] for cell in cells))
    text = ("".join(cell.rjust(width) for cell in cells) + f" {verbatim(name)}" for cells, name in rows)
    return lines("```", *text, "```")


def _cell(ctx: RenderContext, seat: Seat, index: int) -> str:
    results = ctx.table.game.results
    result, earlier = results[index], results[index - 1].totals if index else ()
    added = _total_after(result.totals, seat) - _total_after(earlier, seat)
    if seat not in result.players and not added:
        return "- "
    return f"{added}{'*' if seat == result.winner else ' '}"
