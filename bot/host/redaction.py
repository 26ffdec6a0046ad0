"""Taking tokens out of text that the host may show to others."""

import re

# An interaction's token is in the path of its requests, which errors quote. It is "interaction:…" in base 64.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+|aW50ZXJhY3Rpb246[\w-]+")


def without_tokens(text: str, bot_token: str) -> str:
    return _INTERACTION_TOKEN.sub(r"\1[token]", text.replace(bot_token, "[token]") if bot_token else text)
