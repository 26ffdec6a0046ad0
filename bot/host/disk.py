"""How much free space the database's disk must have."""

MEGABYTE = 10**6
SPARE_BYTES = 50 * MEGABYTE
"""With less than this, the disk counts as nearly full."""


def needed_to_copy(size: int) -> int:
    """The free bytes for a backup or an upgrade: one copy of the database, and as much again for moves."""
    return 2 * size + SPARE_BYTES
