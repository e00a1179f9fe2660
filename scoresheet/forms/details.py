"""A match's title, note and date."""

from datetime import UTC, datetime
from typing import Any

from django import forms
from django.utils import timezone

from ..models import Match
from ..rules import Refused
from ..rules.messages import Sentence, grouped
from ..text import review as words
from ..text import say
from ..transfer.bounds import MAX_NOTE
from ..transfer.dates import check_played
from ..transfer.record import MAX_TITLE
from .zones import phone_zone


def shown_details(match: Match) -> dict[str, str]:
    """The form's values. Each comes twice, so that a save can tell what was edited from what was shown."""
    started = match.started_at.astimezone(UTC).replace(tzinfo=None).isoformat("T", "minutes")
    shown = {"title": match.title, "note": match.note, "started_at": started}
    return shown | {f"was_{name}": value for name, value in shown.items()}


class DetailsForm(forms.Form):
    title = forms.CharField(required=False, widget=forms.TextInput({"maxlength": MAX_TITLE}))
    note = forms.CharField(required=False, widget=forms.Textarea({"rows": 3}))
    started_at = forms.CharField(required=False, widget=forms.TextInput({"type": "datetime-local"}))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.error_messages["null_characters_not_allowed"] = say(words.NOT_TEXT())

    def clean_title(self) -> str:
        return _at_most(" ".join(self.cleaned_data["title"].split()), MAX_TITLE, words.LONG_TITLE)

    def clean_note(self) -> str:
        note = "\n".join(self.cleaned_data["note"].splitlines())
        return _at_most(note, MAX_NOTE, words.LONG_NOTE) if self._edited("note") else note

    def clean_started_at(self) -> str:
        if not self._edited("started_at"):
            return ""
        try:
            typed = datetime.fromisoformat(self.cleaned_data["started_at"])
            moment = typed.replace(tzinfo=typed.tzinfo or phone_zone(self.data)).astimezone(UTC)
            return check_played(moment, timezone.now()).isoformat()
        except Refused as refusal:
            raise forms.ValidationError(say(refusal)) from None
        except (ValueError, OverflowError):
            raise forms.ValidationError(say(words.NOT_A_MOMENT())) from None

    def edits(self) -> dict[str, Any]:
        """Only what was edited, so that another phone's change to the rest holds."""
        return {name: value for name, value in self.cleaned_data.items() if self._edited(name)}

    def _edited(self, name: str) -> bool:
        return name in self.data and self.data[name] != self.data.get(f"was_{name}")


def _at_most(text: str, longest: int, refusal: Sentence) -> str:
    if len(text) > longest:
        raise forms.ValidationError(say(refusal(longest=grouped(longest), length=grouped(len(text)))))
    return text
