"""Previews, their questions and warnings, and what is said of a file that cannot be read."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from scoresheet import access
from tests.evenings import post
from tests.servers import ROOT
from tests.transfer.pages import form_of
from tests.transfer.scoring import as_bytes

from .reader import Reader

pytestmark = pytest.mark.usefixtures("made_up_language")
FIXTURES = ROOT / "tests" / "fixtures"
HOUSEHOLD = json.loads((FIXTURES / "released" / "1.0.json").read_text("utf-8"))
UNREADABLE = [
    *(b"", b"%PDF-1.7", b"PK\x03\x04", b"\x89PNG\r\n\x1a\n", b"\xff\xfe\x00", b"{", b"[]", b'{"cardzo": 99}'),
    *(
        b"Anna,Ben\n",
        b"Anna\n5\n",
        b"Anna,Anna\n5,0\n",
        b"Anna,Ben\n5,many\n",
        b"Anna,Ben\n-5,0\n",
        b"5,0\n0,7\n",
    ),
    *(b"Anna,Ben\n99999999,0\n", b"Zo\xeb,Ben\n5,0\n", b'Anna,Ben\n"5,0\n', b"Anna,5,0\nBen,0,7\n"),
]


@pytest.fixture
def reader(group):
    """A file's name and an encoding's id stay as they are."""
    return Reader("scores utf", {access.HOUSEHOLDS_COOKIE: group.key})


def bring_in(reader, content):
    """The file's words are the user's."""
    data = as_bytes(content)
    words = re.findall(r"[^\W\d_]+", f"{data.decode('latin-1')} {data.decode(errors='ignore')}")
    reader.users_words = list({*reader.users_words, *words})
    file = SimpleUploadedFile("scores", data)
    page = post(reader, reverse("import_upload"), {"file": file}, follow=True)
    reader.post(page.request["PATH_INFO"], form_of(page) | {"confirm": ""}, follow=True)
    reader.get(page.request["PATH_INFO"])  # now it is here already


def test_every_sample_sheet(reader):
    for path in sorted((FIXTURES / "sheets").iterdir()):
        bring_in(reader, path.read_bytes())
    assert {200, 302} <= reader.statuses
    reader.assert_all_was_translated()


def test_files_that_cannot_be_read(reader):
    for content in UNREADABLE:
        bring_in(reader, content)
    assert 422 in reader.statuses
    reader.assert_all_was_translated()


def test_a_household_file_and_a_match_file_whole_and_with_each_field_spoilt(reader):
    match = {"cardzo": 1, **HOUSEHOLD["matches"][0]}
    for content in [match, HOUSEHOLD, *({**match, field: [-1]} for field in match)]:
        bring_in(reader, json.dumps(content, ensure_ascii=False).encode())
    reader.assert_all_was_translated()
