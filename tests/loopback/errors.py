"""Discord's refusals, by JSON error code."""

CODES = {
    10002: (404, "Unknown Application"),
    10003: (404, "Unknown Channel"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    10066: (404, "Unknown application command permissions"),
    30008: (400, "Maximum number of emojis reached"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40003: (400, "You are opening direct messages too fast"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "Maximum number of follow-up messages reached"),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by AutoMod"),
}


class ApiError(Exception):
    """An error response. A code from `CODES` brings its own status."""

    def __init__(self, code=0, status=None):
        usual_status, text = CODES.get(code, (400, "Error"))
        super().__init__(code)
        self.code = code
        self.status = status or usual_status
        self.body = {"code": code, "message": text}
        self.headers = {}


class TooFast(ApiError):
    def __init__(self, retry_after, *, is_global=False, code=0):
        super().__init__(code, 429)
        self.body |= {"retry_after": retry_after, "global": is_global}
        if not code:
            self.body["message"] = "You are being rate limited."
        # discord.py takes a 429 with no Via header for a ban, and gives up.
        self.headers = {
            "Via": "1.1 google",
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": "global" if is_global else "user",
        }
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


class Violation(ApiError):
    """A request that no state of the world could make right: a bug in the bot."""

    def __init__(self, field, reason, code=50035, status=None):
        super().__init__(code, status)
        self.reason = f"{field}: {reason}"
        errors = {"_errors": [{"code": "INVALID", "message": reason}]}
        for name in reversed(field.split(".")):
            errors = {name: errors}
        self.body["errors"] = errors
