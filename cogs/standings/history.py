"""`/uno history`: pages of finished matches, and one match's sheet. Only the asker sees them."""

from collections.abc import Mapping, Sequence

from bot.interactions.commands import UserId, command
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens.names import distinct, past_computer
from bot.screens.results import GOLD
from bot.screens.watchers import medal
from bot.store.results.counting import Counts
from bot.store.results.history import Finisher, HistoryPage, PastMatch
from bot.store.results.recording import RoundRow
from bot.ui import blocks
from bot.ui.blocks import Block, Style, route
from bot.ui.localizer import Localizer
from bot.ui.message import Message
from bot.ui.text import escape, lines, short_name

EVERYONE = 0
_MOST_ROUNDS = 25


@command("uno history")
async def show_latest(tap: Tap, player: UserId | None = None) -> None:
    await show_page(tap, player or EVERYONE)


@handles("history")
async def show_page(tap: Tap, user_id: int, number: int = 0) -> None:
    page = await tap.app.store.history.page(tap.guild_id, number, user_id or None)
    await tap.show(page_of(tap.words, page, user_id))


@handles("history-sheet")
async def show_sheet(tap: Tap, user_id: int, page: int) -> None:
    past = tap.app.store.history
    match = await past.match(tap.guild_id, tap.picked_id())
    rounds, back = await past.rounds_won(tap.guild_id, match), route("history", user_id, page)
    await tap.show(sheet(tap.words, match, rounds, back, may_void=tap.caller.manager and not tap.place.guest))


def page_of(words: Localizer, page: HistoryPage, user_id: int) -> Message:
    whose = words("history-of", player=f"<@{user_id}>") if user_id else None
    if not page.matches:
        return Message.saying(lines(whose, words("history-empty")))
    title = lines(
        f"## {words('history-title')}",
        whose,
        f"-# {words('board-page', number=page.number + 1, pages=page.pages)}" if page.pages > 1 else None,
    )
    options = (
        blocks.option(
            words("history-match", number=match.number),
            match.number,
            _outcome(words, match, _labels(words, match)),
        )
        for match in page.matches
    )
    turners = [
        blocks.button(words(label), route("history", user_id, number), enabled=0 <= number < page.pages)
        for label, number in (("label-previous", page.number - 1), ("label-next", page.number + 1))
    ]
    return Message(
        blocks.card(
            blocks.text(lines(title, *(_entry(words, match, user_id) for match in page.matches))),
            blocks.select(route("history-sheet", user_id, page.number), options, words("history-open")),
            *blocks.rows(turners if page.pages > 1 else []),
            accent=GOLD,
        )
    )


def _entry(words: Localizer, match: PastMatch, user_id: int) -> str:
    own = next((each for each in match.finishers if each.user_id == user_id), None)
    size = len(match.finishers)
    details = (
        f"<t:{int(match.ended_at)}:d>",
        words("history-place", place=own.place, players=size)
        if own
        else words("history-players", players=size),
        _status(words, match),
    )
    outcome = _outcome(words, match, _names(words, match))
    return f"**#{match.number}** {outcome}\n-# {' · '.join(filter(None, details))}"


def _outcome(words: Localizer, match: PastMatch, names: Mapping[int, str]) -> str:
    if match.broken_off:
        return words("history-no-winner")
    first = [names[each.seat] for each in match.finishers if each.place == 1]
    return f"{medal(1)} {words.listed(first) if len(first) < 3 else words('history-tie', count=len(first))}"


def _status(words: Localizer, match: PastMatch) -> str | None:
    status = (
        "void" if match.voided else "broken-off" if match.broken_off else None if match.rated else "unrated"
    )
    return " · ".join(words(f"history-{each}") for each in (match.event and "event", status) if each) or None


def caption(words: Localizer, match: PastMatch) -> str:
    return " · ".join(filter(None, (f"<t:{int(match.ended_at)}:f>", _status(words, match))))


def _labels(words: Localizer, match: PastMatch) -> dict[int, str]:
    """A different name for each seat, as plain text for a menu."""

    def label(finisher: Finisher) -> str:
        if not finisher.name:
            return words("history-unknown" if match.carried and not finisher.user_id else "forgotten-name")
        return short_name(finisher.name) if finisher.user_id else past_computer(finisher.name)

    seated = sorted(match.finishers, key=lambda each: (each.user_id is not None, each.seat))
    return dict(zip((each.seat for each in seated), distinct(map(label, seated)), strict=True))


def _names(words: Localizer, match: PastMatch) -> dict[int, str]:
    """Each seat's name for a message's text. One that was not stored becomes a mention."""
    labels = _labels(words, match)
    return {
        each.seat: f"<@{each.user_id}>" if each.user_id and not each.name else escape(labels[each.seat])
        for each in match.finishers
    }


def placings_of(words: Localizer, match: PastMatch) -> str:
    """A match's heading and its final table."""
    names = _names(words, match)

    def line(each: Finisher) -> str:
        partly = match.rated and not match.voided and each.user_id and each.counts is not Counts.FULLY
        note = f" · {words(f'history-counts-{each.counts}')}" if partly else ""
        total = words("board-figure-points", count=each.total)
        return f"{medal(each.place)} {names[each.seat]} · **{total}**{note}"

    about = caption(words, match)
    return lines(
        f"## {words('history-match', number=match.number)}", f"-# {about}", *map(line, match.finishers)
    )


def sheet(
    words: Localizer, match: PastMatch, rounds: Mapping[int, Sequence[RoundRow]], back: str, *, may_void: bool
) -> Message:
    names, shown = _names(words, match), list(rounds.items())[-_MOST_ROUNDS:]
    told = [
        words(
            "history-round",
            number=number,
            winners=words.listed(names.get(row.seat, words("forgotten-name")) for row in winners),
            points=winners[0].points,
        )
        for number, winners in shown
    ]
    earlier = (
        words("history-earlier-rounds", count=len(rounds) - len(shown)) if len(rounds) > len(shown) else None
    )
    parts: list[Block] = [blocks.separator(), blocks.text(lines(earlier, *told))] if told else []
    buttons = [blocks.button(words("label-page-back"), back)]
    if may_void and not match.voided:
        buttons.append(
            blocks.button(words("label-void-offer"), route("void-offer", match.number), Style.DANGER)
        )
    return Message(
        blocks.card(blocks.text(placings_of(words, match)), *parts, *blocks.rows(buttons), accent=GOLD)
    )
