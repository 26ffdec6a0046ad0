"""The rules editor's Presets tab. Whoever is editing may load one; Manage Server saves and deletes them."""

from pydantic import ValidationError

from bot.engine.jokers.joker import LONGEST_NAME
from bot.engine.refusal import Refused
from bot.store.presets import Preset
from bot.ui import blocks
from bot.ui.editors.desk import picked, require_manager
from bot.ui.editors.rules_editor import allowed_here, change, permitted
from bot.ui.router import Handler
from bot.ui.tap import Tap
from bot.ui.text import escape


async def load(tap: Tap, draft_id: int) -> None:
    presets = await tap.app.store.presets.all(tap.guild_id)
    preset_id = picked(tap, presets)
    setup = await allowed_here(tap, presets[preset_id].setup)
    notice = tap.words("preset-loaded", name=escape(presets[preset_id].name))
    await change(tap, draft_id, lambda draft: draft.but(setup=setup, preset_id=preset_id), notice)


async def ask_name(tap: Tap, draft_id: int) -> None:
    draft, words = await permitted(tap, draft_id), tap.words
    loaded = (await tap.app.store.presets.all(require_manager(tap))).get(draft.preset_id or 0)
    name = blocks.field(
        "name", words("preset-form-name"), loaded.name if loaded else "", longest=LONGEST_NAME
    )
    await tap.ask(blocks.form(blocks.route("preset-save", draft_id), words("preset-form-title"), name))


async def save(tap: Tap, draft_id: int) -> None:
    guild_id, presets = require_manager(tap), tap.app.store.presets
    try:
        preset = Preset(name=tap.fields.get("name", ""), setup=(await permitted(tap, draft_id)).setup)
    except ValidationError:
        raise Refused("preset-name") from None
    replaced = await presets.save(guild_id, preset)
    ids = {each.name: preset_id for preset_id, each in (await presets.all(guild_id)).items()}
    notice = tap.words("preset-replaced" if replaced else "preset-saved", name=escape(preset.name))
    await change(tap, draft_id, lambda draft: draft.but(preset_id=ids.get(preset.name)), notice)


async def delete(tap: Tap, draft_id: int, preset_id: int) -> None:
    await permitted(tap, draft_id)
    await tap.app.store.presets.delete(require_manager(tap), preset_id)
    await change(tap, draft_id, lambda draft: draft.but(preset_id=None), tap.words("preset-deleted"))


ROUTES: dict[str, Handler] = {
    "preset-load": load,
    "preset-name": ask_name,
    "preset-save": save,
    "preset-delete": delete,
}
