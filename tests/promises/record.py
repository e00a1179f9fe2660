"""Records what a release promises. Run it in that release's checkout, with a name for the files:

PYTHONPATH=. python /path/to/record.py 1.0
"""

import gzip
import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import django

FOLDER = Path(__file__).resolve().parent.parent / "fixtures" / "released"


def write(path, content):
    """A line for each item, so that a difference is easy to read."""

    def lines(value, depth):
        if depth and isinstance(value, dict) and value:
            items = [f"{json.dumps(key)}: {lines(each, depth - 1)}" for key, each in value.items()]
            return "{\n" + ",\n".join(items) + "\n}"
        if depth and isinstance(value, list) and value:
            return "[\n" + ",\n".join(lines(each, depth - 1) for each in value) + "\n]"
        return json.dumps(value, ensure_ascii=False)

    path.write_text(lines(content, 2) + "\n", "utf-8")


def record(release):
    import library_program
    import program
    import surface
    from django.conf import settings
    from django.core.management import call_command

    from scoresheet.models import Group

    call_command("migrate", verbosity=0)
    write(FOLDER / f"{release}-surface.json", surface.surface())
    scorer = program.Scorer(Group.objects.create())
    answers = {"season": program.play_season(scorer)}
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(copy := settings.DATA_DIR / "season")])
    (FOLDER / f"{release}-season.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    histories = {
        match.uid: {
            "log": list(match.changes.order_by("id").values_list("text", "news", "name", "undoable")),
            "stored": program.state_of(match),
            "undone": program.undo_everything(scorer, match),
        }
        for match in scorer.group.matches.order_by("id")
    }
    write(FOLDER / f"{release}-season.json", histories)
    answers["functions"] = library_program.with_functions(Group.objects.create())
    answers["commands"] = library_program.with_commands(settings.DATA_DIR)
    answers["routes"] = library_program.with_the_other_routes(program.Scorer(Group.objects.create()))
    write(FOLDER / f"{release}-answers.json", answers)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    record(sys.argv[1])
