"""Starting a new release on the data of the one before."""

import shutil
import subprocess

import pytest

from tests.servers import ROOT

from .databases import POSTGRESQL_URL, query, query_file
from .phones import Evening

pytestmark = pytest.mark.drill

NEXT_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("scoresheet", "{last}")]
    operations = [migrations.RunSQL("CREATE TABLE new_in_this_release (id integer)")]
"""


@pytest.fixture
def next_release(tmp_path):
    """The environment in which Cardzo has one more migration."""
    folder = shutil.copytree(ROOT / "scoresheet" / "migrations", tmp_path / "next_migrations")
    last = max(folder.glob("0*.py")).stem
    (folder / "9999_next.py").write_text(NEXT_MIGRATION.format(last=last))
    (tmp_path / "next_settings.py").write_text(
        'from cardzo.served import *\nMIGRATION_MODULES = {"scoresheet": "next_migrations"}'
    )
    return {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "next_settings"}


def dump_of(backup):
    if POSTGRESQL_URL:
        return subprocess.check_output(["pg_restore", "--file=-", backup], text=True)
    return str(query_file(backup, "SELECT name FROM sqlite_master UNION SELECT key FROM scoresheet_deal"))


def refusal_of(server):
    assert server.launch().process.wait(90) == 1
    return server.log


def test_serve_backs_up_before_it_migrates_and_the_old_release_then_keeps_off(
    server, new_server, next_release
):
    evening = Evening(server)
    evening.save(0)
    server.stop()
    upgraded = new_server(next_release, data_dir=server.data_dir, port=server.port).start()
    [backup] = (server.data_dir / "backups").iterdir()
    assert str(backup) in upgraded.log
    assert "deal-00000" in dump_of(backup)
    assert "new_in_this_release" not in dump_of(backup)
    assert query(server, "SELECT count(*) FROM new_in_this_release") == [(0,)]
    assert evening.shows_total_of([0])
    upgraded.stop()
    assert "written by a newer Cardzo" in refusal_of(server)


def test_without_a_backup_there_is_no_migration(server, new_server, next_release):
    server.stop()
    (server.data_dir / "backups").write_text("a file where the folder should be")
    assert "CommandError: Cannot" in refusal_of(new_server(next_release, data_dir=server.data_dir))
    assert query(server, "SELECT name FROM django_migrations WHERE name = '9999_next'") == []


def test_servers_that_start_together_migrate_once(new_server, tmp_path):
    shared = None if POSTGRESQL_URL else tmp_path
    servers = [new_server(data_dir=shared).launch() for _ in range(4)]
    assert len({server.wait().household_key() for server in servers}) == 1
    assert query(servers[0], "SELECT count(*) FROM django_migrations WHERE name = '0001_initial'") == [(1,)]
