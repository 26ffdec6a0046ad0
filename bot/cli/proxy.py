"""Reaching Discord through the proxy in HTTPS_PROXY."""

from functools import cache
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
from yarl import URL

from bot.cli.failure import Failure


@cache
def proxy_for(target: URL) -> URL | None:
    """Only for encrypted connections, so that the proxy never sees the token."""
    proxies = getproxies_environment()
    if "https" not in proxies or target.scheme not in ("https", "wss"):
        return None
    if proxy_bypass_environment(f"{target.host}:{target.port}", proxies):
        return None
    written = proxies["https"].strip()
    try:
        proxy = URL(written if "://" in written else f"http://{written}")
        if proxy.scheme in ("http", "https") and proxy.host and proxy.port:
            return proxy
    except ValueError:
        pass
    raise Failure("HTTPS_PROXY must look like http://host:port; mend it, or set NO_PROXY=* to do without.")


async def through_proxy(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """An aiohttp middleware. It chooses by host, since NO_PROXY may name the API and not the gateway."""
    if proxy := proxy_for(request.url.origin()):
        request.update_proxy(proxy, None, None)
    return await send(request)
