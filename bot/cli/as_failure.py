"""Turning a bad setting or an unusable database into a `Failure`."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.failure import Failure
from bot.env_file import BadSetting
from bot.store.db.schema import Unusable


@contextmanager
def as_failure() -> Iterator[None]:
    try:
        yield
    except (BadSetting, Unusable) as error:
        raise Failure(error) from None
