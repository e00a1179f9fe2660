"""The file that an import form brings."""

import base64
import hashlib
import zlib
from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, QueryDict
from django.middleware.csrf import get_token

from ..rules import Refused
from ..text.transfer.files import FILE_AND_TEXT, FILE_CUT_SHORT, HOUSEHOLD_TOO_LARGE
from ..transfer.sizes import MAX_FILE, MB, check_size
from ..transfer.source import Source
from .zones import zone_field

MAX_REQUEST = MAX_FILE + MB
_MOST_UNPACKED = 50 * MB  # release 1.0 packed files up to this size
_NOT_CHOICES = ("csrfmiddlewaretoken", "token", "text", "content", "kept")


@dataclass(frozen=True)
class Sent:
    source: Source
    name: str = ""  # of the file; pasted text has none


class UploadForm(forms.Form):
    file = forms.FileField(required=False, allow_empty_file=True)  # the reader says that it is empty
    text = forms.CharField(required=False, strip=False)  # an empty first row or cell counts

    def sent(self) -> Sent | None:
        self.full_clean()
        file, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if not file:
            return Sent(Source.of(pasted.encode())) if pasted.strip() else None
        if pasted.strip():
            raise Refused(FILE_AND_TEXT())
        check_size(file.size, MAX_FILE, HOUSEHOLD_TOO_LARGE)
        return Sent(Source(file.size, lambda: file.chunks(MB)), file.name)


def sent_with(request: HttpRequest) -> Sent | None:
    return UploadForm(request.POST, request.FILES).sent()


def chosen_fields(request: HttpRequest) -> QueryDict:
    """The form without its file and its tokens, and with the phone's zone."""
    fields = request.POST.copy()
    for name in _NOT_CHOICES:
        fields.pop(name, None)
    fields["zone"] = zone_field(request)
    return fields


def browser_mark(request: HttpRequest) -> str:
    """The same for every request of one browser, whether or not it holds a household."""
    get_token(request)  # gives it a CSRF secret if it has none
    return hashlib.sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()


def pack(data: bytes) -> str:
    """For a file that travels in the preview's form."""
    return base64.urlsafe_b64encode(zlib.compress(data, 3)).decode()


def unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed), _MOST_UNPACKED + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        raise Refused(FILE_CUT_SHORT())
    return data
