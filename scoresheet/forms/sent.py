"""Forms for which a field that was left out differs from one that was left empty."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from django.http import QueryDict

from .refusing import ReadWith, RefusingForm


def ticked(text: str) -> bool:
    """Reads a field that counts by being there, whatever it holds."""
    return True


class SentForm(RefusingForm):
    """It has only those of the fields in `readers` that were sent."""

    readers: ClassVar[Mapping[str, Callable[[str], Any]]] = {}

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.fields.update({name: ReadWith(read) for name, read in self.readers.items() if name in data})
