"""Large files are streamed, and take turns. How fast that is, `scripts/bench --files` measures."""

import json
import threading
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from scoresheet.models import HeavyTurn, Match, Upload, new_key
from scoresheet.rules import HouseRules, Refused
from scoresheet.services import exporting, heavy, importing
from scoresheet.services.starting import start_match
from scoresheet.services.summaries import rebuild_summaries
from scoresheet.transfer.empty_cells import without_empty_cells
from scoresheet.transfer.json_export import household_text
from scoresheet.transfer.match_file import JsonFile, read_json
from scoresheet.transfer.sizes import MB
from scoresheet.views import waiting

from ..evenings import STANDARD, stored
from .pages import confirm, form_of, upload
from .scoring import standings, workbook
from .test_fuzzing import spliced
from .test_import_steps import choose, household, submit
from .test_workbooks import RIGHT, ROWS, rewritten

TEXT = json.dumps(household({"title": 'Zoë "🎲"', "id": 12345}, {}, people=["Anna"]), indent=1)


def padded(size):
    """Three matches, with enough space between them to make a file of this size."""
    return json.dumps(household({}, {}, {"title": "Zoë"}), ensure_ascii=False).replace(
        '}, {"cardzo', "}," + " " * (size // 2) + '{"cardzo'
    )


def finish_jobs():
    for thread in threading.enumerate():
        if thread.name == "imports":
            thread.join(60)


def reloaded(client, page):
    assert (page.status_code, page.headers["Refresh"]) == (202, "1")
    finish_jobs()
    return client.get(page.request["PATH_INFO"])


def read_in_pieces(text, size):
    try:
        file = JsonFile(lambda: (text[start : start + size] for start in range(0, len(text), size)))
        return file.root, list(file.records())
    except Refused as refusal:
        return str(refusal)


@settings(max_examples=200)
@given(spliced(TEXT.encode()) | st.just(TEXT.encode()), st.integers(1, 60))
def test_json_reads_and_fails_the_same_wherever_its_pieces_end(data, size):
    text = data.decode(errors="replace")
    assert read_in_pieces(text, size) == read_in_pieces(text, len(text))


def test_a_fault_between_matches_names_its_line_and_column():
    with pytest.raises(Refused, match="Line 2, column 17: This is not JSON"):
        read_json('{"cardzo": 1,\n "matches": [{} {}]}')


def test_a_browser_sees_a_large_file_wait_for_its_turn_and_then_come_in(transactional_db, owner, group):
    other = heavy.Turn()
    assert other.take()
    page = choose(owner, padded(3 * MB))
    assert "Yours is waiting its turn" in page.text
    other.release()
    preview = reloaded(owner, reloaded(owner, page))
    assert "3 matches to add" in preview.text

    assert other.take()
    page = submit(owner, preview, confirm="")
    assert not Match.objects.exists()
    # As if the process that was storing it had died.
    Upload.objects.update(starts=1, done=1, total=3)
    assert "Saved 1 of 3 matches" in owner.get(page.request["PATH_INFO"]).text
    HeavyTurn.objects.update(until=timezone.now() - timedelta(seconds=1))
    assert "Added 3 matches." in reloaded(owner, reloaded(owner, page)).text
    assert (group.matches.latest("pk").title, other.take()) == ("Zoë", True)


def test_a_program_imports_a_file_past_the_old_limit_in_two_posts(owner, group):
    preview = upload(owner, padded(52 * MB))
    assert len(form_of(preview)["content"]) < 100
    assert "Added 3 matches." in confirm(owner, preview).text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_large_file_may_be_in_any_encoding(owner, group, encoding):
    confirm(owner, upload(owner, padded(3 * MB).encode(encoding)))
    assert group.matches.latest("pk").title == "Zoë"


def test_a_large_file_that_was_cut_off_adds_nothing(owner):
    assert "This is not JSON" in upload(owner, padded(3 * MB)[:-30]).text


def test_turns_link_rematches_and_write_true_summaries(group, monkeypatch):
    monkeypatch.setattr(importing, "TURN_ROWS", 90)
    matches = [{"rematchOf": f"match-{number - 1}"} for number in range(5)]
    added = importing.import_household(group, read_json(json.dumps(household(*matches))))
    assert [match.rematch_of for match in group.matches.order_by("pk")] == [None, *added[:-1]]
    assert rebuild_summaries() == (5, 0)


def test_a_replaced_match_goes_to_the_bin_as_the_new_one_comes(group):
    old = stored(group)
    [new] = importing.import_household(group, read_json(json.dumps(household({}))), {"match-0": old.origin})
    assert list(group.matches.filter(binned_at=None)) == [new]


@pytest.fixture
def large(group, monkeypatch):
    """The address of an export of several batches."""
    for _ in range(3):
        stored(group, rows=STANDARD)
    monkeypatch.setattr(exporting, "BATCH_ROWS", 10)
    monkeypatch.setattr(waiting, "BROWSER_SECONDS", 0)
    return reverse("export_household", args=[group.pk])


def test_a_large_export_is_streamed_and_holds_the_turn_until_it_ends(owner, group, large):
    first = owner.get(large)
    second = owner.get(large, headers={"Accept": "text/html"})
    assert (first.streaming, second.status_code, second.headers["Refresh"]) == (True, 503, "1")
    assert first.getvalue().decode() == household_text(exporting.household_of(group))
    assert heavy.Turn().take()


def test_a_full_disk_does_not_stop_an_export(owner, large, monkeypatch):
    def full(_):
        raise OperationalError

    monkeypatch.setattr(heavy.Turn, "take", full)
    assert len(json.loads(owner.get(large).getvalue())["matches"]) == 3


def test_only_two_requests_of_a_process_wait_or_work(db, monkeypatch):
    monkeypatch.setattr(heavy.Turn, "take", lambda _: True)
    with heavy.turn(0), heavy.turn(0), ExitStack() as third, pytest.raises(heavy.Busy):
        third.enter_context(heavy.turn(0))


def test_a_workbook_is_heavy_by_what_it_unpacks_to(owner, monkeypatch):
    monkeypatch.setattr(waiting, "PROGRAM_SECONDS", 0)
    book = rewritten(
        workbook(Scores=ROWS), b"</sheetData>", (b"<row>" + b"<c/>" * 999 + b"</row>") * 200 + b"</sheetData>"
    )
    assert upload(owner, book).status_code == 200
    assert heavy.Turn().take()
    assert [upload(owner, each).status_code for each in (book, workbook(Scores=ROWS))] == [503, 200]


@pytest.mark.parametrize(
    ("xml", "left"),
    [
        ('<row><c><v>1</v></c><c s="2"/> <c></c></row>', "<row><c><v>1</v></c></row>"),
        ('<row><c r="A1"/><c r="B1"><v>1</v></c></row>', '<row><c r="B1"><v>1</v></c></row>'),
        ('<x:row r="1"><x:c/></x:row><x:row r="2"/>', ""),
        ("<row><c/></row><row><c/><c><v>1</v></c></row>", "<row></row><row><c/><c><v>1</v></c></row>"),
    ],
)
def test_empty_cells_go_unless_a_later_one_is_placed_by_them(xml, left):
    cut, _ = without_empty_cells(f"<sheetData>{xml}</sheetData>".encode())
    assert cut.decode() == f"<sheetData>{left}</sheetData>"


def test_formatted_empty_cells_change_no_score():
    book = rewritten(workbook(Scores=ROWS), b"</row>", b'<c s="0"/>' * 500 + b"</row>")
    assert standings(book) == RIGHT


def test_the_longest_team_that_can_sit_down_goes_out_and_in(owner, group):
    team = [f"{number:02}".ljust(40, "x") for number in range(39)]
    start_match(group, new_key(), [team, ["Anna"]], HouseRules())
    [record] = read_json(owner.get(reverse("export_household", args=[group.pk])).text).matches
    assert record.members[0] == team
