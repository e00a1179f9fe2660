"""Running the phone's scripts in Node, with the kit that the server would send."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from scoresheet import text
from scoresheet.kit import kit_json
from scoresheet.text.catalogue import for_scripts

HERE = Path(__file__).parent


def in_node(module, data=None, kit=None):
    """What the default export of `module`, in this folder, gives for `data`, in the active language."""
    if not shutil.which("node") and not os.environ.get("CI"):
        pytest.skip("Node.js is not installed")
    language = text.language()
    job = {
        "module": module,
        "data": data,
        "kit": json.loads(kit_json()) | (kit or {}),
        "catalogue": "" if language == "en" else for_scripts(language),
    }
    done = subprocess.run(
        ["node", HERE / "node.js"], input=json.dumps(job), capture_output=True, encoding="utf-8", timeout=600
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
