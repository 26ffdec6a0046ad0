"""Discord's limits on a list of slash commands."""

from tests.loopback.components import check_length
from tests.loopback.errors import Violation

MOST_CHARACTERS = 8000


def check_commands(commands):
    check_length("commands", commands, 0, 100)
    for index, command in enumerate(commands):
        if _checked_size(str(index), command) > MOST_CHARACTERS:
            raise Violation(str(index), f"Command exceeds maximum size ({MOST_CHARACTERS}).")


def size_of(command):
    return _checked_size(command["name"], command)


def _checked_size(path, node):
    """Of a command, group or option, counting the longest translation of each field."""
    size = _longest(path, node, "name", 32) + _longest(path, node, "description", 100)
    options, choices = node.get("options") or (), node.get("choices") or ()
    check_length(f"{path}.options", options, 0, 25)
    check_length(f"{path}.choices", choices, 0, 25)
    for index, choice in enumerate(choices):
        size += _longest(f"{path}.choices.{index}", choice, "name", 100) + len(str(choice["value"]))
    return size + sum(_checked_size(f"{path}.options.{index}", each) for index, each in enumerate(options))


def _longest(path, node, field, most):
    longest = max([node.get(field) or "", *(node.get(f"{field}_localizations") or {}).values()], key=len)
    check_length(f"{path}.{field}", longest, 0, most)
    return len(longest)
