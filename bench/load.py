"""Many tables at once: every phone holds a poll, and each table saves a deal every ten seconds."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from time import perf_counter
from urllib.parse import urlencode

from django.db import transaction

from cardzo.server import allow_many_connections
from scoresheet.models import Deal, Group, new_key

from .evenings import next_deal, open_match
from .figures import Figure
from .light_phone import FAILURES, LightPhone
from .phone import Phone
from .servers import CARDZO, running

PHONES, DEALS, SAVE_EVERY = 5, 30, 10
SITTING_DOWN, LAST_NEWS = 5, 10  # seconds before the first save, and the most to wait after the last


@dataclass
class Table:
    url: str
    key: str
    revision: str
    deals: list[dict[str, object]]
    saves: list[float] = field(default_factory=list)
    due: dict[str, float] = field(default_factory=dict)  # by the revision that each save made
    shown: list[tuple[str, float]] = field(default_factory=list)  # a revision, and when a phone had it
    errors: int = 0

    async def score(self, port: int, first: float) -> None:
        phone = LightPhone(port, self.key)
        last: dict[str, str] = {}
        for number, deal in enumerate(self.deals):
            due = first + number * SAVE_EVERY
            await asyncio.sleep(due - perf_counter())
            try:
                saved = await phone.ask(f"{self.url}deals", urlencode({"token": new_key(), **deal, **last}))
                # From when it was due, so that a phone which has fallen behind hides no wait.
                self.saves.append(perf_counter() - due)
                self.due[saved.state("revision")], last = due, {"after": saved.state("last")}
            except FAILURES:
                self.errors += 1
        phone.hang_up()

    async def watch(self, port: int, start: float) -> None:
        """The scorer's phone does this too, on a second connection."""
        phone, seen = LightPhone(port, self.key), self.revision
        await asyncio.sleep(start - perf_counter())
        try:
            while True:
                try:
                    if (polled := await phone.ask(f"{self.url}poll?seen={seen}&wait=25")).sent:
                        self.shown.append((seen := polled.state("revision"), perf_counter()))
                except FAILURES:
                    self.errors += 1
                    await asyncio.sleep(1)
        finally:
            phone.hang_up()

    @property
    def phones_behind(self) -> int:
        latest = next(reversed(self.due), None)
        return PHONES - sum(revision == latest for revision, _ in self.shown)


async def _play(port: int, tables: list[Table]) -> None:
    random, now = Random(7), perf_counter()
    watching = [
        asyncio.create_task(table.watch(port, now + random.uniform(0, SITTING_DOWN - 1)))
        for table in tables
        for _ in range(PHONES)
    ]
    firsts = [now + SITTING_DOWN + index % SAVE_EVERY + random.random() for index in range(len(tables))]
    await asyncio.gather(*(table.score(port, first) for table, first in zip(tables, firsts, strict=True)))
    ends = perf_counter() + LAST_NEWS
    while perf_counter() < ends and any(table.phones_behind for table in tables):
        await asyncio.sleep(0.2)
    for task in watching:
        task.cancel()


@transaction.atomic
def _table(saves: int) -> Table:
    match = open_match(Group.objects.create(), DEALS)
    deals = [next_deal(match) for _ in range(saves)]
    return Table(match.get_absolute_url(), match.group.key, match.revision, deals)


def measure(count: int, seconds: int) -> list[Figure]:
    allow_many_connections()
    tables = [_table(seconds // SAVE_EVERY) for _ in range(count)]
    with running(CARDZO) as server:
        for table in tables:
            phone = Phone(server.port, table.key)
            # Each phone takes its copies as it opens the match. From then on its boards keep them up to date.
            for path in [table.url, *[f"{table.url}copy", "/copy"] * PHONES]:
                phone.visit(path)
        cpu = server.cpu_seconds()
        asyncio.run(_play(server.port, tables))
        memory, cpu = server.peak_megabytes(), server.cpu_seconds() - cpu

    saves = [taken for table in tables for taken in table.saves]
    shown = [
        at - table.due[revision] for table in tables for revision, at in table.shown if revision in table.due
    ]
    miscounted = abs(Deal.objects.count() - sum(DEALS + len(table.deals) for table in tables))
    errors = miscounted + sum(table.errors + table.phones_behind for table in tables)
    played = f"{len(saves):,} saves at {count} tables in {seconds} s"
    return [
        Figure("errors", errors, 0, "and lost or doubled deals, and phones left behind"),
        Figure("save_p95_ms", quantiles(saves, n=20)[-1] * 1000, 250, played),
        Figure(
            "poll_p95_ms", quantiles(shown, n=20)[-1] * 1000, None, f"from a save to {len(shown):,} boards"
        ),
        Figure("cpu_ms_per_deal", cpu / len(saves) * 1000, None, "the server's, for the save and its polls"),
        Figure("memory_mb", memory, 300, "peak, over all of the server's processes"),
    ]
