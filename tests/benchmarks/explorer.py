"""Someone who types a command, and then uses every button, menu and form that it leads to."""

import asyncio
import time
from collections import Counter

from tests.loopback import components
from tests.loopback.interactions import COMMAND

ATTACHMENT = 11
_PAUSE = 0.03
"""For the work that follows an answer."""
_CLOSING = ("save", "cancel", "discard", "leave", "delete", "close", "start", "stop", "forget")
"""Parts of the verbs that are tapped last, since they put the other buttons out of date."""


class Explorer:
    def __init__(self, channel, variants):
        """`variants` is how many different buttons or choices with the same verb are tried."""
        self.channel, self._variants = channel, variants
        self.steps = []  # when each began, and its name
        self.verbs, self._tried = Counter(), set()

    async def step(self, name, act):
        self.steps.append((time.monotonic(), name))
        answer = await act()
        if answer.message and not answer.message.text:  # it was deferred
            await answer.message.until(lambda message: message.text or message.deleted)
        await asyncio.sleep(_PAUSE)
        return answer

    async def command(self, user, name, **options):
        return await self.step(f"/{name}", lambda: user.slash(self.channel, name, **options))

    async def type(self, user, name, option):
        await self.step(f"/{name}: typing", lambda: user.autocomplete(self.channel, name, **{option: "a"}))

    async def explore(self, user, name, **options):
        await self.follow(user, await self.command(user, name, **options))

    async def upload(self, user, name, url, size):
        file = {"id": "1", "filename": "a.json", "size": size, "url": url, "proxy_url": url}
        data = user._command("uno-admin import", {"file": "1"}) | {"resolved": {"attachments": {"1": file}}}
        data["options"][0]["options"][0]["type"] = ATTACHMENT
        start = self.channel.discord.interactions.start
        return await self.step(f"/uno-admin import: {name}", lambda: start(COMMAND, user, self.channel, data))

    async def follow(self, user, answer):
        if answer.form:
            lines = (item for _, item in components.walk(answer.form["components"]))
            typed = {
                line["custom_id"]: line.get("value") or "50"
                for line in lines
                if line["type"] == components.TEXT_INPUT and line.get("required", True)
            }
            verb = answer.form["custom_id"].split(":")[1]
            self.verbs[verb] += 1
            answer = await self.step(f"form {verb}", lambda: user.submit(answer, typed))
        for message in filter(None, [answer.message, *answer.followups]):
            await self.use(user, message)

    async def use(self, user, message):
        controls = [(each.custom_id, each.label, None) for each in message.buttons if not each.disabled]
        for menu in message.selects:
            options = list(menu.options.items())
            controls += [(menu.custom_id, label, [value]) for label, value in options[-1:] + options[:1]]
        controls.sort(key=lambda control: any(part in (control[0] or "") for part in _CLOSING))
        for custom_id, label, values in controls:
            verb = custom_id and custom_id.split(":")[1]
            if verb and (verb, label) not in self._tried and self.verbs[verb] < self._variants:
                self._tried.add((verb, label))
                self.verbs[verb] += 1
                await self.follow(user, await self.tap(user, message, custom_id, values))

    async def tap(self, user, message, custom_id, values=None):
        name = f"{'menu' if values else 'button'} {custom_id.split(':')[1]}"
        return await self.step(name, lambda: user.tap_unchecked(message, custom_id, values))
