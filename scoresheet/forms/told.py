"""What a page says that it showed the table."""

from collections.abc import Iterable

from ..rules import Seat
from ..services.foretelling import Told
from .numbers import row_ids
from .sent import SentForm, ticked


class ToldForm(SentForm):
    readers = {"winners": row_ids, "revision": str, "only_asking": ticked}

    def told(self) -> Told:
        return Told(**self.checked())


TOLD_FIELDS = tuple(ToldForm.readers)


def winners_field(winners: Iterable[Seat]) -> str:
    return ",".join(str(seat.id) for seat in winners)
