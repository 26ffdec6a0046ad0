"""`/uno rules`, the lobby's `Rules` button, and taps in the editor that they open."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from bot.engine.cards import JOKER_CARDS
from bot.engine.house_rules import HouseRules
from bot.engine.refusal import Refused
from bot.interactions.commands import command
from bot.interactions.drafts import DraftSession, question, version_of
from bot.interactions.in_server import caller_at, default_setup, require_manager, server_of
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.screens import deck_jokers
from bot.screens.setup import clash_notice
from bot.store.current_setups import change_default, for_keeping, up_to_date
from bot.store.setup import Place, Setup
from bot.store.setups.styles import STYLES, Chosen
from bot.tables import lobby, practice
from bot.tables.table import Phase, Table
from bot.ui import blocks
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.jokers.offers import FIRST_GROUP, in_group, saved_on_offer
from cogs.rules import editor_screen
from cogs.rules.draft import SWITCHES, RulesDraft, Tab
from cogs.rules.editor_screen import KEPT_JOKER, NO_JOKER, jokers_tab, rules_tab
from cogs.rules.menus import ONE_OF, SECTIONS, Section, changes_for, menus_for, section_of, switches_in


@command("uno rules")
async def of_channel(tap: Tap) -> None:
    """The rules of the channel's table, or else of the caller's practice round here, or else the server's."""
    own = practice.open_for(tap.app.open_tables, tap.caller.id)
    table = tap.app.open_tables.at(tap.channel_id) or (
        own if own and own.channel_id == tap.channel_id else None
    )
    await (of_table(tap, table.id) if table else of_server(tap))


@handles("rules", in_order=True)
async def of_table(tap: Tap, table_id: int) -> None:
    table = await table_in_server(tap, table_id)
    try:
        await _require_editable(tap, table)
    except Refused:
        await _read_only(tap, "table", table.setup, table)
    else:
        await _open(tap, table.id, table.setup, table.chosen)


@handles("setup-server", in_order=True)
async def of_server(tap: Tap) -> None:
    setup = await default_setup(tap)
    await (_open(tap, None, setup) if tap.caller.manager else _read_only(tap, "default", setup))


async def table_in_server(tap: Tap, table_id: int) -> Table:
    """Anyone in a table's server may read its rules, from any channel."""
    table = await tap.app.open_tables.find(table_id)
    if table is None or table.guild_id != tap.guild_id:
        raise Refused("table-over")
    return table


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refused("table-over" if table.phase is Phase.OVER else "already-started")


async def _require_editable(tap: Tap, table: Table) -> None:
    require_lobby(table)
    table.require_host(caller_at(tap, table))
    await tap.app.store.sanctions.require_not_banned(table.guild_id, tap.caller.id)


async def _up_to_date(tap: Tap, setup: Setup) -> Setup:
    """The setup with this server's Jokers as they are now, and without dares if they are off."""
    return await up_to_date(tap.app.store, tap.guild_id, setup)


async def _read_only(tap: Tap, whose: str, setup: Setup, table: Table | None = None) -> None:
    entries = await asyncio.to_thread(deck_jokers.of_table, tap.words, table) if table else ()
    read = blocks.route("deck-read", table.id, 0) if table else blocks.route("deck-read-default", 0)
    default = blocks.button(tap.words("label-setup-server"), blocks.route("setup-server"))
    mine = tap.words("label-own-preset-save")
    keep = [blocks.button(mine, blocks.route("own-table-name", table.id))] if table else []
    card = blocks.card(
        editor_screen.summary(tap.words, f"setup-title-{whose}", setup, table),
        *editor_screen.joker_list(tap.words, setup, read, entries),
        blocks.text(f"-# {tap.words(f'setup-read-only-{whose}')}"),
        *blocks.rows([*keep, default] if tap.caller.manager else keep),
    )
    await tap.show(Message(card))


async def _open(tap: Tap, table_id: int | None, setup: Setup, chosen: Chosen = ()) -> None:
    draft = RulesDraft(table_id=table_id, opened=setup, setup=await _up_to_date(tap, setup), chosen=chosen)
    await _show(tap, await DraftSession(tap).open(draft), draft)


async def _show(
    tap: Tap, draft_id: int, draft: RulesDraft, notice: str = "", section: Section = SECTIONS[0]
) -> None:
    await asyncio.to_thread(deck_jokers.of_setup, tap.words, draft.setup)  # which is slow only the first time
    if draft.tab == "rules":
        menus = rules_tab(tap.words, draft_id, draft.setup, section)
    elif draft.tab == "jokers":
        menus = jokers_tab(tap.words, draft_id, draft, await _jokers_on_offer(tap))
    else:
        presets = await tap.app.store.presets.all(tap.guild_id)
        own = await tap.app.store.presets.all(tap.guild_id, tap.caller.id)
        menus = editor_screen.presets_tab(tap.words, draft_id, draft, presets, tap.caller.manager, own)
    await tap.show(editor_screen.editor(tap.words, draft_id, draft, menus, notice))


