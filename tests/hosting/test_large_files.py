"""A large import on two servers, one of which dies in the middle of it."""

import json

import pytest

from tests.servers import wait_until
from tests.transfer.test_import_steps import household

from .databases import query
from .phones import Evening, Phone

pytestmark = pytest.mark.drill

MATCHES = 1500


def test_the_second_server_finishes_an_import_that_the_first_began(server, new_server):
    other = new_server(data_dir=None if "DATABASE_URL" in server.env else server.data_dir).start()
    evening = Evening(server)
    first, second = evening.phone, Phone(other, evening.phone.cookies)

    def count():
        return query(other, "SELECT count(*) FROM scoresheet_match WHERE imported")[0][0]

    preview = first.post("/import/files/", {"text": json.dumps(household(*[{}] * MATCHES))}).headers[
        "Location"
    ]
    wait_until(lambda: f"{MATCHES} matches to add" in second.get(preview).text, "the check")
    progress = first.post(preview, {"confirm": ""}).headers["Location"]
    wait_until(lambda: first.get(progress) and count(), "the first turn")
    server.kill()
    assert 0 < count() < MATCHES

    assert second.get(progress).status == 202
    query(
        other, "UPDATE scoresheet_heavyturn SET until = '2000-01-01 00:00:00'"
    )  # sooner than it would run out
    assert evening.save(0, other).status == 200
    wait_until(lambda: second.get(progress).status == 200, "the rest")
    assert count() == MATCHES
    [(group,)] = query(other, "SELECT id FROM scoresheet_group")
    assert len(json.loads(second.get(f"/households/{group}/export.json").body)["matches"]) == MATCHES + 1
