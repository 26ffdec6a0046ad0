"""How a subcommand gives up."""


class Failure(Exception):
    """Its message is shown as it is, with no traceback, so it says what to do."""
