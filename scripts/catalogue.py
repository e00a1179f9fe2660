"""Write locale/cardzo.pot from the sources, and compile each locale/<language>.po, without gettext."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent

# For each function that takes a sentence, the places of its context, its singular and its plural.
_ARGUMENTS: dict[str, tuple[int | None, int, int | None]] = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop", "term"], (None, 0, None)),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (None, 0, 1)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], (0, 1, None)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], (0, 1, 2)),
    "Sentence": (None, 1, 2),
}
_KEYWORDS = {"one": 1, "many": 2}
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
SCRIPT_CALL = re.compile(rf"\bn?gettext\(\s*({_STRING})(?:\s*,\s*({_STRING}))?\s*[,)]")
_TEMPLATE_CALL = re.compile(rf"(?:\bn?p?gettext|_)\(u?{_STRING}(?:, u?{_STRING})*")


@dataclass(frozen=True)
class Found:
    line: int
    one: str
    many: str | None = None
    context: str | None = None


def in_python(source: str) -> Iterator[Found]:
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (places := _ARGUMENTS.get(called(call))):
            given: dict[int | None, ast.expr] = dict(enumerate(call.args))
            given |= {_KEYWORDS[each.arg]: each.value for each in call.keywords if each.arg in _KEYWORDS}
            context, one, many = (_literal(given.get(place)) for place in places)
            if one:
                yield Found(call.lineno, one, many, context)


def called(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _literal(node: ast.expr | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def in_template(source: str) -> Iterator[Found]:
    for number, line in enumerate(templatize(source).split("\n"), 1):
        for call in _TEMPLATE_CALL.findall(line):
            for found in in_python(f"{call})"):
                yield Found(number, found.one, found.many, found.context)


def in_script(source: str) -> Iterator[Found]:
    for call in SCRIPT_CALL.finditer(source):
        one, many = (text and _unquoted(text) for text in call.groups())
        yield Found(source.count("\n", 0, call.start()) + 1, one, many)


def _unquoted(literal: str) -> str:
    return str(json.loads(literal) if literal[0] == '"' else ast.literal_eval(literal))


def extract(root: Path = ROOT) -> Catalog:
    """Every sentence, with the places that say it."""
    catalogue = Catalog(project="Cardzo", header_comment="# Cardzo's sentences, for translators.")
    readers = {
        "scoresheet/**/*.py": in_python,
        "templates/**/*.html": in_template,
        "static/**/*.js": in_script,
    }
    for pattern, read in readers.items():
        for path in sorted(root.glob(pattern)):
            for found in read(path.read_text("utf-8")):
                msgid = (found.one, found.many) if found.many else found.one
                place = (path.relative_to(root).as_posix(), found.line)
                catalogue.add(msgid, locations=[place], context=found.context)
    return catalogue


def compile_language(translated: Catalog, language: str, locale: Path) -> None:
    """Phones download only what the scripts say, so that is compiled a second time, by itself."""
    for_scripts = Catalog(fuzzy=False)
    for_scripts.mime_headers = translated.mime_headers
    for message in translated:
        if any(place.endswith(".js") for place, _ in message.locations):
            for_scripts[message.id] = message
    folder = locale / to_locale(language) / "LC_MESSAGES"
    folder.mkdir(parents=True, exist_ok=True)
    for name, messages in {"django.mo": translated, "djangojs.mo": for_scripts}.items():
        with (folder / name).open("wb") as file:
            mofile.write_mo(file, messages)


def main(root: Path = ROOT) -> None:
    from django.conf import settings

    if not settings.configured:
        settings.configure()  # reading a template asks whether translation is on
    sentences, locale = extract(root), root / "locale"
    with (locale / "cardzo.pot").open("wb") as file:
        pofile.write_po(file, sentences, width=110)
    print(f"Wrote {len(sentences)} sentences to locale/cardzo.pot.")
    for path in sorted(locale.glob("*.po")):
        with path.open("rb") as source:
            translated = pofile.read_po(source, abort_invalid=True)
        translated.update(sentences, no_fuzzy_matching=True)
        compile_language(translated, path.stem, locale)
        print(f"Compiled {path.name}.")


if __name__ == "__main__":
    main()
