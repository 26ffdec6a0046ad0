"""What livens up the table and the hands: moments, players' faces and reactions."""

from bot.engine.cards import Seat
from bot.screens.once import shared
from bot.screens.render_context import RenderContext
from bot.tables.moments import Moment, moment_of, whim
from bot.tables.player import Presence
from bot.ui import blocks
from bot.ui.art.characters import REACTIONS, computer_face
from bot.ui.blocks import Block, Kind, Style
from bot.ui.text import escape, lines

DEFAULT_AVATARS = tuple(f"https://cdn.discordapp.com/embed/avatars/{index}.png" for index in range(6))
_VARIANTS = "abc"
_SHARED_STICKERS = {"pass": "swap", "redeal": "swap"}


@shared
def latest_moment(ctx: RenderContext) -> Moment | None:
    return moment_of(ctx.table)


def moment_line(ctx: RenderContext) -> str:
    """The moment as one line with a small picture, or nothing after an ordinary move."""
    if not (moment := latest_moment(ctx)):
        return ""
    if ctx.seat is not None and ctx.seat not in (moment.seat, moment.target):
        return _line_for_onlookers(ctx)
    picture = "" if _has_own_emoji(ctx, moment) else f"{ctx.picture(_sticker(moment))} "
    return lines(f"### {picture}{_headline(ctx, moment)}", _byline(ctx, moment))


_line_for_onlookers = shared(moment_line)


def moment_banner(ctx: RenderContext) -> list[Block]:
    """The moment with its picture at full size, or nothing after an ordinary move."""
    if not (moment := latest_moment(ctx)):
        return []
    headline, sticker = _headline(ctx, moment), _sticker(moment)
    byline = _byline(ctx, moment)
    if _has_own_emoji(ctx, moment):
        return [blocks.text(lines(f"## {headline}", byline))]
    if url := ctx.emojis.url(sticker):
        return [
            blocks.beside(
                lines(f"## {headline}", byline), blocks.thumbnail(url, _headline(ctx, moment, plain=True))
            )
        ]
    return [blocks.text(lines(f"## {ctx.picture(sticker)} {headline}", byline))]


def _has_own_emoji(ctx: RenderContext, moment: Moment) -> bool:
    """A Joker's emoji is in its headline, and takes the place of the common jester."""
    return bool(moment.name == "joker" and moment.card and ctx.table.jokers[moment.card.slot].emoji)


def _byline(ctx: RenderContext, moment: Moment) -> str | None:
    if not (moment.card and ctx.authors and (author_id := ctx.authors.get(moment.card))):
        return None
    seat = ctx.table.seat_of(author_id)
    author = f"<@{author_id}>" if seat is None else escape(ctx.label(seat))
    return f"-# {ctx.words('joker-list-author', author=author)}"


def _sticker(moment: Moment) -> str:
    return f"moment_{_SHARED_STICKERS.get(moment.name, moment.name)}"


def _headline(ctx: RenderContext, moment: Moment, *, plain: bool = False) -> str:
    """The table's has three wordings. On the hand of someone who is in it, it speaks to them."""
    named = {"name": moment.seat, "target": moment.target}
    texts = {fact: ctx.label(seat) for fact, seat in named.items() if seat is not None}
    if moment.card:
        texts["card"] = ctx.card_label(moment.card)
    facts = {fact: text if plain else escape(text) for fact, text in texts.items()}
    variant = _VARIANTS[whim(ctx.table, moment.name, len(_VARIANTS))]
    message = f"moment-{moment.name}"
    if ctx.seat is not None and ctx.seat in named.values():
        own = f"{message}-you" if ctx.seat == moment.seat else f"{message}-at-you"
        message = own if ctx.words.has(own) else message
    return ctx.words(message, variant=variant, count=moment.count, **facts)


def portrait(ctx: RenderContext, seat: Seat) -> Block | None:
    """A thumbnail of a person's avatar or a computer's face. Someone who was forgotten has none."""
    player = ctx.table.players[seat]
    if player.level:
        url = ctx.emojis.url(computer_face(player.level, int(player.name)))
    elif player.user_id and player.name:
        url = player.avatar or DEFAULT_AVATARS[(player.user_id >> 22) % len(DEFAULT_AVATARS)]
    else:
        url = None
    return blocks.thumbnail(url, ctx.label(seat)) if url else None


def badge(ctx: RenderContext, seat: Seat) -> str:
    """What follows a player's name while they react."""
    reaction = ctx.reactions and ctx.reactions.get(seat)
    return f"\u00a0{ctx.picture(f'reaction_{reaction}')}" if reaction else ""


def reaction_row(ctx: RenderContext) -> list[Block]:
    """A hand's buttons for reacting. They have no label: each emoji's name says what it is."""
    if ctx.reactions is None or ctx.seat is None:
        return []
    player = ctx.table.players[ctx.seat]
    return [] if player.presence is Presence.LEFT or player.away else _reaction_row(ctx)


@shared
def _reaction_row(ctx: RenderContext) -> list[Block]:
    return blocks.rows(
        [
            {
                "type": Kind.BUTTON,
                "style": Style.PLAIN,
                "emoji": ctx.emojis.on_button(f"reaction_{name}"),
                "custom_id": blocks.route("react", ctx.table.id, name),
            }
            for name in REACTIONS
        ]
    )
