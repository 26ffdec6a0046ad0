"""Loading, saving and deleting presets.

Buttons whose verb starts with `own-` work on the tapper's own presets, and those with `preset-` on the
server's. Whoever is editing may load one of the server's, but saving or deleting one needs Manage Server.
"""

from pydantic import ValidationError

from bot.engine.jokers.joker import LONGEST_NAME
from bot.engine.refusal import Refused
from bot.interactions.drafts import DraftSession, question, version_of
from bot.interactions.in_server import require_manager
from bot.interactions.router import handles, lock_for
from bot.interactions.tap import Tap
from bot.store.current_setups import for_keeping, up_to_date
from bot.store.names import folded
from bot.store.setup import Setup
from bot.store.setups.presets import MOST_OWN_PRESETS, Preset
from bot.ui import blocks
from bot.ui.blocks import route
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.rules.draft import RulesDraft
from cogs.rules.editor import ask, change, permitted_draft, table_in_server
from cogs.rules.editor_screen import one_line


def _owner(tap: Tap) -> int | None:
    """The tapper's id if the button is about their own presets, and `None` if it is about the server's."""
    return tap.caller.id if tap.data["custom_id"].startswith(route("own-")) else None


def _route(tap: Tap, action: str, *arguments: object) -> str:
    """The id of a button about the same presets as the one that was tapped."""
    return route(f"own-{action}" if _owner(tap) else f"preset-{action}", *arguments)


async def _changeable(tap: Tap) -> dict[int, Preset]:
    """The presets by id, provided that the tapper may change them."""
    owner = _owner(tap)
    return await tap.app.store.presets.all(tap.guild_id if owner else require_manager(tap), owner)


async def _saved(tap: Tap, preset_id: int) -> Preset:
    if preset := (await _changeable(tap)).get(preset_id):
        return preset
    raise Refused("preset-gone")


async def _named(tap: Tap, name: str, setup: Setup) -> Preset:
    """The preset as it would be stored. Refuses a name that a preset cannot have."""
    setup = await for_keeping(tap.app.store, tap.guild_id, setup)
    try:
        return Preset(name=name, setup=setup)
    except ValidationError:
        raise Refused("preset-name") from None


async def _ask_name(tap: Tap, to: str, name: str = "") -> None:
    title = "own-preset-form-title" if _owner(tap) else "preset-form-title"
    field = blocks.field("name", tap.words("preset-form-name"), name, longest=LONGEST_NAME)
    await tap.ask(blocks.form(to, tap.words(title, most=MOST_OWN_PRESETS), field))


async def _save(
    tap: Tap, preset: Preset, over: int | None, *shown: Setup
) -> tuple[str, tuple[int, int] | None]:
    """Save a preset, unless it would replace other rules under that name without the tapper's consent.

    Returns what to say and, if that is a question, the id and the version of the preset in the way. `over`
    is the version that the tapper agreed to replace. It also covers any setup that the question has `shown`.
    """
    words, owner = tap.words, _owner(tap)
    async with lock_for("presets", tap.guild_id):
        for old_id, old in (await _changeable(tap)).items():
            clashes = folded(old.name) == folded(preset.name) and old.setup != preset.setup
            if clashes and over != (version := version_of(old, *shown)):
                asked = "own-preset-replace-question" if owner else "preset-replace-question"
                text = lines(words(asked, name=escape(old.name)), None if owner else _rules_line(tap, old))
                return text, (old_id, version)
        replaced = await tap.app.store.presets.save(tap.guild_id, preset, owner)
    said = "preset-replaced" if replaced else "own-preset-saved" if owner else "preset-saved"
    return words(said, name=escape(preset.name)), None


def _rules_line(tap: Tap, preset: Preset) -> str:
    return f"-# {escape(one_line(tap.words, preset.setup))}"


@handles("preset-load", "own-load", in_order=True)
async def load(tap: Tap, draft_id: int) -> None:
    store, owner = tap.app.store, _owner(tap)
    presets = await store.presets.all(tap.guild_id, owner)
    preset_id = tap.picked(presets)
    setup = await up_to_date(store, tap.guild_id, presets[preset_id].setup, author_id=owner)
    notice = tap.words("preset-loaded", name=escape(presets[preset_id].name))
    await change(tap, draft_id, lambda draft: draft.loading(setup, None if owner else preset_id), notice)


