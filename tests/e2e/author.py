"""Someone who builds a given Joker with what the editor shows, and counts their taps.

The command and a button are one tap, a menu two, and a menu of several values one more for each. A form is
one for each field that is typed in, and one to send it.
"""

from bot.engine.jokers.base_effect import SOME_NUMBERS
from bot.engine.jokers.branches import BaseBranch
from bot.ui.localizer import localizer_for
from cogs.jokers.draft import JokerDraft, is_everyday
from cogs.jokers.menus import choice_label
from tests.e2e.editing import open_menus


class Author:
    def __init__(self, person, language="en"):
        self.person, self.words = person, localizer_for(language)

    async def build(self, joker):
        """Leaves the editor open, with nothing typed."""
        self.editor, self.taps = await open_menus(self.person), 1
        if not is_everyday(joker):
            await self.press(self.words("label-joker-more"))
        await self._add(joker.effects)
        if joker.answer:
            await self.press(self.words("label-joker-answer"))
            await self._set(joker.answer)
        return self.editor

    async def write(self, joker):
        """Build and save it. Returns the number of taps."""
        await self.build(joker)
        texts = {name: text for name, text in JokerDraft(joker=joker).texts.items() if text}
        while texts:
            form = await self.press(self.words("label-save"))
            asked = [field["component"]["custom_id"] for field in form.modal["components"]]
            typed = {name: texts.pop(name) for name in asked if name in texts}
            assert typed, texts
            await self.person.submit(form, **({"name": joker.name} | typed))
            self.taps += len(typed) + 1
        return self.taps

    async def press(self, label):
        self.taps += 1
        return await self.person.press(self.editor, label)

    async def _add(self, steps):
        for index, step in enumerate(steps):
            if index:
                await self.press(self.words("label-effect-add"))
            await self._choose(self._menus("joker-kind"), self.words(f"effect-{step.effect}-label"))
            await self._set(step)
            if isinstance(step, BaseBranch):
                await self._fill(step)
                if steps[index + 1 :]:
                    await self.press(self.editor.labels[0])

    async def _fill(self, branch):
        for number, way in enumerate(branch.ways):
            leading_on = [label for label in self.editor.labels if label.endswith(" ›")]
            await self.press(leading_on[0] if number < 2 else self.words("label-way-add"))
            await self._add(way)

    async def _set(self, effect):
        """A choice can wait on another, so the fields are gone through twice."""
        for field, value in [*effect.choices.items()] * 2:
            numbers = isinstance(value, tuple)
            label = choice_label(self.words, effect.effect, field, SOME_NUMBERS if numbers else value)
            for menu in self._menus("joker-choice", field):
                if self._chosen(menu) != [label]:
                    await self._choose([menu], label)
            for menu in self._menus("joker-numbers", field) if numbers else ():
                if changed := set(self._chosen(menu)) ^ set(map(str, value)):
                    self.taps += 2 + len(changed)
                    await self.person.tap(self.editor, menu["custom_id"], list(map(str, value)))

    async def _choose(self, menus, label):
        options = [(menu["custom_id"], option) for menu in menus for option in menu["options"]]
        wanted = [each for each in options if each[1]["label"] == label]
        turners = [each for each in options if each[1]["value"] == "page-1"]
        for custom_id, option in (wanted or turners)[:1]:
            self.taps += 2
            await self.person.tap(self.editor, custom_id, [option["value"]])
            if not wanted:
                await self._choose([m for m in self.editor.menus if m["custom_id"] == custom_id], label)

    def _menus(self, verb, field=None):
        ids = ((menu, menu["custom_id"].split(":")) for menu in self.editor.menus)
        return [menu for menu, parts in ids if parts[1] == verb and field in (None, parts[-1])]

    @staticmethod
    def _chosen(menu):
        return [option["label"] for option in menu["options"] if option.get("default")]
