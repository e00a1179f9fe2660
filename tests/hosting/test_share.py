"""The Share page as a server for one computer shows it, and what a refused link leaves in the log."""

from cardzo.addresses import Listening
from scoresheet.presenters import links
from tests.evenings import stored

from .databases import query
from .phones import Evening, Phone


def test_a_server_for_this_computer_only_shows_the_address_that_it_listens_on(owner, group, monkeypatch):
    match = stored(group)
    monkeypatch.setattr(links, "own_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(Listening, "last", lambda: Listening("127.0.0.1", 8000))
    for url in (match.get_absolute_url() + "share", "/household"):
        page = owner.get(url, headers={"Host": "127.0.0.1:8000"}).text
        assert f'value="http://127.0.0.1:8000/join/{group.key}"' in page
        assert ("192.0.2.7" in page, "QR code" in page, "Phones cannot open" in page) == (False, False, True)


def test_a_refused_request_logs_one_line(server):
    evening, watcher = Evening(server), Phone(server)
    [(key,)] = query(server, "SELECT watch_key FROM scoresheet_match")
    watcher.get(f"/join/{key}")
    assert watcher.get(f"{evening.path}rules").status == 403
    assert watcher.get("/", {"Host": "not a name"}).status == 400
    assert f"{evening.path}rules" in server.log
    assert "Traceback" not in server.log

    query(server, "UPDATE scoresheet_match SET settings = '7', revision = 'later'")
    assert watcher.get(evening.path).status == 500
    assert "Traceback" in server.log