async def _jokers_on_offer(tap: Tap) -> dict[str, Place]:
    """The server's Jokers and then the classic ready-made ones, by their value in a menu."""
    own = {str(each.id): each.place for each in await saved_on_offer(tap)}
    classic = in_group(FIRST_GROUP, (await server_of(tap)).dares)
    return own | {name: Place(joker) for name, joker in classic.items()}


async def permitted_draft(tap: Tap, draft_id: int) -> RulesDraft:
    """The tapper's draft, provided that they may still edit its lobby or the server's default."""
    draft = await DraftSession(tap).get(draft_id, RulesDraft)
    if draft.table_id:
        await _require_editable(tap, await table_in_server(tap, draft.table_id))
    else:
        require_manager(tap)
    return draft


async def change(
    tap: Tap,
    draft_id: int,
    edit: Callable[[RulesDraft], RulesDraft],
    notice: str = "",
    section: Section = SECTIONS[0],
) -> None:
    """Edit the draft, and show the editor again."""
    await _show(tap, draft_id, await edited(tap, draft_id, edit), notice, section)


async def edited(tap: Tap, draft_id: int, edit: Callable[[RulesDraft], RulesDraft]) -> RulesDraft:
    """Edit the draft, and then bring its Jokers up to date: the edit refers to the deck as it was shown."""
    await permitted_draft(tap, draft_id)

    def checked(draft: RulesDraft) -> RulesDraft:
        changed = edit(draft)
        if tap.place.guest and changed.setup.slow and not draft.setup.slow:
            raise Refused("slow-needs-the-bot")
        return changed

    after = await DraftSession(tap).change(draft_id, RulesDraft, checked)
    current = after.but(
        setup=await _up_to_date(tap, after.setup),
        opened=after.opened if after.table_id else await _up_to_date(tap, after.opened),
    )
    if current != after:
        current = await DraftSession(tap).change(
            draft_id, RulesDraft, lambda now: current if now == after else now
        )
    return current


@handles("setup-tab", in_order=True)
async def open_tab(tap: Tap, draft_id: int, tab: Tab) -> None:
    await change(tap, draft_id, lambda draft: draft.but(tab=tab))


@handles("setup-page", in_order=True)
async def turn_page(tap: Tap, draft_id: int, page: int) -> None:
    await change(tap, draft_id, lambda draft: draft.but(page=page))


@handles("setup-section", in_order=True)
async def open_section(tap: Tap, draft_id: int, section: Section) -> None:
    await change(tap, draft_id, lambda draft: draft.but(tab="rules"), section=section)


@handles("setup-switches", in_order=True)
async def switch(tap: Tap, draft_id: int, section: Section | None = None) -> None:
    draft = await permitted_draft(tap, draft_id)
    offered = switches_in(section, draft.setup.rules) if section else SWITCHES
    await _change_rules(tap, draft_id, draft, draft.switched(tap.values, offered), section or SECTIONS[0])


@handles("setup-choice", in_order=True)
async def choose(tap: Tap, draft_id: int, name: str) -> None:
    draft, section = await permitted_draft(tap, draft_id), section_of(name)
    value = tap.picked(menus_for(draft.setup).get(name, ()))
    if name in ONE_OF or name in HouseRules.model_fields:
        await _change_rules(tap, draft_id, draft, changes_for(name, value), section)
    else:
        await change(tap, draft_id, lambda draft: draft.with_choice(name, value), section=section)


@handles("setup-style", in_order=True)
async def choose_style(tap: Tap, draft_id: int) -> None:
    name, usual = tap.picked(STYLES), await _usual(tap, await permitted_draft(tap, draft_id))
    await change(tap, draft_id, lambda draft: draft.with_style(name, usual), section="match")


async def _change_rules(
    tap: Tap, draft_id: int, shown: RulesDraft, changes: Mapping[str, object], section: Section
) -> None:
    notice, usual = clash_notice(tap.words, shown.setup.rules, changes), await _usual(tap, shown)
    await change(tap, draft_id, lambda draft: draft.with_rules(changes, usual), notice, section)


@handles("setup-joker", in_order=True)
async def choose_joker(tap: Tap, draft_id: int, slot: int) -> None:
    offer = await _jokers_on_offer(tap)
    key = tap.picked((KEPT_JOKER, NO_JOKER, *offer) if slot in range(len(JOKER_CARDS)) else ())
    await change(tap, draft_id, lambda d: d if key == KEPT_JOKER else d.with_joker(slot, offer.get(key)))


@handles("setup-reset", in_order=True)
async def reset(tap: Tap, draft_id: int) -> None:
    await change(tap, draft_id, lambda draft: draft.loading(Setup()))


