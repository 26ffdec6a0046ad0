"""Which of an effect's fields are written. `BaseEffect.menus` lists the ones that are chosen."""

from bot.engine.jokers.base_effect import BaseEffect


def written_fields(kind: type[BaseEffect]) -> list[str]:
    return [name for name, field in kind.model_fields.items() if field.annotation is str]
