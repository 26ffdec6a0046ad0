"""Loading, saving and deleting one's own presets on the rules editor's Presets tab."""

from bot.engine.jokers.joker import LONGEST_NAME
from bot.engine.refusal import Refused
from bot.interactions.drafts import version_of
from bot.interactions.menus import picked
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.store.current_setups import up_to_date
from bot.store.setups.presets import MOST_OWN_PRESETS, Preset
from bot.ui import blocks
from bot.ui.text import escape
from cogs.rules.editor import ask, change, permitted
from cogs.rules.preset_naming import named_preset, would_replace


@handles("own-load", in_order=True)
async def load(tap: Tap, draft_id: int) -> None:
    presets = await _own(tap)
    preset = presets[picked(tap, presets)]
    setup = await up_to_date(tap.app.store, tap.guild_id, preset.setup, author_id=tap.caller.id)
    notice = tap.words("preset-loaded", name=escape(preset.name))
    await change(tap, draft_id, lambda draft: draft.loading(setup), notice)


@handles("own-name", in_order=True)
async def ask_name(tap: Tap, draft_id: int) -> None:
    await permitted(tap, draft_id)
    await tap.ask(name_form(tap, blocks.route("own-save", draft_id)))


def name_form(tap: Tap, route: str) -> blocks.Block:
    name = blocks.field("name", tap.words("preset-form-name"), longest=LONGEST_NAME)
    return blocks.form(route, tap.words("own-preset-form-title", most=MOST_OWN_PRESETS), name)


@handles("own-save", in_order=True)
async def save(tap: Tap, draft_id: int) -> None:
    await _save_as(tap, draft_id, tap.fields.get("name", ""))


async def _save_as(tap: Tap, draft_id: int, name: str, over: int | None = None) -> None:
    preset, words = await _named(tap, draft_id, name), tap.words
    preset_id = await clashing(tap, preset)
    if preset_id is None or over == version_of(old := await saved(tap, preset_id)):
        await _keep(tap, draft_id, preset)
        return
    yes = words("label-replace"), blocks.route("own-replace", draft_id, preset_id, version_of(old))
    await ask(tap, draft_id, words("own-preset-replace-question", name=escape(old.name)), yes)


async def clashing(tap: Tap, preset: Preset) -> int | None:
    """The id of the tapper's preset that has this name and other rules."""
    return would_replace(preset, await _own(tap))


@handles("own-replace", in_order=True)
async def replace(tap: Tap, draft_id: int, preset_id: int, over: int | None = None) -> None:
    await _save_as(tap, draft_id, (await saved(tap, preset_id)).name, over)


@handles("own-ask-delete", in_order=True)
async def ask_to_delete(tap: Tap, draft_id: int) -> None:
    await permitted(tap, draft_id)
    presets, words = await _own(tap), tap.words
    preset_id = picked(tap, presets)
    yes = words("label-delete"), blocks.route("own-delete", draft_id, preset_id)
    await ask(tap, draft_id, words("preset-delete-question", name=escape(presets[preset_id].name)), yes)


@handles("own-delete", in_order=True)
async def delete(tap: Tap, draft_id: int, preset_id: int) -> None:
    await permitted(tap, draft_id)
    name = (await saved(tap, preset_id)).name
    await tap.app.store.presets.delete(tap.guild_id, preset_id, tap.caller.id)
    notice = tap.words("editor-did-preset-deleted", name=escape(name))
    await change(tap, draft_id, lambda draft: draft.having_done("preset-deleted", name), notice)


async def _own(tap: Tap) -> dict[int, Preset]:
    return await tap.app.store.presets.all(tap.guild_id, tap.caller.id)


async def saved(tap: Tap, preset_id: int) -> Preset:
    if preset := (await _own(tap)).get(preset_id):
        return preset
    raise Refused("preset-gone")


async def _named(tap: Tap, draft_id: int, name: str) -> Preset:
    return await named_preset(tap, name, (await permitted(tap, draft_id)).setup)


async def keep(tap: Tap, preset: Preset) -> str:
    """Save it for the tapper. Returns what to tell them."""
    replaced = await tap.app.store.presets.save(tap.guild_id, preset, tap.caller.id)
    return tap.words("preset-replaced" if replaced else "own-preset-saved", name=escape(preset.name))


async def _keep(tap: Tap, draft_id: int, preset: Preset) -> None:
    notice = await keep(tap, preset)
    await change(tap, draft_id, lambda draft: draft.having_done("preset-saved", preset.name), notice)
