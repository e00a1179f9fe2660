"""Whatever befalls a real server, a deal that it acknowledged is there, once and whole."""

import itertools
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import wait_until

from .databases import administer, database_name, hang_up_on, on_postgresql, on_sqlite, query
from .phones import NO_ANSWER, Evening

pytestmark = pytest.mark.drill


def test_32_writers_on_one_match_lose_no_deal_and_double_none(server):
    evening = Evening(server)
    twice_each = [number for number in range(160) for _ in range(2)]
    with ThreadPoolExecutor(32) as writers:
        statuses = [reply.status for reply in writers.map(evening.save, twice_each)]
    assert set(statuses) == {200}
    assert sorted(evening.stored()) == list(range(160))
    assert evening.shows_total_of(range(160))
    assert "ERROR" not in server.log


def test_of_32_phones_that_save_the_same_next_deal_one_is_stored(server):
    evening = Evening(server)
    evening.save(0)
    with ThreadPoolExecutor(32) as writers:
        statuses = list(writers.map(lambda n: evening.save(n, after="deal-00000").status, range(1, 33)))
    assert sorted(statuses) == [200] + [409] * 31
    assert evening.stored() == [0, statuses.index(200) + 1]


def test_two_servers_score_one_match(server, new_server):
    # With PostgreSQL they share the database and nothing else; with SQLite, the folder.
    other = new_server(data_dir=None if "DATABASE_URL" in server.env else server.data_dir).start()
    evening = Evening(server)
    to_both = list(itertools.product(range(60), (server, other)))
    with ThreadPoolExecutor(16) as writers:
        assert set(writers.map(lambda sent: evening.save(*sent).status, to_both)) == {200}
    assert evening.save(60, server).status == 200
    assert evening.shows_total_of(range(61), other)
    assert evening.save(61, other).status == 200
    assert evening.shows_total_of(range(62), server)
    assert sorted(evening.stored()) == list(range(62))


def test_a_server_killed_in_mid_write_keeps_every_acknowledged_deal(server):
    evening = Evening(server)
    numbers, acknowledged, unanswered = itertools.count(), [], []

    def score_until_cut_off():
        while (number := next(numbers)) < 1900:
            try:
                assert evening.save(number).status == 200
            except NO_ANSWER:
                return unanswered.append(number)
            acknowledged.append(number)

    for enough in (5, 13, 8, 21, 3, 17):
        goal = len(acknowledged) + enough
        with ThreadPoolExecutor(6) as pool:
            writers = [pool.submit(score_until_cut_off) for _ in range(6)]
            wait_until(lambda goal=goal: len(acknowledged) >= goal, "some deals")
            server.kill()
        for writer in writers:
            writer.result()
        server.start()
        assert set(acknowledged) <= set(evening.stored())

    assert len(unanswered) == 36
    assert {evening.save(number).status for number in unanswered} == {200}
    assert sorted(evening.stored()) == sorted(acknowledged + unanswered)
    assert evening.shows_total_of(acknowledged + unanswered)


def assert_refused_clearly(reply):
    assert reply.status == 503
    assert "cannot write to its database" in reply.text
    assert "Nothing was saved" in reply.text


@on_sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk_is_said_plainly_and_the_deal_can_be_sent_again(server):
    import resource

    evening = Evening(server)
    evening.save(0)

    def limit_files_to(size):  # permissions would not stop a test that runs as root
        for pid in server.pids:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files_to(8192)
    assert_refused_clearly(evening.save(1))
    assert "ERROR The database refused" in server.log
    limit_files_to(resource.RLIM_INFINITY)
    assert evening.stored() == [0]
    assert evening.save(1).status == 200
    assert evening.stored() == [0, 1]
    assert evening.shows_total_of([0, 1])


@on_postgresql
@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        ("ALLOW_CONNECTIONS false", "ALLOW_CONNECTIONS true"),
        ("SET default_transaction_read_only = on", "RESET default_transaction_read_only"),
    ],
)
def test_postgresql_out_of_service_is_said_plainly_and_the_deal_can_be_sent_again(server, fault, cure):
    evening = Evening(server)
    evening.save(0)
    administer(f"ALTER DATABASE {database_name(server)} {fault}")
    hang_up_on(server)
    assert_refused_clearly(evening.save(1))
    assert not server.is_healthy()
    administer(f"ALTER DATABASE {database_name(server)} {cure}")
    assert evening.save(1).status == 200
    assert evening.stored() == [0, 1]


@on_postgresql
def test_no_request_fails_after_postgresql_drops_its_connections(server):
    evening = Evening(server)
    for number in range(4):
        assert evening.save(number).status == 200
        assert hang_up_on(server) > 0
    assert evening.stored() == [0, 1, 2, 3]
    assert "ERROR" not in server.log


def test_healthz_fails_when_the_database_cannot_be_read(server):
    phone = Evening(server).phone
    assert phone.get("/healthz").text == "ok\n"
    query(server, "ALTER TABLE scoresheet_match RENAME TO lost")
    assert phone.get("/healthz").status == 503
