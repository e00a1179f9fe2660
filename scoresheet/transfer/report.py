"""Standings as the `score` command prints them."""

from collections import defaultdict
from typing import Any

from ..rules import Flag, Outcome, Sheet, replay
from ..rules.messages import all_of
from ..rules.words import counted, listed
from ..text.transfer.preview import SPAN


def as_json(sheet: Sheet) -> dict[str, Any]:
    outcome = replay(sheet)
    return {
        "finished": outcome.finished,
        "countedDeals": outcome.counted_deals,
        "winners": [seat.name for seat in outcome.winners],
        "standings": [
            {"player": line.seat.name, "total": line.total, "rank": line.rank} for line in outcome.standings
        ],
        "flags": [{"deal": row.number, "flag": flag.value} for row in outcome.rows for flag in row.flags],
    }


def as_text(sheet: Sheet) -> str:
    outcome = replay(sheet)
    width = max(len(seat.name) for seat in sheet.seats)
    lines = [
        f"{line.rank or '-':>2}  {line.seat.name:<{width}}  {line.total:>5}" for line in outcome.standings
    ]
    flags = [f"{flag}: {deals}" for flag, deals in flagged(outcome).items()]
    return "\n".join([*lines, verdict(sheet, outcome), *flags])


def verdict(sheet: Sheet, outcome: Outcome) -> str:
    """Programs read this line, so it does not follow the wording of the screens."""
    after = f"after {counted(outcome.counted_deals, 'deal')}"
    if names := [seat.name for seat in outcome.winners]:
        return f"{listed(names)} {'share the win' if names[1:] else 'wins'} {after}."
    if sheet.abandoned:
        return f"Abandoned {after}."
    return f"Finished {after}, with no winner." if outcome.finished else f"In progress {after}."


def flagged(outcome: Outcome) -> dict[str, str]:
    """The deals under each flag, as in "deals 1 to 4 and 7"."""
    return {
        flag: ("deals " if count > 1 else "deal ") + spans
        for flag, (spans, count) in flagged_deals(outcome).items()
    }


def flagged_deals(outcome: Outcome) -> dict[Flag, tuple[str, int]]:
    """For each flag, its deals as in "1 to 4 and 7", and how many they are."""
    runs: dict[Flag, list[list[int]]] = defaultdict(list)
    for row in outcome.rows:
        for flag in row.flags:
            if runs[flag] and runs[flag][-1][-1] == row.number - 1:
                runs[flag][-1][1:] = [row.number]
            else:
                runs[flag].append([row.number])
    return {
        flag: (
            all_of(SPAN(first=span[0], last=span[1]) if span[1:] else span[0] for span in spans),
            sum(span[-1] - span[0] + 1 for span in spans),
        )
        for flag, spans in runs.items()
    }
