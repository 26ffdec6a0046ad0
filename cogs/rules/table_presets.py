"""Keeping a table's rules as a preset of one's own, for a member who cannot edit them."""

from bot.interactions.drafts import version_of
from bot.interactions.questions import question
from bot.interactions.router import handles
from bot.interactions.tap import Tap
from bot.store.setups.presets import Preset
from bot.ui import blocks
from bot.ui.message import Message
from bot.ui.text import escape, lines
from cogs.rules.editor import table_in_server
from cogs.rules.editor_screen import gist
from cogs.rules.own_presets import clashing, keep, name_form, saved
from cogs.rules.preset_naming import named_preset


@handles("own-table-name")
async def ask_name(tap: Tap, table_id: int) -> None:
    await table_in_server(tap, table_id)
    await tap.ask(name_form(tap, blocks.route("own-table-save", table_id)))


@handles("own-table-save")
async def save(tap: Tap, table_id: int) -> None:
    await _save_as(tap, table_id, tap.fields.get("name", ""))


@handles("own-table-replace")
async def replace(tap: Tap, table_id: int, preset_id: int, over: int | None = None) -> None:
    await _save_as(tap, table_id, (await saved(tap, preset_id)).name, over)


async def _save_as(tap: Tap, table_id: int, name: str, over: int | None = None) -> None:
    """Ask before replacing a namesake, and again if it or the table's rules have changed since."""
    preset, words = await _named(tap, table_id, name), tap.words
    preset_id = await clashing(tap, preset)
    if preset_id is None or over == version_of(old := await saved(tap, preset_id), preset.setup):
        await _keep(tap, preset)
        return
    asked = words("own-preset-replace-question", name=escape(old.name))
    version = version_of(old, preset.setup)
    yes = words("label-replace"), blocks.route("own-table-replace", table_id, preset_id, version)
    no = words("label-keep"), blocks.route("rules", table_id)
    await tap.show(question(lines(asked, _gist(tap, preset)), yes=yes, no=no))


async def _named(tap: Tap, table_id: int, name: str) -> Preset:
    return await named_preset(tap, name, (await table_in_server(tap, table_id)).setup)


async def _keep(tap: Tap, preset: Preset) -> None:
    """Says what was saved, since the host may have changed the rules that were on show."""
    await tap.show(Message.saying(lines(await keep(tap, preset), _gist(tap, preset))))


def _gist(tap: Tap, preset: Preset) -> str:
    return f"-# {escape(gist(tap.words, preset.setup))}"
