"""Keeping discord.py from repeating a request that may have been carried out, and that takes no nonce."""

import aiohttp

_SERVER_ERROR = 500


class Unanswered(aiohttp.ClientError):
    """The request may or may not have been carried out. discord.py passes this on without another try."""


async def threads_once(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """An aiohttp middleware. discord.py tries again after a 5xx or a reset, which could make two threads."""
    if not (request.method == "POST" and request.url.path.endswith("/threads")):
        return await send(request)
    try:
        response = await send(request)
    except OSError as error:
        raise Unanswered from error
    if response.status >= _SERVER_ERROR:
        response.close()
        raise Unanswered
    return response