async def _usual(tap: Tap, draft: RulesDraft) -> Setup:
    """What the draft's setup would be if nobody had chosen anything."""
    return await default_setup(tap) if draft.table_id else Setup()


async def _draft_and_saved(tap: Tap, draft_id: int) -> tuple[RulesDraft, Setup, Setup]:
    """The draft, the setup that is saved now, and that setup with its Jokers brought up to date.

    The draft's Jokers are up to date too, so that only people's edits tell it apart from the last.
    """
    draft = await permitted_draft(tap, draft_id)
    draft = draft.but(opened=await _up_to_date(tap, draft.opened), setup=await _up_to_date(tap, draft.setup))
    stored = (await table_in_server(tap, draft.table_id) if draft.table_id else await server_of(tap)).setup
    return draft, stored, await _up_to_date(tap, stored)


@handles("setup-save", in_order=True)
async def save(tap: Tap, draft_id: int, over: int | None = None) -> None:
    """Save what the draft changed. If that would undo a change made since it was opened, ask first."""
    if (await permitted_draft(tap, draft_id)).setup.has_dare and not (await server_of(tap)).dares:
        raise Refused("dares-off")
    words, (draft, stored, current) = tap.words, await _draft_and_saved(tap, draft_id)
    usual = await _usual(tap, draft)
    setup = draft.applied_to(current, usual)
    if setup != draft.yielding_to(current, usual) and over != version_of(current):
        text = lines(words("changed-meanwhile-question"), escape(editor_screen.one_line(words, current)))
        yes = words("label-save-mine"), blocks.route("setup-save", draft_id, version_of(current))
        no = words("label-keep-theirs"), blocks.route("setup-yield", draft_id)
        await tap.show(question(text, yes=yes, no=no))
        return
    new = setup if draft.table_id else await for_keeping(tap.app.store, tap.guild_id, setup)

    def replacing(latest: Setup) -> Setup:
        if latest != stored:
            raise Refused("changed-meanwhile")
        return new

    def edit(table: Table, now: float) -> Table:
        return replace(
            lobby.change_setup(table, now, tap.caller, replacing(table.setup)), chosen=draft.chosen
        )

    if draft.table_id:
        table = await tap.app.open_tables.change(draft.table_id, "rules", edit)
        said = words("setup-saved-table", waiting=len(lobby.awaiting_approval(table)))
    else:
        await change_default(tap.app.store, tap.guild_id, replacing)
        said = words("setup-saved-default")
    await DraftSession(tap).close(draft_id)
    await tap.show(Message.saying(lines(said, clash_notice(words, current.rules, draft.changed_rules))))


@handles("setup-yield", in_order=True)
async def keep_other_change(tap: Tap, draft_id: int) -> None:
    """Go back to the editor, with the change made elsewhere and as much of the draft as goes with it."""
    draft, _, current = await _draft_and_saved(tap, draft_id)
    setup = draft.yielding_to(current, await _usual(tap, draft))
    await change(tap, draft_id, lambda draft: draft.but(opened=current, setup=setup))


@handles("setup-as-default", in_order=True)
async def save_as_default(tap: Tap, draft_id: int, over: int | None = None) -> None:
    draft, words = await permitted_draft(tap, draft_id), tap.words
    require_manager(tap)
    default = await default_setup(tap)
    if over != version_of(default) and default != await _up_to_date(tap, draft.setup):
        text = words("default-replace-question", gist=escape(editor_screen.one_line(words, default)))
        yes = words("label-replace"), blocks.route("setup-as-default", draft_id, version_of(default))
        await ask(tap, draft_id, text, yes)
        return
    store = tap.app.store
    await store.servers.update(tap.guild_id, setup=await for_keeping(store, tap.guild_id, draft.setup))
    await change(tap, draft_id, lambda draft: draft.having_done("default"), words("setup-saved-default"))


async def ask(tap: Tap, draft_id: int, text: str, yes: tuple[str, str]) -> None:
    """Show a question in the editor's place. Declining goes back to the Presets tab."""
    back = tap.words("label-keep"), blocks.route("setup-tab", draft_id, "presets")
    await tap.show(question(text, yes=yes, no=back))


@handles("draft-cancel", in_order=True)
async def cancel(tap: Tap, draft_id: int) -> None:
    """The Cancel button of every editor and question. A question that needs no draft has the id 0."""
    words, done = tap.words, []
    with suppress(Refused):  # only the rules editor saves anything before it closes
        draft = await DraftSession(tap).get(draft_id, RulesDraft)
        done = [f"- {words(f'editor-did-{deed}', name=escape(name))}" for deed, name in draft.done]
    if not await DraftSession(tap).close(draft_id) and draft_id:
        said = words("editor-gone")
    else:
        said = lines(words("editor-cancelled-after"), *done) if done else words("editor-cancelled")
    await tap.show(Message.saying(said))
