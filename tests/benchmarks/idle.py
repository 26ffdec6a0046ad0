"""What servers that play nothing cost: alone, beside the release, and as a crowd around the tables."""

import asyncio
import math
from contextlib import asynccontextmanager
from statistics import median

from tests.benchmarks.figures import MB, Figure, Meter, percentile, resident_bytes, spread
from tests.benchmarks.release import hand_to_release, release_folder
from tests.benchmarks.scale import ROUND_TRIP, _load, _verdicts
from tests.benchmarks.venue import open_venue
from tests.loopback.bystanders import Bystanders
from tests.patience import PATIENCE

LINES_A_SECOND = 1000
SERVERS_A_SHARD = 1000
IDENTIFY_SECONDS = 5
"""What discord.py waits between one shard and the next."""


async def idle(servers=2000, seconds=10, repeats=3):
    """A server of 60 channels, 40 roles and 50 emojis, and a line of its chat, beside the release"""
    versions = [False, True] if release_folder() else [False]
    bare = {released: (await _cost(1, 0, released))[0] for released in versions}
    runs = {released: [] for released in versions}
    for released in versions * repeats:  # in turn, so that a slow spell of the machine falls on both
        runs[released].append(await _cost(1 + servers, seconds, released))
    kb = {each: (median(size for size, _ in runs[each]) - bare[each]) / servers / 1000 for each in versions}
    line = {each: median(cpu for _, cpu in runs[each]) * 1e6 for each in versions}
    memory = Figure("Memory for a server", f"{kb[False]:.1f} KB")
    chat = Figure("CPU for a line of chat", f"{line[False]:.0f} µs")
    if True not in versions:
        return [memory, chat, Figure("The release", "is not in this copy's history")]
    return [memory, chat, Figure("The release", f"{kb[True]:.1f} KB and {line[True]:.0f} µs")]


async def _cost(servers, seconds, released):
    """Resident bytes with that many servers on one shard, and seconds of CPU for each line of their chat."""
    async with open_venue() as venue:
        venue.discord.gateway.compressing = True
        bystanders = Bystanders(venue.discord)
        bystanders.add(servers)
        if released:
            hand_to_release(venue.bot)
        await venue.start()
        await _until_ready(venue)
        await _until_quiet(venue)
        resident, meter = resident_bytes(venue.bot.pid), Meter(venue.bot.pid)
        async with _chatting(bystanders):
            await asyncio.sleep(seconds)
        await _until_quiet(venue)
        return resident, meter.bot_seconds / max(bystanders.lines, 1)


async def crowd(servers=10_000, tables=500, seconds=300, warm_up=30):
    """The tables of `scale` among servers that play nothing and chat at 1,000 lines a second"""
    shards = math.ceil(servers / SERVERS_A_SHARD)
    async with open_venue(latency=ROUND_TRIP, shards=shards) as venue:
        bystanders = Bystanders(venue.discord)
        await venue.seat(tables)
        bystanders.add(servers)
        async with _chatting(bystanders):
            starting = await _tap_while_shards_connect(venue)
            async with venue.playing(warm_up):
                timings, meter, lines = venue.measure(), Meter(venue.bot.pid), bystanders.lines
                await asyncio.sleep(seconds)
                return [
                    *starting,
                    *_verdicts(timings, venue),
                    *_load(timings, venue.discord.traffic, seconds),
                    Figure("Lines of chat a second", f"{(bystanders.lines - lines) / meter.seconds:.0f}"),
                    meter.read(),
                    Figure("Resident memory", f"{resident_bytes(venue.bot.pid) / MB:.0f} MB"),
                ]


async def _tap_while_shards_connect(venue):
    """Taps in DMs come through the first shard, so play begins as soon as that one has identified."""
    gateway = venue.discord.gateway
    patience = PATIENCE + gateway.shards * IDENTIFY_SECONDS
    async with asyncio.TaskGroup() as group:
        group.create_task(venue.start(patience))
        await venue.discord.until(lambda: gateway.sessions)
        timings, meter = venue.measure(), Meter(venue.bot.pid)
        async with venue.playing(warm_up=0):
            await _until_ready(venue, patience)
    answers = timings.answers
    unanswered, prompt = answers.count(math.inf), percentile(answers, 0.99) <= 0.25
    return [
        Figure("Until every shard is ready", f"{meter.seconds:.0f} s for {gateway.shards}"),
        Figure("Meanwhile, taps unanswered", f"{unanswered} of {len(answers)}", "none", not unanswered),
        Figure("Meanwhile, tap to answer", spread(answers), "99% in 250 ms", prompt),
    ]


@asynccontextmanager
async def _chatting(bystanders):
    async with asyncio.TaskGroup() as group:
        chat = group.create_task(bystanders.chat(LINES_A_SECOND))
        yield
        chat.cancel()


async def _until_ready(venue, patience=PATIENCE):
    async with asyncio.timeout(patience):
        while "Ready in" not in venue.bot.log:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def _until_quiet(venue):
    """Until the bot has done with its start, or with what it was sent."""
    async with asyncio.timeout(PATIENCE):
        while True:
            meter = Meter(venue.bot.pid)
            await asyncio.sleep(0.2)
            if not meter.bot_seconds:
                return
