"""How big the seeded runs are: small in `make test`, and in full in `make test-long`."""

import os

LONG = bool(os.environ.get("UNO_TEST_LONG"))


def sized(usual, *, long):
    return long if LONG else usual
