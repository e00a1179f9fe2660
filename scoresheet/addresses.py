"""The released name of `cardzo.addresses`."""

from cardzo.addresses import Listening, own_addresses

__all__ = ["Listening", "own_addresses"]
