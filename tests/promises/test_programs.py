"""Programs written against release 1.0 get the answers that it gave them."""

from . import library_program, program
from .recorded import as_json, recorded

THEN = recorded("answers")


def test_a_season_scored_through_the_routes(group):
    for number, pair in enumerate(
        zip(program.play_season(program.Scorer(group)), THEN["season"], strict=True)
    ):
        assert pair[0] == pair[1], f"request {number}"


def test_the_other_routes(group):
    now = library_program.with_the_other_routes(program.Scorer(group))
    now["deal"] = [key for key in now["deal"] if key in THEN["routes"]["deal"]]  # it may say more now
    assert now == THEN["routes"]


def test_the_functions(group):
    assert as_json(library_program.with_functions(group)) == THEN["functions"]


def test_the_score_command(tmp_path):
    assert library_program.with_commands(tmp_path) == THEN["commands"]
