"""How long a save takes to reach another phone, which holds its poll as the page does."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median

from scoresheet.models import Group

from .evenings import next_deal, open_match
from .figures import Figure
from .phone import Phone

SAVES = 25


def _delay(key: str, saving_at: int, watching_at: int, goal: float) -> Figure:
    """From sending the save to the last byte of the other phone's board."""
    match, random, delays = open_match(Group.objects.create(), 30), Random(7), []
    url = match.get_absolute_url()
    scorer, watcher = Phone(saving_at, match.group.key), Phone(watching_at, match.group.key)

    def watch(seen: str) -> tuple[str, float]:
        return watcher.wait_for_news(url, seen).state("revision"), time.perf_counter()

    with ThreadPoolExecutor(1) as thread:
        for _ in range(SAVES):
            match.refresh_from_db()
            deal, watching = next_deal(match), thread.submit(watch, match.revision)
            time.sleep(random.uniform(0.05, 0.45))  # anywhere between two of the door's looks at the database
            began = time.perf_counter()
            saved = scorer.post(f"{url}deals", deal)
            revision, arrived = watching.result()
            if revision != saved.state("revision"):
                raise RuntimeError("The other phone was shown something else.")
            delays.append(arrived - began)
    return Figure(key, median(delays) * 1000, goal, f"{SAVES} saves, the slowest {max(delays) * 1000:.0f} ms")


def measure(port: int, second_port: int) -> list[Figure]:
    return [_delay("shown_ms", port, port, 200), _delay("shown_across_ms", port, second_port, 400)]
