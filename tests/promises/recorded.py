import json

from tests.servers import ROOT

RELEASED = ROOT / "tests" / "fixtures" / "released"


def recorded(what):
    """What `record.py` wrote down on release 1.0."""
    return json.loads((RELEASED / f"1.0-{what}.json").read_text("utf-8"))


def as_json(value):
    """Tuples become lists, as in a recording."""
    return json.loads(json.dumps(value))
