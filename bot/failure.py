"""The error that ends a command of `uno-bot`."""


class Failure(Exception):
    """An error that the host is shown with no traceback, so its message says what to do."""
