"""A browser's import: the file is kept, and no page is the answer to a post."""

from datetime import UTC, datetime, timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from scoresheet import access, limits
from scoresheet.models import Group, Match, Upload, new_key
from scoresheet.rules import Refused
from scoresheet.services import import_jobs, players, uploads
from scoresheet.services.people import merge_into, rename_person
from scoresheet.transfer.source import Source

from ..evenings import STANDARD, post, seat, stored, totals, winners
from ..review.season import person
from ..review.test_people import columns, everyone
from .pages import bring_in, form_of
from .scoring import as_bytes, sample
from .test_match_file import EVENING


def followed(client, response):
    assert response.status_code == 302
    return client.get(response.url)


def choose(client, content, **fields):
    file = SimpleUploadedFile("scores.csv", as_bytes(content))
    return followed(client, post(client, reverse("import_upload"), {"file": file, **fields}))


def submit(client, page, **fields):
    return followed(client, client.post(page.request["PATH_INFO"], form_of(page) | fields))


def household(*matches, people=()):
    numbered = [{**EVENING, "id": f"match-{number}", **match} for number, match in enumerate(matches)]
    return {"cardzo": 1, "people": [{"name": name} for name in people], "matches": numbered}


def exported(owner, group):
    return owner.get(reverse("export_household", args=[group.pk])).content


def test_a_sheet_is_previewed_stored_and_gone_back_to(owner, group):
    preview = choose(owner, sample("standard.csv"))
    assert not Match.objects.exists()
    assert submit(owner, preview, confirm="").request["PATH_INFO"] == group.matches.get().get_absolute_url()
    assert winners(group.matches.get()) == ["Anna"]
    assert "already here" in owner.get(preview.request["PATH_INFO"]).text


def test_a_refused_choice_keeps_the_file_and_the_other_choices(owner, group):
    refused = submit(owner, choose(owner, sample("standard.csv")), confirm="", day="March", title="Kept")
    assert (refused.status_code, form_of(refused)["title"]) == (422, "Kept")
    submit(owner, refused, confirm="", day="2026-03-01")
    assert group.matches.get().title == "Kept"


def test_a_file_that_cannot_be_decoded_is_tried_again_without_being_chosen_again(owner):
    refused = choose(owner, "あ｡,Noah\n40,0\n".replace("｡", "、").encode("cp932"))
    assert (refused.status_code, "scores.csv" in refused.text) == (422, True)
    again = followed(owner, owner.post(reverse("import_upload"), form_of(refused) | {"encoding": "cp932"}))
    assert (again.status_code, "あ、" in again.text) == (200, True)


@pytest.mark.parametrize(
    ("file", "says"), [({}, "This is not JSON"), ({"file": b"x"}, "both a file and pasted")]
)
def test_refused_text_is_back_in_its_box(owner, file, says):
    files = {name: SimpleUploadedFile("scores", content) for name, content in file.items()}
    page = followed(owner, post(owner, reverse("import_upload"), {"text": '{"cardzo": <b>', **files}))
    assert says in page.text
    assert "{&quot;cardzo&quot;: &lt;b&gt;</textarea>" in page.text


def test_only_the_browser_that_sent_a_file_sees_it_and_only_for_a_day(owner):
    address = choose(owner, EVENING).request["PATH_INFO"]
    assert "no longer here" in Client().get(address).text
    assert (
        "no longer here"
        in post(Client(), reverse("import"), {"content": f"kept.{Upload.objects.get().key}"}).text
    )
    Upload.objects.update(made_at=timezone.now() - timedelta(hours=25))
    assert "no longer here" in owner.get(address).text
    choose(owner, EVENING)
    assert Upload.objects.count() == 1


