"""Starting and stopping, as whoever runs the server sees it."""

import http.client
import os
import re
import signal
from contextlib import closing
from itertools import takewhile
from urllib.parse import urlsplit

import pytest

from tests.servers import MANAGE, is_listening, wait_until

from .databases import query
from .phones import Evening, Phone


def test_a_first_start_makes_a_private_data_folder_and_a_second_keeps_it(server):
    secret, key = (server.data_dir / "secret-key").read_text(), server.household_key()
    assert len(secret) >= 50
    assert server.data_dir.stat().st_mode & 0o777 == 0o700
    assert (server.data_dir / "secret-key").stat().st_mode & 0o777 == 0o600
    server.restart()
    assert ((server.data_dir / "secret-key").read_text(), server.household_key()) == (secret, key)
    assert not (server.data_dir / "backups").exists()


def test_any_name_of_the_machine_works_over_plain_http(server):
    reply = Phone(server).get("/", {"Host": "kitchen-laptop.local:8000"})
    assert reply.status == 200
    assert "Secure" not in reply.headers["Set-Cookie"]


def test_on_a_terminal_it_shows_a_qr_code_and_a_link_that_opens_the_household(new_server):
    screen, terminal = os.openpty()
    server = new_server().launch(stdout=terminal).wait()
    os.close(terminal)
    with open(screen, encoding="utf-8") as lines:
        shown = "".join(takewhile(lambda line: "Ctrl-C" not in line, lines))
    assert "█" in shown
    link = re.search(r"http://\S+/join/\S+", shown)[0]
    assert link == server.household_link()
    phone = Phone(server)
    assert phone.get(urlsplit(link).path).status == 302
    assert [(phone.cookies["cardzo_households"],)] == query(
        server, "SELECT key FROM scoresheet_group WHERE is_home"
    )


def test_errors_reach_the_log_and_keys_do_not(new_server):
    server = new_server({"CARDZO_DEBUG": "1"}).start()
    key, phone = server.household_key(), Phone(server)
    assert phone.get(f"/join/{key}").status == 302
    mistyped = phone.get(f"/join/{key}x")
    assert mistyped.status == 404
    assert "DEBUG" not in mistyped.text
    query(server, "ALTER TABLE scoresheet_group RENAME TO lost")
    assert phone.get(f"/join/{key}").status >= 500
    server.stop()
    assert f"{server.url}/ for this computer only" in server.log
    assert "manage.py links" in server.log
    assert "WARNING Not Found: /join/[key]" in server.log
    assert re.search(r"ERROR .*: /join/\[key\]", server.log)
    assert key not in server.log


def test_a_busy_port_is_named(server):
    second = server.manage("serve", "--host", "127.0.0.1", "--port", server.port, check=False)
    assert second.returncode == 1
    assert f"Port {server.port} is already in use" in second.stderr
    assert "Traceback" not in second.stderr
    assert server.is_healthy()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_it_stops_cleanly_with_phones_connected_waiting_and_stalled(server, how):
    evening = Evening(server, at_home=False)
    stalled = evening.phone.begin("POST", f"{evening.path}deals", b"out=", {"Content-Length": 100})
    poll = evening.hold()
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        assert server.stop(how) == 0
    # Both are answered, so the worker ended by itself and was not killed for being late.
    refused = evening.phone.finish(stalled)
    assert (poll.reply().status, refused.status, refused.headers["Cardzo-Release"]) == (503, 503, None)
    assert server.log.endswith("Cardzo has stopped.\n")
    assert not re.search("Traceback|ERROR", server.log)


def test_under_nohup_it_outlives_its_terminal(new_server):
    server = new_server(command=("nohup", *MANAGE)).start()
    wait_until(lambda: "Ctrl-C" in server.log, "the welcome")
    os.killpg(server.process.pid, signal.SIGHUP)
    assert Evening(server).save(0).status == 200
    assert "stopped" not in server.log


def test_killing_the_server_alone_leaves_no_worker_on_the_port(server):
    server.process.kill()
    server.process.wait()
    wait_until(lambda: not is_listening(server.port), "the worker to follow")
    assert server.start().is_healthy()


def test_links_tells_households_apart_by_their_people(server):
    Evening(server)
    guest = Phone(server)
    guest.get("/")
    guest.post("/start", {"player": ["Zoë", "Yan"]})
    home, other = server.manage("links").stdout.strip().split("\n\n")
    assert re.match(r"Home household: 1 match, the last on \d{4}-\d\d-\d\d\n  Anna, Ben, Cara, Dan\n", home)
    assert other.endswith(f"  Yan, Zoë\n  {server.url}/join/{guest.cookies['cardzo_households']}")


def test_links_before_any_start_says_what_to_do(new_server):
    assert "Run `serve` or `migrate` first" in new_server().manage("links", check=False).stderr
