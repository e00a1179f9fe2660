from collections.abc import Mapping
from typing import Any

from .messages import Message


class Refused(ValueError):
    """Input that cannot be taken: a code with values. `seat` says whose input it is about."""

    def __init__(self, message: str, *, seat: int | None = None) -> None:
        super().__init__(message)
        self.message, self.seat = message, seat

    @property
    def code(self) -> str:
        """Empty if a program raised it with words of its own."""
        return self.message.code if isinstance(self.message, Message) else ""

    @property
    def values(self) -> Mapping[str, Any]:
        return self.message.values if isinstance(self.message, Message) else {}
