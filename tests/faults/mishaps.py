"""Outages and hung requests. Each is entered once it has taken hold, and is over when it is left."""

import asyncio
from contextlib import asynccontextmanager, suppress

from tests.loopback.faults import Reset

OUTAGE_SECONDS = (0.3, 0.8)
HANG_SECONDS = (1.2, 2.4)
"""Longer than the hurried bot waits for a request, so one may land on top of its own retry."""


@asynccontextmanager
async def gateway_outage(club, rng):
    """Taps go on. They arrive late if the bot can resume, and never if it is refused and begins afresh."""
    gateway = club.discord.gateway
    resumes, seconds, gateway.refusing = gateway.resumes, rng.uniform(*OUTAGE_SECONDS), rng.random() < 0.5
    gateway.drop(seconds)
    await asyncio.sleep(seconds * 0.9)
    club.figures["gateway outages"] += 1
    yield
    gateway.refusing = False
    if club.bot.running:
        await club.until(lambda: gateway.connected)
        ending = "a resume" if gateway.resumes > resumes else "a new session"
        club.figures[f"gateway outages that ended in {ending}"] += 1


@asynccontextmanager
async def rest_outage(club, rng):
    """Every request fails, at least until the bot has said that Discord is down."""
    began, ended = "Discord is not answering requests", "Discord is answering requests again"
    start = len(club.bot.log)
    fault = club.discord.fault(times=None, **rng.choice([{"status": 503}, {"reset": True}]))
    await asyncio.sleep(rng.uniform(*OUTAGE_SECONDS))
    await club.until(lambda: began in club.bot.log[start:])
    club.figures["REST outages"] += 1
    yield
    club.discord.faults.remove(fault)
    club.figures["requests failed in REST outages"] += fault.hits
    if club.bot.running:
        await club.until(lambda: ended in club.bot.log[start:])
        club.figures["REST outages that the bot saw end"] += 1


@asynccontextmanager
async def hung_requests(club, rng):
    """For a while, half of the requests hang. Of those, half land after all: at the latest, at a kill."""
    killed, hanging = asyncio.Event(), set()

    async def hang(request):
        hanging.add(task := asyncio.current_task())
        with suppress(TimeoutError):
            await asyncio.wait_for(killed.wait(), rng.uniform(*HANG_SECONDS))
        hanging.remove(task)
        if rng.random() < 0.5:
            raise Reset
        club.figures["hung requests that landed late"] += 1

    fault = club.discord.fault(times=None, when=lambda request: rng.random() < 0.5, hook=hang)
    await asyncio.sleep(rng.uniform(*OUTAGE_SECONDS))
    await club.until(lambda: fault.hits)
    club.discord.faults.remove(fault)
    club.figures["hung requests"] += fault.hits
    yield
    if not club.bot.running:
        killed.set()
    await club.until(lambda: not hanging)


MISHAPS = {"a gateway outage": gateway_outage, "a REST outage": rest_outage, "hung requests": hung_requests}
