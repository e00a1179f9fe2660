"""scripts/check-js on a copy of the scripts, with one more that nobody has listed."""

import os
import re
import shutil
import subprocess

import pytest

from tests.servers import ROOT

pytestmark = pytest.mark.drill

SOUND = """\
// @ts-check
import { byId } from "./dom.js";

/** @param {number} points */
export function show(points) {
  byId("total")?.append(points.toFixed());
}
"""


@pytest.fixture
def check(tmp_path):
    if not (ROOT / "node_modules" / "installed").exists() and not os.environ.get("CI"):
        pytest.skip("run scripts/check-js once to install its tools")
    for folder in ("scripts", "static/js"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in (".gitignore", "biome.jsonc", "package.json", "package-lock.json", "tsconfig.json"):
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copy(ROOT / "node_modules" / "installed", tmp_path / "package-lock.json")  # so it installs nothing

    def check(name, text):
        (tmp_path / name).write_text(text)
        done = subprocess.run([tmp_path / "scripts/check-js"], capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    return check


def test_a_sound_script_passes_though_it_imports_an_untyped_one(check):
    status, said = check("static/js/added.js", SOUND)
    assert status == 0, said


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("toFixed", "trim", "TS2339"),
        ("/** @param {number} points */\n", "", "TS7006"),
        ("  byId", "  debugger;\n  byId", "noDebugger"),
        ("// @ts-check\n", "", "is not type-checked"),
        ("// @ts-check\n", "// @ts-check\n// @ts-nocheck\n", "is not type-checked"),
    ],
)
def test_a_faulty_or_unchecked_script_fails(check, old, new, reason):
    status, said = check("static/js/added.js", SOUND.replace(old, new))
    assert status != 0
    assert reason in said
    assert "added.js" in said


def test_a_script_outside_static_is_checked_too(check):
    status, said = check("scripts/added.mjs", "// @ts-check\nexport const half = (points) => points / 2;\n")
    assert status != 0
    assert "TS7006" in said


def test_no_script_that_was_replaced_or_deleted_is_still_exempt():
    exempt = re.findall(r'"!([^"]+)"', (ROOT / "biome.jsonc").read_text())
    assert [name for name in exempt if (ROOT / name).read_text("utf-8").startswith("// @ts-check")] == []
