import logging

import pytest


@pytest.fixture(autouse=True)
def no_message_is_missing_a_variable(caplog):
    yield
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
