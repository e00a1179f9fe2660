"""Getting a phone ready to leave home, and seeing what it brought back."""

import json

import pytest
from playwright.sync_api import expect

from ..hosting.databases import query


def keep(page, worded=str):
    """Open Home, and wait until it says that the phone is ready."""
    page.goto("/")
    expect(page.get_by_text(worded("Ready to play with no signal"))).to_be_visible()
    return page


def wait_until_sent(page):
    """The page's policy forbids Playwright's own way of waiting for a script."""
    for _ in range(300):
        stored = page.context.storage_state()["origins"]
        if not [item for origin in stored for item in origin["localStorage"] if ":waiting:" in item["name"]]:
            return
        page.wait_for_timeout(100)
    pytest.fail(f"Something still waits: {stored}")


def standings_stored(server):
    """Of each match, in the order of play."""
    summaries = query(server, "SELECT summary FROM scoresheet_match ORDER BY started_at, id")
    return [
        ", ".join(f"{line['name']} {line['total']}" for line in json.loads(summary)["standings"])
        for (summary,) in summaries
    ]
