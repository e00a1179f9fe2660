import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from .databases import on_postgresql, on_sqlite, query_file
from .phones import Evening

pytestmark = pytest.mark.drill


@pytest.fixture
def evening(server, tmp_path):
    """Two deals, a backup, and a third deal."""
    evening = Evening(server)
    evening.save(0)
    evening.save(1)
    evening.backup = tmp_path / "my backup #1?.sqlite3"
    server.manage("backup", evening.backup)
    evening.save(2)
    return evening


def saved_during(evening, *command):
    """The deals acknowledged while the command ran."""
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(evening.server.manage, *command)
        for number in range(3, 1900):
            assert evening.save(number).status == 200
            if running.done():
                break
        running.result()
    return range(3, number + 1)


def deals_in(file):
    return [int(key.removeprefix("deal-")) for (key,) in query_file(file, "SELECT key FROM scoresheet_deal")]


@on_sqlite
def test_a_backup_taken_while_deals_pour_in_restores_on_another_install(server, new_server, tmp_path):
    evening = Evening(server)
    evening.save(0)
    acknowledged = saved_during(evening, "backup", tmp_path / "copy")
    assert [(file.name, file.stat().st_mode & 0o777) for file in tmp_path.iterdir()] == [("copy", 0o600)]

    server.stop()
    evening.server = other = new_server(port=server.port)
    assert "Restored 1 match " in other.manage("restore", tmp_path / "copy").stdout
    other.start()
    restored = evening.stored()
    assert restored == [0, *acknowledged][: len(restored)] != []
    assert evening.shows_total_of(restored)


@on_sqlite
def test_a_restore_under_a_running_server_sets_the_present_data_aside(server, evening):
    assert evening.shows_total_of([0, 1, 2])
    said = server.manage("restore", evening.backup).stdout
    [aside] = (server.data_dir / "backups").iterdir()
    assert str(aside) in said
    assert evening.stored() == [0, 1]
    assert evening.save(30).status == 200
    assert evening.shows_total_of([0, 1, 30])

    server.manage("restore", aside)
    assert evening.shows_total_of([0, 1, 2])


@on_sqlite
def test_a_deal_saved_during_a_restore_is_in_the_data_or_in_what_was_set_aside(server, evening):
    acknowledged = {0, 1, 2, *saved_during(evening, "restore", evening.backup)}
    [aside] = (server.data_dir / "backups").iterdir()
    assert {*deals_in(aside), *evening.stored()} == acknowledged


@on_sqlite
@pytest.mark.parametrize(("start", "end"), [(0, 1400), (10_000, None), (60_000, 120_000)])
def test_a_ruined_database_is_set_aside_and_replaced(server, evening, start, end):
    server.stop()
    live = server.data_dir / "cardzo.sqlite3"
    query_file(live, "PRAGMA wal_checkpoint(TRUNCATE)")
    ruin = bytearray(live.read_bytes())
    ruin[start:end] = b"scribbled over".ljust((end or start) - start, b"!")
    live.write_bytes(ruin)
    server.manage("restore", evening.backup)
    assert any(b"scribbled over" in file.read_bytes() for file in (server.data_dir / "backups").iterdir())
    server.start()
    assert evening.stored() == [0, 1]


@on_sqlite
def test_a_file_that_is_no_sound_backup_changes_nothing(server, evening, tmp_path):
    def altered(name, sql):
        query_file(shutil.copy(evening.backup, tmp_path / name), sql)

    whole = evening.backup.read_bytes()
    (tmp_path / "empty").touch()
    (tmp_path / "text").write_text("Anna,Ben\n87,0\n" * 50)
    (tmp_path / "cut short").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "blotted").write_bytes(whole[:-20_000] + bytes(20_000))
    altered("another app", "DROP TABLE scoresheet_match")
    altered("rows missing", "DELETE FROM scoresheet_player")
    altered("newer", "INSERT INTO django_migrations VALUES (99, 'scoresheet', '9999_later', '2099-01-01')")
    reasons = dict.fromkeys(
        ["empty", "text", "cut short", "blotted", "another app", "rows missing"], "not a sound"
    )
    for name, reason in (reasons | {"newer": "newer Cardzo", "absent": "no file"}).items():
        done = server.manage("restore", tmp_path / name, check=False)
        assert done.stderr.startswith("CommandError"), name
        assert reason in done.stderr
    assert evening.stored() == [0, 1, 2]


@on_sqlite
def test_a_backup_replaces_a_file_only_when_told_and_never_the_database(server, evening, tmp_path):
    assert "exists" in server.manage("backup", evening.backup, check=False).stderr
    assert deals_in(evening.backup) == [0, 1]
    server.manage("backup", evening.backup, "--overwrite")
    assert deals_in(evening.backup) == [0, 1, 2]
    for target, reason in [
        (server.data_dir / "cardzo.sqlite3", "the database itself"),
        (tmp_path, "is a folder"),
        (tmp_path / "absent" / "copy", "Cannot write"),
    ]:
        assert reason in server.manage("backup", target, "--overwrite", check=False).stderr


@on_sqlite
def test_an_install_with_no_database_gives_no_empty_backup(new_server, tmp_path):
    assert "no database" in new_server().manage("backup", tmp_path / "copy", check=False).stderr
    assert list(tmp_path.iterdir()) == []


@on_postgresql
def test_a_backup_of_postgresql_comes_back_with_pg_restore(server, evening):
    assert "pg_restore" in server.manage("restore", evening.backup, check=False).stderr
    server.stop()
    options = ["--clean", "--if-exists", "--no-owner", "--single-transaction"]
    subprocess.run(
        ["pg_restore", *options, "--dbname", server.env["DATABASE_URL"], evening.backup], check=True
    )
    server.start()
    assert evening.stored() == [0, 1]
