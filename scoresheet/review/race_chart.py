"""The race: every column's running total, deal by deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from ..faces import Face, at_one_table
from ..rules import Format
from ..rules.story import counted_rows, spans
from ..scoring import Scored
from ..text import say
from ..text.win import finish_line
from .plot import WIDTH, Point, Scale, polyline, round_step, shortened, spread, text_width
from .race_marks import KEY_ROW, KeyEntry, Mark, Step, key_to, steps_by_seat

_DASHES = ("", "8 3", "2 3", "9 3 2 3", "5 5")
_TOP, _AXIS = 22, 34  # room above the plot, and below it
_LABEL_GAP, _NAME_ROOM, _LEADER = 18, 84, 12
_BLANK = Face(0, "")
FACE_RADIUS = 8
MOST_CORNERS = 60  # of one line; a phone's width shows no more


@dataclass(frozen=True)
class Line:
    name: str
    label: str
    total: int
    look: str  # the classes that give it its colour and its dashes
    points: str
    end: Point
    label_y: float
    face: Face = _BLANK
    dashes: str = ""
    leader: str = ""  # the points of the thin stroke from its end to its face
    marks: tuple[Mark, ...] = ()  # its penalties, bonuses and landings


@dataclass(frozen=True)
class RaceChart:
    height: int
    x: Scale
    y: Scale
    deal_ticks: list[tuple[int, float]]
    total_ticks: list[tuple[int, float]]
    target: tuple[str, float] | None
    lines: list[Line]
    leader_x: float  # where the stroke from a line's end to its label stops
    total_x: float
    name_x: float
    face_x: float = 0
    key: list[KeyEntry] = field(default_factory=list)  # to the marks


def _faces(scored: Scored) -> dict[int, Face]:
    """For a sheet that is in no household: an initial each."""
    names = dict(sorted(scored.sheet.names.items()))
    return dict(zip(names, at_one_table((name, ()) for name in names.values()), strict=True))


def _dashes(scored: Scored) -> dict[int, int]:
    """By seat. They tell lines apart on grey paper, and for eyes that confuse the colours."""
    return {seat: index % len(_DASHES) for index, seat in enumerate(sorted(scored.sheet.names))}


def looks(scored: Scored, faces: Mapping[int, Face] | None = None) -> dict[int, str]:
    """By seat: the classes of its face's colour and of its line's dashes."""
    faces = faces or _faces(scored)
    return {seat: f"{faces[seat].css} d{dashes}" for seat, dashes in _dashes(scored).items()}


def race_chart(
    scored: Scored, faces: Mapping[int, Face] | None = None, name_room: int = _NAME_ROOM
) -> RaceChart | None:
    """None where there are no points to draw."""
    house_rules, rows = scored.sheet.rules, counted_rows(scored.outcome)
    if not rows or house_rules.format is Format.ONE_AND_DONE:
        return None
    faces = faces or _faces(scored)
    racing, look, dashes = spans(scored.outcome), looks(scored, faces), _dashes(scored)
    standings = [line for line in scored.outcome.standings if line.seat.id in racing]
    standings.sort(key=lambda line: -line.total)
    labels = [shortened(line.seat.name, name_room) for line in standings]

    steps = steps_by_seat(scored)
    peaks = (step.before for seat in racing for after_deal in steps[seat].values() for step in after_deal)
    highest = max(standings[0].total, house_rules.target or 0, 10, *peaks)
    name_x = round(WIDTH - text_width(str(standings[0].total)) - 6 - max(map(text_width, labels)))
    face_x = name_x - 4 - FACE_RADIUS
    leader_x = face_x - FACE_RADIUS
    bottom = _TOP + max(190, _LABEL_GAP * len(standings))
    x = Scale(0, len(rows), round(text_width(str(highest)) + 6), leader_x - _LEADER)
    y = Scale(0, highest, bottom, _TOP)

    totals = [{seat.id: seat.starting_score for seat in scored.sheet.seats}, *(row.totals for row in rows)]
    heights = spread([y(line.total) for line in standings], _LABEL_GAP, _TOP - 8, bottom)
    lines = []
    for line, label, label_y in zip(standings, labels, heights, strict=True):
        seat, span = line.seat, racing[line.seat.id]
        mine = steps[seat.id]
        deals = {*range(span.start - 1, span.stop - 1, ceil(len(rows) / MOST_CORNERS)), span.stop - 1, *mine}
        points = [
            (x(deal), y(total))
            for deal in sorted(deals)
            for total in _passed(totals[deal][seat.id], mine.get(deal, []))
        ]
        lines.append(
            Line(
                name=seat.name,
                label=label,
                total=line.total,
                look=look[seat.id],
                points=polyline(points),
                end=points[-1],
                label_y=label_y,
                face=faces[seat.id],
                dashes=_DASHES[dashes[seat.id]],
                leader=polyline([points[-1], (x.end, points[-1][1]), (leader_x, label_y)]),
                marks=tuple(
                    Mark(step.kind, (x(deal), y(step.marked_at))) for deal in mine for step in mine[deal]
                ),
            )
        )

    every = round_step(len(rows), 8 if len(rows) < 100 else 4)
    key = key_to((mark for line in lines for mark in line.marks), bottom + _AXIS + 4)
    return RaceChart(
        height=round(key[-1].mark.at[1] + KEY_ROW / 2) if key else bottom + _AXIS,
        x=x,
        y=y,
        deal_ticks=[(deal, x(deal)) for deal in range(0, len(rows) + 1, every)],
        total_ticks=[(total, y(total)) for total in range(0, highest + 1, round_step(highest, 6))],
        target=(say(finish_line(house_rules)), y(house_rules.target)) if house_rules.target else None,
        lines=lines,
        leader_x=leader_x,
        total_x=WIDTH,
        name_x=name_x,
        face_x=face_x,
        key=key,
    )


def _passed(total: int, steps: list[Step]) -> list[int]:
    """The totals that a line passes through at one deal."""
    return [steps[0].before, *(step.after for step in steps)] if steps else [total]
