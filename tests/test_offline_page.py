"""What a browser may keep for a year holds nothing of the device that asked for it."""

import pytest
from django.test import Client
from django.urls import reverse

from scoresheet.kit.files import kept_files
from scoresheet.release import release
from scoresheet.templatetags.scripts import imports_of

from .evenings import stored


@pytest.fixture
def served(settings):
    settings.WHITENOISE_USE_FINDERS = False


def test_offline_is_the_same_for_everyone_and_may_be_kept(served, owner, group):
    stored(group)
    ours, theirs = owner.get("/offline"), Client().get("/offline")
    assert ours.text == theirs.text
    assert ours["Cache-Control"] == "private, max-age=31536000, immutable"
    assert (ours["Vary"], dict(ours.cookies)) == ("Accept-Encoding", {})
    assert ours["ETag"] != theirs["ETag"]


def test_it_is_not_kept_while_its_files_have_no_lasting_names(client, db):
    assert client.get("/offline")["Cache-Control"] == "private, no-store"


def test_a_page_of_an_older_release_is_not_given_the_new_files(client, db):
    assert client.get(reverse("kept_files", args=[release(), "en"])).json() == kept_files()
    assert client.get(reverse("kept_files", args=["older", "en"])).status_code == 404


def test_a_phone_keeps_what_its_screens_load_and_nothing_of_the_others(db):
    kept = {url.removeprefix("/static/") for url in kept_files()}
    assert {"js/twin/answer.js", "js/offline/saving.js", "js/win.js", "css/our-rules.css"} <= kept
    assert not {"js/import-preview.js", "css/review.css"} & kept


def test_a_module_that_is_named_only_for_its_types_is_not_loaded(settings, tmp_path):
    (tmp_path / "static").mkdir()
    (tmp_path / "static/a.js").write_text('/** @type {import("./types.js").T} */\nawait import("./late.js");')
    (tmp_path / "static/late.js").write_text("")
    settings.ASSETS_DIR = tmp_path
    assert (imports_of("a.js"), imports_of("a.js", ever=True)) == ([], ["late.js"])
