"""Phones that wait at the front door of a real server, and what ends their wait."""

import pytest

from tests.evenings import stored
from tests.servers import Server

from .databases import on_sqlite, query
from .phones import Evening, HeldPoll, Phone


@pytest.fixture
def evening(shared_server):
    return Evening(shared_server, at_home=False)


def household_of(evening):
    return evening.column("group_id")


def test_a_save_wakes_its_own_table_and_no_other(evening):
    waiting = [evening.hold(), evening.hold(evening.guest(), "screen")]
    next_door = Evening(evening.server, at_home=False).hold()
    evening.save(0)
    for poll in waiting:
        reply = poll.reply()
        assert (reply.status, evening.column("revision") in reply.text) == (200, True)
    assert next_door.is_waiting()
    next_door.connection.close()


def test_phones_woken_together_each_get_what_their_own_link_allows(evening):
    phones = [evening.phone, evening.guest("watch"), evening.guest("score"), evening.guest("watch")]
    waiting = [evening.hold(phone) for phone in phones]
    evening.save(0)
    assert ["Undo deal 1" in poll.reply().text for poll in waiting] == [True, False, True, False]


def test_with_no_news_the_wait_runs_out(evening):
    reply = evening.hold(wait=1).reply()
    assert (reply.status, reply.headers["Cardzo-Wait"], "Cardzo-Release" in reply.headers) == (
        204,
        "25",
        True,
    )


def test_nobody_waits_who_has_not_asked_has_fallen_behind_or_has_no_link(evening):
    poll, seen = f"{evening.path}poll?seen=", evening.column("revision")
    for wait in ("", "&wait=", "&wait=0", "&wait=-1", "&wait=soon", "&wait=%C2%B2", f"&wait={'9' * 5000}"):
        assert evening.phone.get(f"{poll}{seen}{wait}").status == 204
    assert evening.phone.get(f"{poll}older&wait=25").status == 200
    assert Phone(evening.server).get(f"{poll}{seen}&wait=25").status == 404


def test_a_replaced_link_ends_the_wait(evening):
    guest = evening.hold(evening.guest())
    assert evening.phone.post(f"{evening.path}share/replace", {"kind": "watch"}).status == 302
    assert guest.reply().status == 404


def test_a_replaced_household_link_ends_the_wait_of_those_who_held_it(evening):
    lost_phone, guest = (
        evening.hold(Phone(evening.server, evening.phone.cookies)),
        evening.hold(evening.guest()),
    )
    assert evening.phone.post("/household", {"household": household_of(evening)}).status == 302
    assert (lost_phone.reply().status, guest.is_waiting()) == (404, True)
    guest.connection.close()


def test_the_bin_ends_a_guests_wait_and_deleting_the_match_ends_the_hosts(evening):
    guest = evening.hold(evening.guest())
    evening.phone.post(f"{evening.path}bin/", {})
    assert guest.reply().status == 404
    host = evening.hold()
    evening.phone.post("/bin/delete/", {"match": evening.column("uid")})
    assert host.reply().status == 404


def test_a_merge_ends_the_wait(evening):
    host = evening.hold()
    evening.server.manage("merge_households", household_of(evening))
    assert host.reply().status == 404


@on_sqlite
def test_a_restore_ends_the_wait(evening, tmp_path):
    before = evening.column("revision")
    query(evening.server, f"VACUUM INTO '{tmp_path / 'backup'}'")
    evening.save(0)
    host = evening.hold()
    evening.server.manage("restore", tmp_path / "backup")
    reply = host.reply()
    assert (reply.status, before in reply.text) == (200, True)


def test_a_save_through_a_second_process_ends_the_wait(evening):
    first = evening.server
    with Server(data_dir=first.data_dir, env=first.env) as second:
        poll = HeldPoll(
            Phone(second, evening.phone.cookies), f"{evening.path}poll", evening.column("revision")
        )
        evening.save(0)
        reply = poll.reply()
    assert (reply.status, evening.column("revision") in reply.text) == (200, True)


def test_fifty_stalled_posts_delay_no_save(evening):
    phone, form = evening.phone, {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": 200}
    stalled = [phone.begin("POST", f"{evening.path}deals", b"token=cut", form) for _ in range(50)]
    watcher = evening.hold(evening.guest())
    assert (evening.save(0).status, watcher.reply().status) == (200, 200)
    # Not one has reached its deadline, so the save waited for none of them.
    for connection in stalled:
        connection.sock.setblocking(False)
        with pytest.raises(BlockingIOError):
            connection.sock.recv(1)
        connection.close()
    assert (evening.shows_total_of([0]), "Traceback" in evening.server.log) == (True, False)


def test_without_the_front_door_a_poll_that_asks_to_wait_is_answered_at_once(owner, group):
    match = stored(group)
    response = owner.get(f"{match.get_absolute_url()}poll?seen={match.revision}&wait=25")
    assert (response.status_code, "Cardzo-Wait" in response.headers) == (204, False)
