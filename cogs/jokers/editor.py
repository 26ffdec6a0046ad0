"""The handlers of the Joker editor. `over` is the version of a Joker that the author agreed to overwrite."""

from collections.abc import Callable

from bot.engine.jokers.joker import Joker
from bot.engine.refusal import Refused
from bot.engine.which import DIGITS
from bot.interactions.drafts import DraftSession, cancel_route, question, version_of
from bot.interactions.in_server import server_of
from bot.interactions.router import handles, lock_for, why
from bot.interactions.tap import Tap
from bot.ui import blocks
from bot.ui.text import lines
from cogs.jokers import editor_screen, menus, saved_card
from cogs.jokers.changes import editable, permitted_draft
from cogs.jokers.draft import JokerDraft
from cogs.jokers.menus import MenuPage
from cogs.jokers.offers import gallery_on_offer, group_picked, group_screen


async def edit(tap: Tap, joker_id: int) -> None:
    joker = (await editable(tap, joker_id)).joker
    await open_editor(tap, JokerDraft(joker=joker, joker_id=joker_id, opened=joker))


async def open_editor(tap: Tap, draft: JokerDraft) -> None:
    await _show(tap, await DraftSession(tap).open(draft), draft)


async def _show(
    tap: Tap, draft_id: int, draft: JokerDraft, notice: str = "", turned: MenuPage = None
) -> None:
    dares = (await server_of(tap)).dares
    await tap.show(editor_screen.editor(tap.words, draft_id, draft, dares, notice, turned))


async def _change(tap: Tap, draft_id: int, change: Callable[[JokerDraft], JokerDraft]) -> None:
    await permitted_draft(tap, draft_id)
    await _show(tap, draft_id, await DraftSession(tap).change(draft_id, JokerDraft, change))


async def _change_from(
    tap: Tap, draft_id: int, view: str, change: Callable[[JokerDraft], JokerDraft]
) -> None:
    """Edit the draft. A tap from a view that has since changed only refreshes the screen."""
    await _change(tap, draft_id, lambda draft: change(draft) if draft.view == view else draft)


@handles("joker-tab", in_order=True)
async def look_at(tap: Tap, draft_id: int, index: int, way: int | None = None) -> None:
    await _change(tap, draft_id, lambda draft: draft.looking_at(index, way))


@handles("joker-answer", in_order=True)
async def look_at_answer(tap: Tap, draft_id: int) -> None:
    await _change(tap, draft_id, JokerDraft.looking_at_answer)


@handles("joker-more", in_order=True)
async def show_more(tap: Tap, draft_id: int, more: bool) -> None:
    await _change(tap, draft_id, lambda draft: draft.with_more(more))


@handles("joker-gallery", in_order=True)
async def start_from_gallery(tap: Tap, draft_id: int, view: str) -> None:
    dares = (await server_of(tap)).dares
    if group := group_picked(tap.values):
        await permitted_draft(tap, draft_id)
        to, back = blocks.route("joker-gallery", draft_id, view), blocks.route("joker-tab", draft_id, 0)
        await tap.show(group_screen(tap.words, to, back, dares, group))
        return
    gallery = gallery_on_offer(dares)
    await _change_from(tap, draft_id, view, lambda draft: draft.like(gallery[tap.picked(gallery)]))


async def _turn_page(tap: Tap, draft_id: int, menu: str) -> bool:
    """If the option that turns a long menu's page was chosen, show that page and return true."""
    if (page := menus.page_asked_for(tap.values)) is not None:
        await _show(tap, draft_id, await permitted_draft(tap, draft_id), turned=(menu, page))
    return page is not None


@handles("joker-kind", in_order=True)
async def choose_kind(tap: Tap, draft_id: int, view: str, menu: int = 0) -> None:
    """`menu` only keeps the ids of two menus apart."""
    if not await _turn_page(tap, draft_id, menus.KIND):
        kind = tap.picked(menus.kinds_on_offer((await server_of(tap)).dares, more=True))
        await _change_from(tap, draft_id, view, lambda draft: draft.with_kind(kind))


@handles("joker-choice", in_order=True)
async def choose(tap: Tap, draft_id: int, view: str, field: str) -> None:
    def change(draft: JokerDraft) -> JokerDraft:
        values = {menus.key_of(v): v for v in menus.values_on_offer(draft).get(field, ())}
        value, before = values[tap.picked(values)], getattr(draft.shown, field, None)
        numbers_again = isinstance(value, tuple) and isinstance(before, tuple)
        return draft if numbers_again else draft.with_choice(field, value)

    if not await _turn_page(tap, draft_id, field):
        await _change_from(tap, draft_id, view, change)


