from collections.abc import Sequence

from ..rules import Deal, Refused


class Conflict(Refused):
    """The match is no longer as this phone saw it. `kind` tells the phone which ways forward to offer."""

    def __init__(self, message: str, kind: str, arrived: Sequence[Deal] = (), same: str = "") -> None:
        super().__init__(message)
        self.kind, self.arrived = kind, arrived
        self.same = same  # the key of a stored deal that looks like the one refused
