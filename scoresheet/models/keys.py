"""The random strings in links and addresses."""

import secrets


def new_key() -> str:
    """The secret in a link: 144 random bits."""
    return secrets.token_urlsafe(18)


def new_id() -> str:
    """Names a thing and opens nothing."""
    return secrets.token_hex(8)
