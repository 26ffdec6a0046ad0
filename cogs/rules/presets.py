"""The rules editor's Presets tab. Whoever is editing may load one; Manage Server saves and deletes them."""

from bot.engine.jokers.joker import LONGEST_NAME
from bot.engine.refusal import Refused
from bot.interactions.drafts import DraftSession, version_of
from bot.interactions.in_server import require_manager
from bot.interactions.menus import picked
from bot.interactions.router import handles, lock_for
from bot.interactions.tap import Tap
from bot.store.names import folded
from bot.store.setups.presets import Preset
from bot.ui import blocks
from bot.ui.text import escape, lines
from cogs.rules.draft import RulesDraft
from cogs.rules.editor import allowed_here, ask, change, permitted
from cogs.rules.editor_screen import gist
from cogs.rules.preset_naming import named_preset, would_replace


@handles("preset-load", in_order=True)
async def load(tap: Tap, draft_id: int) -> None:
    presets = await tap.app.store.presets.all(tap.guild_id)
    preset_id = picked(tap, presets)
    setup = await allowed_here(tap, presets[preset_id].setup)
    notice = tap.words("preset-loaded", name=escape(presets[preset_id].name))
    await change(tap, draft_id, lambda draft: draft.loading(setup, preset_id), notice)


@handles("preset-name", in_order=True)
async def ask_name(tap: Tap, draft_id: int) -> None:
    draft, words = await permitted(tap, draft_id), tap.words
    loaded = (await tap.app.store.presets.all(require_manager(tap))).get(draft.preset_id or 0)
    name = blocks.field(
        "name", words("preset-form-name"), loaded.name if loaded else "", longest=LONGEST_NAME
    )
    await tap.ask(blocks.form(blocks.route("preset-save", draft_id), words("preset-form-title"), name))


@handles("preset-save", in_order=True)
async def save(tap: Tap, draft_id: int) -> None:
    await _save_as(tap, draft_id, tap.fields.get("name", ""))


@handles("preset-replace", in_order=True)
async def replace(tap: Tap, draft_id: int, preset_id: int, over: int | None = None) -> None:
    typed, old = (await permitted(tap, draft_id)).preset_name, await _saved(tap, preset_id)
    await _save_as(tap, draft_id, typed if folded(typed) == folded(old.name) else old.name, over)


async def _save_as(tap: Tap, draft_id: int, name: str, over: int | None = None) -> None:
    """Ask before replacing a namesake, unless `over` is its version."""
    preset, words = await _named(tap, draft_id, name), tap.words
    async with lock_for("presets", tap.guild_id):
        saved = await tap.app.store.presets.all(tap.guild_id)
        if (preset_id := would_replace(preset, saved)) is None or over == version_of(saved[preset_id]):
            await _keep(tap, draft_id, preset)
            return
    await DraftSession(tap).change(draft_id, RulesDraft, lambda draft: draft.but(preset_name=preset.name))
    old = saved[preset_id]
    text = lines(
        words("preset-replace-question", name=escape(old.name)), f"-# {escape(gist(words, old.setup))}"
    )
    yes = words("label-replace"), blocks.route("preset-replace", draft_id, preset_id, version_of(old))
    await ask(tap, draft_id, text, yes)


async def _named(tap: Tap, draft_id: int, name: str) -> Preset:
    require_manager(tap)
    return await named_preset(tap, name, (await permitted(tap, draft_id)).setup)


async def _saved(tap: Tap, preset_id: int) -> Preset:
    if preset := (await tap.app.store.presets.all(require_manager(tap))).get(preset_id):
        return preset
    raise Refused("preset-gone")


async def _keep(tap: Tap, draft_id: int, preset: Preset) -> None:
    presets = tap.app.store.presets
    replaced = await presets.save(tap.guild_id, preset)
    ids = {each.name: preset_id for preset_id, each in (await presets.all(tap.guild_id)).items()}
    notice = tap.words("preset-replaced" if replaced else "preset-saved", name=escape(preset.name))

    def noted(draft: RulesDraft) -> RulesDraft:
        return draft.having_done("preset-saved", preset.name).but(preset_id=ids.get(preset.name))

    await change(tap, draft_id, noted, notice)


@handles("preset-delete", in_order=True)
async def delete(tap: Tap, draft_id: int, preset_id: int, over: int | None = None) -> None:
    await permitted(tap, draft_id)
    old = await _saved(tap, preset_id)
    name, words = old.name, tap.words
    if over != version_of(old):
        yes = words("label-delete"), blocks.route("preset-delete", draft_id, preset_id, version_of(old))
        await ask(tap, draft_id, words("preset-delete-question", name=escape(name)), yes)
        return
    await tap.app.store.presets.delete(tap.guild_id, preset_id)
    await change(
        tap,
        draft_id,
        lambda d: d.having_done("preset-deleted", name).but(preset_id=None),
        words("preset-deleted"),
    )
