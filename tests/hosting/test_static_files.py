import gzip
import re
import subprocess

import pytest
from django.templatetags.static import static

from cardzo import assets, served
from cardzo.stripping import stripped_script, stripped_styles
from scoresheet.templatetags.scripts import script
from tests.servers import wait_until

from .pages import files_of
from .phones import Evening


def test_serve_sends_every_file_hashed_gzipped_and_cached_for_good(server):
    evening = Evening(server)
    for url, plain in files_of(evening.phone, evening.path).items():
        assert re.search(r"\.[0-9a-f]{12}[./]", url)
        assert "immutable" in plain.headers["Cache-Control"]
        if url.endswith((".css", ".js")) and len(plain.body) > 500:
            assert gzip.decompress(evening.phone.get(url, {"Accept-Encoding": "gzip"}).body) == plain.body


def test_migrate_and_runserver_need_no_collecting_and_log_no_key(new_server, tmp_path):
    install = new_server()
    install.manage("migrate")
    command, log = (
        [*install.command, "runserver", "--noreload", f"127.0.0.1:{install.port}"],
        tmp_path / "log",
    )
    with (
        log.open("w") as file,
        subprocess.Popen(command, env=install.env, stdout=file, stderr=file) as process,
    ):
        try:
            wait_until(install.is_healthy, "runserver")
            evening = Evening(install)
            assert "/static/css/base.css" in files_of(evening.phone, evening.path)
        finally:
            process.terminate()
    assert not (install.data_dir / "static").exists()
    assert "GET /join/[key] HTTP" in log.read_text()


@pytest.fixture
def collect(settings, tmp_path):
    """Collects these sources as `serve` does, and gives each one's address and text."""
    source = tmp_path / "static"
    source.mkdir()
    settings.ASSETS_DIR, settings.STATICFILES_DIRS = tmp_path, [source]
    settings.STATIC_ROOT = tmp_path / "collected"

    def collect(files):
        settings.STORAGES = served.STORAGES  # a new storage, as in a new process
        for name, text in files.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_text(text)
        assets.collect()
        hashed = {name: static(name).removeprefix("/static/") for name in files}
        return {name: (url, (settings.STATIC_ROOT / url).read_text()) for name, url in hashed.items()}

    return collect


SCRIPTS = {
    "js/match.js": '// The page.\nimport {\n  pad,\n} from "./pad/keys.js";\nimport("./win.js");\n',
    "js/pad/keys.js": '/** @import { Win } from "../win.js" */\nexport { pad } from "../sum.js";\n',
    "js/sum.js": 'import "./match.js";\nexport const pad = 7;\n',
    "js/win.js": "export {};\n",
}


def test_comments_go_and_imports_stay_as_written_even_in_a_circle(collect):
    files = collect({**SCRIPTS, "pad.css": "/* Keys */\n.key {\n  width: calc(1px + 2em);\n}\n"})
    assert files["js/match.js"][1] == 'import {\npad,\n} from "./pad/keys.js";\nimport("./win.js");'
    assert files["pad.css"][1] == ".key{width:calc(1px + 2em)}"
    folder = files["js/match.js"][0].removesuffix("match.js")
    assert [files[name][0] for name in SCRIPTS] == [name.replace("js/", folder) for name in SCRIPTS]


def test_a_page_preloads_what_its_script_imports_but_not_what_loads_behind(collect):
    urls = {name: f"/static/{url}" for name, (url, _) in collect(SCRIPTS).items()}
    assert script("js/match.js") == (
        f'<script type="module" src="{urls["js/match.js"]}"></script>'
        f'<link rel="modulepreload" href="{urls["js/pad/keys.js"]}">'
        f'<link rel="modulepreload" href="{urls["js/sum.js"]}">'
    )


@pytest.mark.parametrize(
    "opening",
    [
        "const a = `",
        "const a = `${b ? `",
        "const a = '`' + `",
        'const a = /"/.test(b) + `"',
        "const a = /`/.test(b) + `",
        "const a = `\\`",
        "/* a */ const b = `",
        "const a = 1; /*",
        'const a = "\\',
    ],
)
def test_nothing_is_stripped_after_a_line_that_leaves_something_open(opening):
    rest = f"{opening}\n  // not a comment */\n\n"
    assert stripped_script(f"// A comment.\n{rest}") == rest


def test_stripping_goes_on_after_nested_template_literals():
    line = 'say(`${a ? `b  ${f({ c: "`" })}` : d} // e`, () => {'
    assert stripped_script(f"  {line}\n\n  /**\n   * `f`\n   */\n  f();\n") == f"{line}\nf();"


def test_a_changed_module_renames_the_scripts_that_import_it(collect):
    before = collect(SCRIPTS)
    after = collect({"js/win.js": "export const won = 8;\n", "js/match.js": SCRIPTS["js/match.js"]})
    assert after["js/match.js"][0] != before["js/match.js"][0]
    assert after["js/win.js"][1].endswith("8;")


def test_files_that_another_server_may_be_sending_are_left_alone(collect, settings):
    url, _ = collect(SCRIPTS)["js/sum.js"]
    written = (settings.STATIC_ROOT / url).stat().st_mtime_ns
    collect({})
    assert (settings.STATIC_ROOT / url).stat().st_mtime_ns == written


def test_a_stylesheet_is_joined_with_what_it_imports(collect):
    files = collect({"match.css": '@import "pad.css";\n.row { top: 0 }\n', "pad.css": ".key { top: 1px }\n"})
    assert files["match.css"][1] == ".key{top:1px}.row{top:0}"


@pytest.mark.parametrize(
    "styles",
    [
        "@container (width > 1em){.a :is(b,i),.a ::before{top:0}}",
        '.a::after{content:"/* a, b */ { c: d; }" / ""}',
        ".a{--unset: ;background:url(/a/*/b.svg);margin:calc(1px - -2px) 0}",
    ],
)
def test_a_stylesheet_keeps_every_space_that_means_something(styles):
    assert stripped_styles(f"/* It's a comment. */\n{styles}\n") == styles
