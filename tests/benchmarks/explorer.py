"""People who type commands, and then use the buttons, menus and forms that those lead to."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from tests.loopback import components
from tests.loopback.interactions import COMMAND
from tests.reader.labelled import cases
from tests.reader.nonsense import nonsense

ATTACHMENT, ON_A_PERSON = 11, 2
ZONES = ("Berlin", "São Paulo", "istanbul", "UTC+5:30", "Portland, OR", "Pacific Time", "españa", "MEZ")
_PAUSE = 0.03
"""For the work that follows an answer."""
_LOOKING_SECONDS = 3
_CLOSING = ("save", "cancel", "leave", "left", "delete", "close", "start", "practice")
"""Parts of the verbs that are put off, since they end the visit to a screen."""
_AGAIN = "the command again"


class Control(NamedTuple):
    """A button, or one option of a menu."""

    message: object
    custom_id: str
    label: str | None
    values: list | None = None

    @property
    def verb(self):
        return self.custom_id.split(":")[1]


def seen_by(user, place):
    """The messages there and in the person's DM, the oldest first."""
    return sorted({*place.history(user), *user.dm.history()}, key=lambda message: message.id)


class Explorer:
    def __init__(self, discord, language, random):
        self.discord, self.language, self.random = discord, language, random
        self.steps = []  # when each began, and its name
        self._used = Counter()

    def person(self, *permissions):
        return self.discord.add_user(f"Person {len(self.discord.users)}", self.language, permissions)

    async def step(self, name, act, /, **typed):
        self.steps.append((time.monotonic(), name))
        answer = await act()
        if answer.message and not answer.message.text:  # it was deferred
            with suppress(TimeoutError):
                await answer.message.until(lambda message: message.text or message.deleted, 10)
        await asyncio.sleep(_PAUSE)
        return await self._fill_in(answer, typed) if answer.form else answer

    async def _fill_in(self, opened, given):
        lines = (item for _, item in components.walk(opened.form["components"]))
        typed = {
            line["custom_id"]: self._typed(line)[: line.get("max_length")]
            for line in lines
            if line["type"] == components.TEXT_INPUT
        }
        return await self.step(
            opened.form["custom_id"].split(":")[1], lambda: opened.user.submit(opened, typed | given)
        )

    def _typed(self, line):
        random, language = self.random, self.language
        match line["custom_id"]:
            case "rule":
                rules = (case.text for case in random.sample(cases(language), 2))
                return random.choice([*rules, nonsense(language, random)])
            case "zone":
                return random.choice(ZONES)
        return random.choice(("Crème brûlée", "Gözleme 🎉"))

    async def command(self, user, place, name, **options):
        return await self.step(f"/{name}", lambda: user.slash(place, name, **options))

    async def type(self, user, place, name, option, text):
        await self.step(f"/{name} {option}:", lambda: user.autocomplete(place, name, **{option: text}))

    async def upload(self, user, place, url, size):
        file = {"id": "1", "filename": "a.json", "size": size, "url": url, "proxy_url": url}
        data = user._command("uno-admin import", {"file": "1"}) | {"resolved": {"attachments": {"1": file}}}
        data["options"][0]["options"][0]["type"] = ATTACHMENT
        return await self._send("/uno-admin import", user, place, data)

    async def pick_person(self, user, place, entry, person):
        """Use an entry of a person's context menu."""
        resolved = user._command("uno", {"person": person})["resolved"]
        data = {"id": entry["id"], "name": entry["name"], "type": ON_A_PERSON, "resolved": resolved}
        return await self._send(entry["name"], user, place, data | {"target_id": str(person.id)})

    async def _send(self, name, user, place, data):
        return await self.step(name, lambda: self.discord.interactions.start(COMMAND, user, place, data))

    async def tap(self, user, control, **typed):
        self._used.update([control.verb, (control.verb, control.label)])
        message, custom_id, _, values = control
        return await self.step(control.verb, lambda: user.tap_unchecked(message, custom_id, values), **typed)

    async def find(self, user, place, wanted):
        """The fitting controls of the latest message that has any, or none if none appears.

        `wanted` is a verb, and perhaps a space and an option's label or value, or the end of a button's id.
        """
        verb, _, which = wanted.partition(" ")

        def fits(control):
            names = (control.label, control.custom_id.rpartition(":")[2], *(control.values or ()))
            return verb in ("", control.verb) and which in ("", *names)

        def latest():
            found = (list(filter(fits, self.controls(message))) for message in seen_by(user, place)[::-1])
            return next(filter(None, found), None)

        with suppress(TimeoutError):
            return await self.discord.until(latest, _LOOKING_SECONDS)
        return []

    async def press(self, user, place, *wanted, **typed):
        """`find` and tap each in turn, for as long as there is one. `typed` goes into any form."""
        for each in wanted:
            if not (found := await self.find(user, place, each)):
                return
            await self.tap(user, self.random.choice(found) if found[0].values else found[0], **typed)

    def controls(self, message):
        for _, item in components.walk([] if message.deleted else message.components):
            if item.get("disabled") or "custom_id" not in item:
                continue
            if item["type"] == components.BUTTON:
                yield Control(message, item["custom_id"], item.get("label"))
                continue
            values = {option["value"]: option["label"] for option in item.get("options", ())}
            for value, label in values.items():
                count = self.random.randint(max(1, item.get("min_values", 1)), item.get("max_values", 1))
                others = self.random.sample([each for each in values if each != value], count - 1)
                yield Control(message, item["custom_id"], label, [value, *others])
            if not values:  # Discord fills it with roles or channels
                yield Control(message, item["custom_id"], None, [])

    async def wander(self, user, begin, taps, avoiding=()):
        """Tap whatever has been used least on this visit, starting from the answer to `begin()`."""
        visit, screen = Counter(), None
        for _ in range(1 + taps):
            offered = [each for each in self.controls(screen) if each.verb not in avoiding] if screen else []
            buttons = Counter(verb for verb, _ in {(each.verb, each.custom_id) for each in offered})
            wear = {
                verb: visit[verb] / count + any(part in verb for part in _CLOSING) * (0.5 + visit[verb])
                for verb, count in buttons.items()
            }
            if not wear or min(wear.values()) > 2 * visit[_AGAIN]:
                visit[_AGAIN] += 1
                answer, screen = await begin(), None
            else:
                self.random.shuffle(offered)
                least = min(
                    offered, key=lambda c: (wear[c.verb], self._used[c.verb], self._used[c.verb, c.label])
                )
                visit[least.verb] += 1
                answer = await self.tap(user, least)
            shown = [
                each for each in (answer.message, *answer.followups) if each and any(self.controls(each))
            ]
            screen = shown[-1] if shown else screen

    async def explore(self, user, place, name, taps, avoiding=(), **options):
        await self.wander(user, lambda: self.command(user, place, name, **options), taps, avoiding)
