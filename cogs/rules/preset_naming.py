"""Making a preset of a setup and a typed name, for a server or for one member."""

from collections.abc import Mapping

from pydantic import ValidationError

from bot.engine.refusal import Refused
from bot.interactions.tap import Tap
from bot.store.current_setups import for_keeping
from bot.store.names import folded
from bot.store.setup import Setup
from bot.store.setups.presets import Preset


async def named_preset(tap: Tap, name: str, setup: Setup) -> Preset:
    """The preset as it would be stored. Refuses a name that a preset cannot have."""
    setup = await for_keeping(tap.app.store, tap.guild_id, setup)
    try:
        return Preset(name=name, setup=setup)
    except ValidationError:
        raise Refused("preset-name") from None


def would_replace(preset: Preset, saved: Mapping[int, Preset]) -> int | None:
    """The id of the saved preset that has the same name and other rules, if there is one."""
    for preset_id, other in saved.items():
        if folded(other.name) == folded(preset.name) and other.setup != preset.setup:
            return preset_id
    return None
