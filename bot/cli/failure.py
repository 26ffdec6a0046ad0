"""The error that ends a subcommand."""


class Failure(Exception):
    """An error that is shown with no traceback, so its message says what to do."""
