"""A season as release 1.0 stored it, with every kind of log line and Undo entry."""

import gzip
import io

import pytest
from django.core.management import call_command

from scoresheet.models import Group, Match
from scoresheet.services.undo import next_to_undo
from tests.hosting.databases import on_sqlite
from tests.language.made_up import texts_of

from . import program
from .recorded import RELEASED, recorded

THEN = recorded("season")
pytestmark = on_sqlite


@pytest.fixture
def scorer(transactional_db, tmp_path):
    (file := tmp_path / "season").write_bytes(
        gzip.decompress((RELEASED / "1.0-season.sqlite3.gz").read_bytes())
    )
    call_command("restore", file, stdout=io.StringIO())
    return program.Scorer(Group.objects.get())


def read(scorer, path):
    return " ".join(texts_of(scorer.client.get(path).text))


def test_it_shows_its_old_lines_and_is_undone_step_by_step_as_the_release_undid_it(scorer):
    assert Match.objects.count() == len(THEN)
    for uid, then in THEN.items():
        match = Match.objects.get(uid=uid)
        assert program.state_of(match) == then["stored"]

        log = read(scorer, f"/m/{uid}/log")
        for text, news, _, _ in reversed(then["log"]):
            for words in filter(None, (text, news)):
                assert words in log
                log = log.partition(words)[2]

        scorer.match, scorer.noted = match, []
        names = [name for _, _, name, undoable in reversed(then["log"]) if undoable]
        for name, step in zip(names, then["undone"], strict=True):
            assert f"Undo {name}" in read(scorer, f"/m/{uid}/menu")
            scorer.undo()
            assert scorer.noted[-1] == step, f"after undoing {name}"
        assert next_to_undo(match) is None
