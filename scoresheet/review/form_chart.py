"""A person's form: their recent win rate after each match."""

from collections.abc import Sequence
from dataclasses import dataclass

from .plot import WIDTH, Point, Scale, polyline, round_step
from .profile import FormPoint


@dataclass(frozen=True)
class FormChart:
    x: Scale
    y: Scale
    match_ticks: list[tuple[int, float]]
    rate_ticks: list[tuple[int, float]]
    points: str
    marks: list[tuple[Point, bool]]  # with whether that match was won


def form_chart(form: Sequence[FormPoint]) -> FormChart | None:
    if not form:
        return None
    x, y = Scale(form[0].number, form[-1].number, 50, WIDTH - 10), Scale(0, 100, 88, 10)
    marks = [((x(point.number), y(point.rate)), point.won) for point in form]
    every = round_step(len(form), 8)
    return FormChart(
        x=x,
        y=y,
        match_ticks=[(point.number, x(point.number)) for point in form if point.number % every == 0],
        rate_ticks=[(rate, y(rate)) for rate in (0, 50, 100)],
        points=polyline([place for place, _ in marks]),
        marks=marks,
    )
