import logging

import pytest

from bot.cli.logs import WithoutTokens


@pytest.mark.parametrize(
    ("text", "logged"),
    [
        ("Bot the.bot.token", "Bot [token]"),
        ("url='/api/v10/interactions/12/s3cret/callback'", "url='/api/v10/interactions/12/[token]/callback'"),
        ("PATCH /webhooks/12/s3cret/messages/@original", "PATCH /webhooks/12/[token]/messages/@original"),
        ("POST /webhooks/12/s3cret?wait=1", "POST /webhooks/12/[token]?wait=1"),
        ("{'token': 'aW50ZXJhY3Rpb246MTI6czNjcmV0'}", "{'token': '[token]'}"),
    ],
)
def test_tokens_are_taken_out_of_messages_and_tracebacks(text, logged):
    error = OSError(text)
    record = logging.makeLogRecord({"msg": "%s", "args": (text,), "exc_info": (OSError, error, None)})
    message, traceback = WithoutTokens("the.bot.token").format(record).splitlines()
    assert message.endswith(f": {logged}")
    assert traceback == f"OSError: {logged}"
