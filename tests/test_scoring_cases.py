"""The worked cases, through `manage.py score`. No test here may use the database, so neither does that."""

import json

import pytest

from .transfer.scoring import FIXTURES, result

CASES = [
    case
    for name in ("scoring-cases.json", "own-rules-cases.json")
    for case in json.loads((FIXTURES / name).read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_case(case):
    assert result(case["match"]) == case["expected"]