@handles("preset-name", "own-name", in_order=True)
async def ask_name(tap: Tap, draft_id: int) -> None:
    draft = await permitted_draft(tap, draft_id)
    loaded = None if _owner(tap) else (await _changeable(tap)).get(draft.preset_id or 0)
    await _ask_name(tap, _route(tap, "save", draft_id), loaded.name if loaded else "")


@handles("preset-save", "own-save", "preset-replace", "own-replace", in_order=True)
async def save(tap: Tap, draft_id: int, replaced_id: int | None = None, over: int | None = None) -> None:
    """Save the draft under the name just typed, or in place of the preset that was asked about."""
    draft, name = await permitted_draft(tap, draft_id), tap.fields.get("name", "")
    if replaced_id is not None:
        old = await _saved(tap, replaced_id)
        name = draft.preset_name if folded(draft.preset_name) == folded(old.name) else old.name
    preset = await _named(tap, name, draft.setup)
    said, in_the_way = await _save(tap, preset, over)
    if in_the_way:
        await DraftSession(tap).change(draft_id, RulesDraft, lambda draft: draft.but(preset_name=preset.name))
        yes = tap.words("label-replace"), _route(tap, "replace", draft_id, *in_the_way)
        await ask(tap, draft_id, said, yes)
        return
    ids = {each.name: preset_id for preset_id, each in (await _changeable(tap)).items()}
    loaded = draft.preset_id if _owner(tap) else ids.get(preset.name)
    await change(
        tap, draft_id, lambda d: d.having_done("preset-saved", preset.name).but(preset_id=loaded), said
    )


@handles("own-ask-delete", in_order=True)
async def ask_to_delete(tap: Tap, draft_id: int) -> None:
    await permitted_draft(tap, draft_id)
    presets = await _changeable(tap)
    preset_id = tap.picked(presets)
    await _confirm_deletion(tap, draft_id, preset_id, presets[preset_id])


async def _confirm_deletion(tap: Tap, draft_id: int, preset_id: int, preset: Preset) -> None:
    yes = tap.words("label-delete"), _route(tap, "delete", draft_id, preset_id, version_of(preset))
    await ask(tap, draft_id, tap.words("preset-delete-question", name=escape(preset.name)), yes)


@handles("preset-delete", "own-delete", in_order=True)
async def delete(tap: Tap, draft_id: int, preset_id: int, over: int | None = None) -> None:
    """Ask first about one of the server's, and again if somebody else has changed it since."""
    draft, old, owner = await permitted_draft(tap, draft_id), await _saved(tap, preset_id), _owner(tap)
    if not owner and over != version_of(old):
        await _confirm_deletion(tap, draft_id, preset_id, old)
        return
    await tap.app.store.presets.delete(tap.guild_id, preset_id, owner)
    said = tap.words("editor-did-preset-deleted" if owner else "preset-deleted", name=escape(old.name))
    loaded = draft.preset_id if owner else None
    await change(
        tap, draft_id, lambda d: d.having_done("preset-deleted", old.name).but(preset_id=loaded), said
    )


@handles("own-table-name")
async def ask_name_for_table(tap: Tap, table_id: int) -> None:
    await table_in_server(tap, table_id)
    await _ask_name(tap, route("own-table-save", table_id))


@handles("own-table-save", "own-table-replace")
async def save_table(
    tap: Tap, table_id: int, replaced_id: int | None = None, over: int | None = None
) -> None:
    """Keep a table's rules for a member who cannot edit them.

    The answer spells the rules out, since the host may have changed those that were on show.
    """
    name = tap.fields.get("name", "") if replaced_id is None else (await _saved(tap, replaced_id)).name
    preset = await _named(tap, name, (await table_in_server(tap, table_id)).setup)
    said, in_the_way = await _save(tap, preset, over, preset.setup)
    text = lines(said, _rules_line(tap, preset))
    if in_the_way:
        yes = tap.words("label-replace"), route("own-table-replace", table_id, *in_the_way)
        await tap.show(question(text, yes=yes, no=(tap.words("label-keep"), route("rules", table_id))))
    else:
        await tap.show(Message.saying(text))