@handles("joker-numbers", in_order=True)
async def choose_numbers(tap: Tap, draft_id: int, view: str, field: str) -> None:
    def change(draft: JokerDraft) -> JokerDraft:
        numbers = tuple(digit for digit in DIGITS if str(digit) in tap.values)
        if not (numbers and draft.shown and isinstance(draft.shown.choices.get(field), tuple)):
            raise Refused("stale")
        return draft.with_choice(field, numbers)

    await _change_from(tap, draft_id, view, change)


_BUTTON_EDITS = {
    "joker-way-add": JokerDraft.with_way,
    "joker-way-remove": JokerDraft.without_way,
    "joker-remove": JokerDraft.without_effect,
    "joker-up": JokerDraft.moved_up,
    "joker-move-in": JokerDraft.with_effects_moved_in,
}


@handles(*_BUTTON_EDITS, in_order=True)
async def rearrange(tap: Tap, draft_id: int, view: str) -> None:
    await _change_from(tap, draft_id, view, _BUTTON_EDITS[tap.data["custom_id"].split(":")[1]])


@handles("joker-write", in_order=True)
async def write(tap: Tap, draft_id: int) -> None:
    draft = await permitted_draft(tap, draft_id)
    await tap.ask(editor_screen.form(tap.words, draft_id, draft, then_save=False))


@handles("joker-written", in_order=True)
async def form_sent(tap: Tap, draft_id: int, then_save: bool) -> None:
    _, rejected = (await permitted_draft(tap, draft_id)).filled_in(tap.words, tap.fields)
    draft = await DraftSession(tap).change(
        draft_id, JokerDraft, lambda d: d.filled_in(tap.words, tap.fields)[0]
    )
    if then_save and draft.finished and not rejected:
        await _save(tap, draft_id, draft)
    elif rejected:
        faults = dict.fromkeys(editor_screen.fault(tap.words, draft, name) for name in rejected)
        await _show(tap, draft_id, draft, lines(*faults, tap.words("joker-unsaved")))
    else:
        await _show(tap, draft_id, draft, tap.words("joker-more-to-write") if then_save else "")


@handles("joker-save", in_order=True)
async def save(tap: Tap, draft_id: int, over: int | None = None) -> None:
    draft = await permitted_draft(tap, draft_id)
    if draft.finished:
        await _save(tap, draft_id, draft, over)
    else:
        await tap.ask(editor_screen.form(tap.words, draft_id, draft, then_save=True))


async def _save(tap: Tap, draft_id: int, draft: JokerDraft, over: int | None = None) -> None:
    try:
        async with lock_for("jokers", tap.guild_id):
            theirs = await _saved_meanwhile(tap, draft)
            stored = None if theirs and over != version_of(theirs) else await _store(tap, draft)
    except Refused as refusal:
        await _show(tap, draft_id, draft, f"⚠️ {why(tap.words, refusal)}")
        return
    if stored:
        await _close(tap, draft_id, draft, *stored)
    elif theirs:
        text = lines(tap.words("changed-meanwhile-question"), editor_screen.joker_entry(tap.words, theirs))
        yes = tap.words("label-save-mine"), blocks.route("joker-save", draft_id, version_of(theirs))
        await tap.show(question(text, yes=yes, no=(tap.words("label-keep-theirs"), cancel_route(draft_id))))


async def _saved_meanwhile(tap: Tap, draft: JokerDraft) -> Joker | None:
    """The Joker as it was saved after this editor opened, if saving the draft would undo that."""
    if not (draft.joker_id and draft.opened):
        return None
    saved = (await editable(tap, draft.joker_id)).joker
    return None if saved in (draft.opened, draft.joker) else saved


async def _close(tap: Tap, draft_id: int, draft: JokerDraft, joker_id: int, note: str) -> None:
    await DraftSession(tap).close(draft_id)
    await saved_card.show(tap, joker_id, draft.joker, draft.table_id, note)


async def _store(tap: Tap, draft: JokerDraft) -> tuple[int, str]:
    """Write the Joker to the database. Returns its id, and what to say about its copies."""
    if draft.joker_id is None:
        return await saved_card.add(tap, draft.joker, draft.table_id)
    return await saved_card.replace(tap, draft.joker_id, draft.joker)
