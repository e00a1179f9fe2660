"""A database that is damaged, emptied or read-only."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.servers import MANAGE, Server

from .databases import administer, on_postgresql, on_sqlite, query_file
from .phones import Evening
from .test_backups import deals_in

pytestmark = pytest.mark.drill


def blot(file, table):
    [(page,)] = query_file(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"!" * 4096)


HARMS = {
    "blotted": lambda file: blot(file, "scoresheet_dealentry"),
    "cut short": lambda file: os.truncate(file, file.stat().st_size // 2),
    "emptied": lambda file: os.truncate(file, 0),
    "no database": lambda file: file.write_text("Anna,Ben\n" * 500),
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A data folder with one deal, as a crash leaves it, and a backup of it."""
    folder = tmp_path_factory.mktemp("played")
    with Server(data_dir=folder / "data") as server:
        Evening(server).save(0)
        server.manage("backup", folder / "good")
    return folder


@pytest.fixture
def install(played, new_server, tmp_path):
    shutil.copytree(played, tmp_path, dirs_exist_ok=True)
    install = new_server(data_dir=tmp_path / "data")
    install.file = install.data_dir / "cardzo.sqlite3"
    return install


def settle(file):
    query_file(file, "PRAGMA wal_checkpoint(TRUNCATE)")


@on_sqlite
@pytest.mark.parametrize("harm", HARMS)
def test_commands_name_the_damage_and_the_way_out_and_keep_the_good_backup(install, tmp_path, harm):
    good = (tmp_path / "good").read_bytes()
    settle(install.file)
    HARMS[harm](install.file)
    harmed = install.file.read_bytes()
    for command in (["backup", tmp_path / "good", "--overwrite"], ["links"], ["rebuild_summaries"]):
        done = install.manage(*command, check=False)
        assert done.returncode == 1, command
        assert all(words in done.stderr for words in (f"{install.file} is damaged", "restore FILE")), command
        assert "Traceback" not in done.stderr
    assert install.launch().process.wait(20) == 1
    assert f"{install.file} is damaged" in install.log
    assert ((tmp_path / "good").read_bytes(), install.file.read_bytes()) == (good, harmed)

    install.manage("restore", tmp_path / "good")
    assert deals_in(install.file) == [0]


@on_sqlite
def test_an_emptied_database_keeps_its_latest_writes_and_can_be_put_aside_for_a_new_one(install, tmp_path):
    latest = install.data_dir / "cardzo.sqlite3-wal"
    writes = latest.read_bytes()
    HARMS["emptied"](install.file)
    refusal = install.manage("migrate", check=False).stderr
    assert ("has been emptied" in refusal, "Traceback" in refusal) == (True, False)
    assert latest.read_bytes() == writes != b""
    for file in install.data_dir.glob("cardzo.sqlite3*"):
        file.rename(tmp_path / file.name)
    assert install.start().is_healthy()


@on_sqlite
@pytest.mark.parametrize("harm", ["blotted", "emptied"])
def test_damage_under_a_running_server_is_named_by_healthz_and_pages(install, harm):
    evening = Evening(install.start())
    assert evening.save(1).status == 200
    settle(install.file)
    HARMS[harm](install.file)
    if harm == "blotted":
        # Another writer makes the server's connections read their pages again.
        query_file(install.file, "UPDATE scoresheet_match SET revision = 'later'")
    replies = [evening.phone.get("/healthz"), evening.save(2), evening.phone.get(evening.path)]
    assert [(reply.status, "database is damaged" in reply.text) for reply in replies] == [(503, True)] * 3
    assert not any("full" in reply.text for reply in replies)
    assert "restore FILE" in install.log


@on_sqlite
def test_a_backup_that_restore_would_refuse_replaces_nothing(install, tmp_path):
    with closing(sqlite3.connect(install.file)) as database, database:
        database.execute("DELETE FROM scoresheet_player")
    assert (
        "rows are missing" in install.manage("backup", tmp_path / "good", "--overwrite", check=False).stderr
    )
    assert len(query_file(tmp_path / "good", "SELECT id FROM scoresheet_player")) == 4


@on_postgresql
def test_a_dump_of_an_emptied_postgresql_replaces_nothing(server, tmp_path):
    server.manage("backup", tmp_path / "good")
    good = (tmp_path / "good").read_bytes()
    server.stop()
    administer("DROP SCHEMA public CASCADE", server.env["DATABASE_URL"])
    assert "No backup" in server.manage("backup", tmp_path / "good", "--overwrite", check=False).stderr
    assert (tmp_path / "good").read_bytes() == good


@on_sqlite
@pytest.mark.parametrize("left", ["by a crash", "by a clean stop", "without its index of writes"])
def test_a_read_only_data_folder_stops_only_commands_that_write(install, tmp_path, left):
    if left == "by a clean stop":
        settle(install.file)
    elif left == "without its index of writes":
        (install.data_dir / "cardzo.sqlite3-shm").unlink()
    for path in (*install.data_dir.iterdir(), install.data_dir):
        path.chmod(0o500)
    if os.geteuid() == 0:  # permissions bind root only once it gives up this right
        install.command = ("setpriv", "--bounding-set=-dac_override", *MANAGE)

    install.manage("backup", tmp_path / "copy")
    assert deals_in(tmp_path / "copy") == [0]
    (tmp_path / "sheet.csv").write_text("Anna,Ben\n300,0\n0,96\n234,0\n")
    assert "534" in install.manage("score", tmp_path / "sheet.csv").stdout
    assert (
        "cannot write to its data folder" in install.manage("restore", tmp_path / "copy", check=False).stderr
    )
