"""The exception for anything that is not allowed."""


class Refused(Exception):
    """Nothing changed. `reason` names the message `refused-<reason>`, and `facts` fill it in."""

    def __init__(self, reason: str, **facts: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
