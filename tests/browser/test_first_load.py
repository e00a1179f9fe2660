"""The match page's budget, on the files that `serve` sends: four players, 30 deals tapped card by card."""

import gzip
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from bench.evenings import open_match
from bench.first_load import FIRST_KB, KEPT_KB, WHOLE_KB, files_kept, files_loaded
from scoresheet import access

from ..evenings import FOUR, stored
from .table import Table


@pytest.fixture
def download(site, live_server, group):
    """Gives the bytes on the wire, and the text."""
    headers = {"Accept-Encoding": "gzip", "Cookie": f"{access.HOUSEHOLDS_COOKIE}={group.key}"}

    def download(path):
        with build_opener(ProxyHandler({})).open(Request(live_server.url + path, headers=headers)) as reply:
            sent = reply.read()
            return sent, (gzip.decompress(sent) if reply.headers["Content-Encoding"] else sent).decode()

    return download


def test_the_first_deal_waits_for_40_kb_and_the_whole_page_takes_100(download, group):
    files = files_loaded(lambda path: download(path)[1], open_match(group, 30).get_absolute_url())
    first, behind = ({url: len(download(url)[0]) / 1000 for url in urls} for urls in files)
    for title, sizes in {"First": first, "Behind": behind}.items():
        print(
            f"{title}: {sum(sizes.values()):.1f} kB",
            *(f"{kb:5.1f} {url}" for url, kb in sizes.items()),
            sep="\n",
        )
    assert sum(first.values()) <= FIRST_KB
    assert sum(first.values()) + sum(behind.values()) <= WHOLE_KB


def test_the_kept_copy_stays_within_its_budget(download):
    sizes = {url: len(download(url)[0]) / 1000 for url in files_kept(lambda path: download(path)[1])}
    print(f"Kept: {sum(sizes.values()):.1f} kB", *(f"{kb:5.1f} {url}" for url, kb in sizes.items()), sep="\n")
    assert sum(sizes.values()) <= KEPT_KB


def test_the_first_deal_is_saved_with_nothing_but_the_files_counted_for_it(download, group, phone, site):
    match = stored(group, FOUR)
    files = files_loaded(lambda path: download(path)[1], match.get_absolute_url())
    held_back = set()

    def send_if_counted(route):
        if (path := route.request.url.removeprefix(site)) in files.first:
            route.continue_()
        else:
            held_back.add(path)
            route.abort()

    phone.route("**/static/**/*.{css,js}", send_if_counted)
    table = Table(phone, match)
    table.deal("Cara", 132)
    table.expect_standings("Cara 132, Anna 0, Ben 0, Dan 0")
    later = {*files.behind, *files_kept(lambda path: download(path)[1])}
    assert {path for path in held_back if "?" not in path} <= later


def test_imports_are_followed_and_what_is_inert_counts_as_behind():
    site = {
        "/m/": '<script src="/static/a.js"></script><template><link href="/static/win.css"></template>',
        "/static/a.js": 'import { b } from "./pad/b.js";import("./late.js");',
        "/static/pad/b.js": 'export * from "../c.js";',
    }
    first, behind = files_loaded(lambda path: site.get(path, ""), "/m/")
    assert first == ["/m/", "/static/a.js", "/static/pad/b.js", "/static/c.js"]
    assert behind == ["/static/win.css"]