def test_kept_files_take_only_so_much_room(db, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_KEPT", 700)
    kept = [uploads.keep(Source.of(bytes(range(256))), "browser") for _ in range(3)]
    assert list(Upload.objects.order_by("pk")) == kept[1:]
    with pytest.raises(Refused, match="too large"):
        uploads.keep(Source.of(bytes(range(256)) + bytes(range(255, 0, -1))), "browser")


def test_changing_a_preview_is_no_new_import(owner, monkeypatch):
    monkeypatch.setitem(limits.PER_HOUR, "imports", 1)
    preview = choose(owner, sample("standard.csv"))
    changed = owner.post(preview.request["PATH_INFO"], form_of(preview), headers={"HX-Request": "true"})
    assert changed.status_code == 200
    assert post(owner, reverse("import_upload"), {"text": "Eve,Finn\n5,0"}).status_code == 429


def test_a_household_file_goes_where_the_preview_says(owner, group):
    stored(group, "Mum Dad")
    other = stored(Group.objects.create(), "Yan Zed").group
    owner.cookies[access.HOUSEHOLDS_COOKIE] = f"{group.key}.{other.key}"
    preview = choose(owner, household({}, {}))
    assert (form_of(preview)["household"], "Mum" in preview.text) == (str(group.pk), True)
    assert "Added 2 matches." in submit(owner, preview, confirm="", household=other.pk).text
    assert (group.matches.count(), other.matches.count()) == (1, 3)
    assert "Nothing to add" in submit(owner, preview, confirm="", household=other.pk).text


def test_an_import_that_stopped_offers_to_add_the_rest(owner, group, monkeypatch):
    preview = choose(owner, household({}, {}))
    with monkeypatch.context() as patch:
        patch.setattr(import_jobs, "import_in_turns", None)
        stopped = submit(owner, preview, confirm="")
    assert "Add the rest" in stopped.text
    assert "Added 2 matches." in submit(owner, stopped).text


def test_a_household_files_days_are_the_phones_and_none_is_to_come(owner, group):
    file = household({"startedAt": "2026-03-14"}, {"startedAt": "2099-12-24T12:00Z", "note": "x" * 2001})
    preview = choose(owner, file, zone="Pacific/Auckland 780")
    assert "2099 is in the future" in preview.text
    assert "Match 2: A note can have up to 2,000" in preview.text
    submit(owner, preview, confirm="")
    first, second = group.matches.order_by("pk")
    assert first.started_at == datetime(2026, 3, 13, 23, tzinfo=UTC)
    assert (second.started_at <= timezone.now(), len(second.note)) == (True, 2000)


def test_an_older_export_brings_back_nobody_who_was_renamed_or_merged(owner, group):
    erased = stored(group, "Benjamin Cara Dan", [(500, 0, 0)])
    typo = stored(group, "Ben Anan")
    older = exported(owner, group)
    merge_into(person(group, "Ben"), new_key(), person(group, "Benjamin").pk)
    rename_person(person(group, "Cara"), new_key(), "Carla")
    players.amend(typo, new_key(), seat(typo, "Anan"), ["Anna"], None)
    assert "Nothing to add" in bring_in(owner, older).text

    erased.delete()
    preview = choose(owner, older)
    assert "<bdi>Benjamin</bdi> is now <bdi>Ben</bdi>" in preview.text
    submit(owner, preview, confirm="")
    assert totals(group.matches.latest("pk")) == [("Ben", 500), ("Carla", 0), ("Dan", 0)]
    assert everyone(group) == ["Anna", "Ben", "Carla", "Dan"]


def test_a_match_that_seats_two_who_were_since_merged_keeps_both(owner, group):
    stored(group, "Anna Cara", [(5, 0)])
    stored(group, "Ben Cara", [STANDARD[0][:2]])
    merge_into(person(group, "Anna"), new_key(), person(group, "Ben").pk)
    submit(owner, choose(owner, household({}, people=["Anna", "Ben", "Eve"])), confirm="")
    assert columns(group.matches.latest("pk")) == ["Anna", "Ben", "Eve"]


def test_a_sheet_of_several_matches_is_stored_once_however_often_it_is_confirmed(owner, group):
    preview = choose(
        owner, "Date,Mum,Dad\n2026-03-01,510,0\nTotal,510,0\nDate,Mum,Dad\n2026-03-08,0,520\nTotal,0,520\n"
    )
    assert "Added 2 matches." in submit(owner, preview, confirm="").text
    submit(owner, preview, confirm="")
    assert [winners(match) for match in group.matches.order_by("started_at")] == [["Mum"], ["Dad"]]


def test_an_open_sheet_hears_of_a_rematch_that_a_file_brings(owner, group):
    bring_in(owner, household({"deals": []}))
    url = group.matches.get().get_absolute_url()
    assert "started a newer match" not in owner.get(url).text
    before = group.matches.get().revision
    bring_in(owner, household({"deals": []}, {"rematchOf": "match-0"}))
    assert group.matches.earliest("pk").revision != before
    assert "started a newer match" in owner.get(url).text
