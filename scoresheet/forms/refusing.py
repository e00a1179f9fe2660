"""Django forms whose fields are read by the rules' own functions, so that a refusal is the field's error."""

from collections.abc import Callable
from typing import Any

from django import forms

from ..rules import Refused


class _RefusedValue(forms.ValidationError):
    def __init__(self, refusal: Refused) -> None:
        super().__init__(str(refusal), refusal.code)
        self.refusal = refusal


class ReadWith(forms.Field):
    """`read` turns the field's text into its value, or raises Refused."""

    def __init__(self, read: Callable[[str], Any]) -> None:
        super().__init__(required=False)
        self.read = read

    def to_python(self, value: Any) -> Any:
        try:
            return self.read(value or "")
        except Refused as refusal:
            raise _RefusedValue(refusal) from None


class RefusingForm(forms.Form):
    def checked(self) -> dict[str, Any]:
        """The cleaned data. Raises the first field's refusal, which says what to mend."""
        for errors in self.errors.as_data().values():
            raise errors[0].refusal if isinstance(errors[0], _RefusedValue) else errors[0]
        return self.cleaned_data
