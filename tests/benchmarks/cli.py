"""The CPU that each `uno-bot` subcommand takes, beside release 1.1.0. `simulate` is timed elsewhere."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import AsyncExitStack
from itertools import cycle, islice

from bot.ui.catalogue import languages
from tests.benchmarks.figures import MB, Figure, cpu_seconds, duration, resident_bytes
from tests.benchmarks.release import hand_to_release, release_folder
from tests.benchmarks.venue import open_venue
from tests.reader.labelled import cases

_POSITION = {
    "hands": ["W4 R1", "G2"],
    "discard": "R5",
    "draw": "Y1 Y2 Y3 Y4",
    "moves": ["0 play W4 G", "1 challenge"],
}
_NEW = ("read-joker",)


async def cli(tables=1000, lines=1000, rounds=3):
    """Each subcommand on the least input and on a large one: the least CPU time of several rounds"""
    rules = [{"language": each, "text": case.text} for each in languages() for case in cases(each)[:lines]]
    figures = []
    for size, count, length in (("least", 1, 1), ("large", tables, lines)):
        async with AsyncExitStack() as stack:
            venues = [
                await stack.enter_async_context(open_venue()) for _ in range(1 + bool(release_folder()))
            ]
            for venue in venues:
                await venue.seat(count)
                for name, objects in (("positions", cycle([_POSITION])), ("rules", cycle(rules))):
                    (venue.bot.folder / name).write_text("\n".join(map(json.dumps, islice(objects, length))))
            for venue in venues[1:]:
                await asyncio.to_thread(hand_to_release, venue.bot)
            figures += await _compare(venues, size, rounds)
    return figures


async def _compare(venues, size, rounds):
    async def timed(*words):
        able = venues[:1] if words[0] in _NEW else venues
        return _beside(
            words[0], size, [[await _run(each.bot, words) for each in able] for _ in range(rounds)]
        )

    figures = [await timed(word) for word in ("--help", "--version", "languages") if size == "least"]
    figures += [await timed("replay", "positions"), await timed("read-joker", "rules")]
    figures += [await timed("backup", "copy"), await timed("restore", "copy")]
    starts = [[await _start(each) for each in venues] for _ in range(rounds)]
    memory = ", release ".join(f"{resident_bytes(each.bot.pid) / MB:.0f} MB" for each in venues)
    figures += [_beside("run, until ready", size, starts), Figure("  its memory", memory)]
    return [*figures, await timed("status"), await timed("doctor")]


def _beside(name, size, rounds):
    least = map(min, zip(*rounds, strict=True))
    return Figure(f"{name} ({size})", ", release ".join(map(duration, least)))


async def _run(bot, words):
    """A verdict of `status` or `doctor` may be 1, since the bot has only just started."""

    def run():
        command = sys.executable, "-P", "-m", "bot", *words
        with subprocess.Popen(
            command, cwd=bot.folder, env=bot.env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as process:
            complaint = process.stderr.read()
            _, status, usage = os.wait4(process.pid, 0)
        assert not complaint and (not status or words[0] in ("status", "doctor")), (words, complaint)
        return usage.ru_utime + usage.ru_stime

    return await asyncio.to_thread(run)


async def _start(venue):
    """It is left running. Ready is when it asks the gateway for its servers."""
    venue.bot.kill()
    await venue.start()
    return cpu_seconds(venue.bot.pid)
