"""Recognising a person who comes back, without keeping their id."""

from hashlib import blake2b


def fingerprint(user_id: int | None, purpose: str) -> bytes:
    """A one-way hash. Those for different purposes cannot be matched with each other."""
    return blake2b(f"{purpose}/{user_id}".encode(), digest_size=16).digest()
