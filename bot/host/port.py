"""The optional port, which serves `/health` and `/metrics`."""

import errno
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.env_file import BadSetting
from bot.host.heartbeat import Heartbeat
from bot.host.metrics import registry_for

log = logging.getLogger(__name__)

_ADVICE = {
    errno.EADDRINUSE: "another program is using that port; stop it, or change UNO_METRICS_PORT",
    errno.EACCES: "this user may not use that port; set UNO_METRICS_PORT to another, above 1023",
}


@asynccontextmanager
async def serving(heartbeat: Heartbeat, address: str, port: int) -> AsyncIterator[None]:
    """It answers from the event loop, so a bot that hangs gives no answer. Raises `BadSetting`."""

    async def health(request: web.Request) -> web.Response:
        problems = heartbeat.latest.problems  # only their names: a sentence may hold a path
        return web.Response(status=503 if problems else 200, text="\n".join(problems or ["ok"]) + "\n")

    app = web.Application()
    app.router.add_get("/health", health)
    app.router.add_get("/metrics", make_aiohttp_handler(registry_for(heartbeat)))
    log.addFilter(_is_our_fault)
    runner = web.AppRunner(app, logger=log, access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    site = web.TCPSite(runner, address, port)
    try:
        try:
            await site.start()
        except OSError as error:
            why = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            advice = _ADVICE.get(error.errno or 0, f"{why}; UNO_METRICS_ADDRESS must be this machine's")
            raise BadSetting(f"Cannot listen on {site.name}: {advice}.") from None
        log.info("Serving /health and /metrics on %s", site.name)
        yield
    finally:
        await runner.cleanup()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a malformed request as an error, and anyone could send a burst of those."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
