import json

import pytest

from bot.transport import lenient_json


def test_only_half_a_pair_is_replaced():
    frame = r'{"\udc00": ["cut \ud83d", "\ud83c\udccf🃏 \\ud83d \"", 1586068110534770704]}'
    assert lenient_json.loads(frame) == {"�": ["cut �", '🃏🃏 \\ud83d "', 1586068110534770704]}


def test_what_is_not_json_is_still_an_error():
    with pytest.raises(json.JSONDecodeError):
        lenient_json.loads("<html>")


@pytest.mark.parametrize("value", ["🃏", "cut \ud83d", 2**64, {1: "one"}])
def test_whatever_the_standard_library_would_send_is_sent(value):
    assert json.loads(lenient_json.dumps([value]).encode()) == json.loads(json.dumps([value]))
